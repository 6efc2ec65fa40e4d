# shellcheck shell=bash
# Gathers the licences and credits of all that the program holds. scripts/package sources this file.

credits=scripts/packaging/credits

# ggez embeds Liberation Mono without its licence agreement, so that comes from Debian's copy.
liberation_agreement() {
    sed -n '/This agreement governs/,/Sale of Goods/{s/^ \.$//;p}' \
        /usr/share/doc/fonts-liberation{,-sans-narrow}/copyright 2>/dev/null || true
}

need_notice_packages() {
    need_program jq jq
    # Since Debian 13 and Ubuntu 24.04, only the narrow font is under this agreement.
    [[ -n $(liberation_agreement) ]] || missing+=('^fonts-liberation(-sans-narrow)?$')
}

# survey_crates MANIFEST TARGET: prints cargo-about's JSON, or fails on a licence that is not accepted.
survey_crates() {
    local log=${stage:?}/cargo-about.log
    cargo fetch --locked --manifest-path "$1"
    # When a licence file has changed, cargo-about only warns, and drops what about.toml adds.
    if ! cargo-about generate --frozen --fail --format json --target "$2" \
        --config scripts/packaging/about.toml --manifest-path "$1" 2>"$log" ||
        grep -q 'failed to validate' "$log"; then
        fail "$(<"$log")" "The licences of the crates do not fit scripts/packaging/about.toml."
    fi
}

# crate_folders SURVEY: prints each crate's name and folder.
crate_folders() {
    jq -r '.crates[].package | "\(.name) \(.manifest_path | rtrimstr("/Cargo.toml"))"' "$1"
}

# find_in_crate FOLDER PATTERN: prints the files so named, but for those that only tests and examples use.
find_in_crate() {
    find "$1" -regextype posix-extended -regex '.*/(tests|examples|benches)' -prune \
        -o -type f -iregex ".*/$2" ! -name '*.rs' -print | LC_ALL=C sort
}

# print_credits SURVEY: a manifest's licence seldom covers a font, so each font needs a credit by name.
print_credits() {
    local crate folder font
    while read -r crate folder; do
        while read -r font; do
            grep -qsF "${font##*/}" "$credits/$crate.txt" ||
                fail "The font $font has no credit." "Name it in $credits/$crate.txt, as docs/packaging.md describes."
        done < <(find_in_crate "$folder" '[^/]*\.([ot]t[fc]|woff2?)')
        [[ ! -f $credits/$crate.txt ]] || printf '%s\n\n' "$(<"$credits/$crate.txt")"
    done < <(crate_folders "$1")
}

# licence_files SURVEY: prints the name and text of each crate's own licence files, as JSON.
licence_files() {
    local crate folder file
    while read -r crate folder; do
        while read -r file; do
            jq --raw-input --slurp --arg name "${file#"${folder%/*}"/}" '{$name, text: .}' "$file"
        done < <(find_in_crate "$folder" '((un)?licen[cs]e|copying|copyright|notice|authors)[^/]*')
    done < <(crate_folders "$1")
}

# write_notices FILE MANIFEST TARGET
write_notices() {
    survey_crates "$2" "$3" >"$stage/crates.json"
    print_credits "$stage/crates.json" >"$stage/credits.txt"
    licence_files "$stage/crates.json" >"$stage/files.json"
    jq -r --rawfile credits "$stage/credits.txt" --slurpfile files "$stage/files.json" \
        -f scripts/packaging/notices.jq "$stage/crates.json" >"$1"
}

# install_own_licences FOLDER: the project's, and those of the standard library.
install_own_licences() {
    install -D -m 644 -t "$1" LICENSE-MIT LICENSE-APACHE
    install -m 644 "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$1/RUST.html"
}

# install_licences FOLDER TARGET
install_licences() {
    install_own_licences "$1"
    write_notices "$1/THIRD-PARTY.txt" frontends/cli/Cargo.toml "$2"
    write_notices "$1/THIRD-PARTY-WEB.txt" frontends/web/Cargo.toml wasm32-unknown-unknown
    liberation_agreement >"$1/LIBERATION.txt"
    [[ -s $1/LIBERATION.txt ]] || fail "Liberation's licence agreement is not in /usr/share/doc/fonts-liberation*."
}
