# shellcheck shell=bash
# Finds what this machine lacks, and installs it. The other scripts source this file.
#
# Each `need_*` looks for the thing itself and not for a package, so one that came from elsewhere
# counts. What is lacking gathers in `missing`, by its Debian name, until `install_missing`.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export root
missing=()
export maturin="maturin>=1.16,<2"

# The window loads these only when it opens, so neither the linker nor dpkg-shlibdeps knows of them.
window_libraries=(
    libvulkan.so.1=libvulkan1
    libX11.so.6=libx11-6
    libX11-xcb.so.1=libx11-xcb1
    libXcursor.so.1=libxcursor1
    libXi.so.6=libxi6
    libxkbcommon.so.0=libxkbcommon0
    libxkbcommon-x11.so.0=libxkbcommon-x11-0
)

say() {
    printf '%s\n' "$@" >&2
}

fail() {
    say "$@"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

is_linux() {
    [[ $(uname -s) == Linux ]]
}

need_rust() {
    # A shell that was open while rustup ran does not have it on its PATH yet.
    has cargo || PATH=$PATH:${CARGO_HOME:-${HOME:-}/.cargo}/bin
    has cargo || fail "Grid Arcade is built with Rust, and cargo was not found." \
        "Install Rust from https://rustup.rs, then run this again."
}

# need_program PROGRAM PACKAGE
need_program() {
    has "$1" || missing+=("$2")
}

# need_headers PKG_CONFIG_NAME PACKAGE
need_headers() {
    pkg-config --exists "$1" 2>/dev/null || missing+=("$2")
}

need_build_packages() {
    is_linux || return 0
    need_program cc build-essential
    need_program pkg-config pkg-config
    need_headers alsa libasound2-dev
    need_headers libudev libudev-dev
}

has_vulkan_driver() {
    [[ -z ${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-} ]] || return 0
    local folders folder
    IFS=: read -ra folders <<<"/etc:/etc/xdg:/usr/share:/usr/local/share:${XDG_DATA_DIRS:-}"
    for folder in "${folders[@]}"; do
        compgen -G "$folder/vulkan/icd.d/*.json" >/dev/null && return 0
    done
    return 1
}

need_window_packages() {
    is_linux || return 0
    local installed library
    installed=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || true
    for library in "${window_libraries[@]}"; do
        [[ $installed == *"${library%=*} "* ]] || missing+=("${library#*=}")
    done
    # Mesa draws even without a graphics card. A machine that has any driver keeps just that one.
    has_vulkan_driver || missing+=(mesa-vulkan-drivers)
}

# What the tests use to press keys in the real window, to look at it and to listen to it.
need_window_test_tools() {
    is_linux || return 0
    need_program Xvfb xvfb
    need_program xdotool xdotool
    need_program xwd x11-apps
    need_program xwdtopnm netpbm
    need_program sox sox
    need_program pv pv
    need_program ps procps
}

# What the tests use to play the page. CHROMIUM may name a browser that is not on the PATH.
need_browser_test_tools() {
    need_program "${CHROMIUM:-chromium}" chromium
    need_program node nodejs
    need_program npm npm
}

# Debian's python3 cannot make a virtual environment by itself.
need_python() {
    python3 -c "import ensurepip" 2>/dev/null || missing+=(python3-venv)
    is_linux && need_program cc build-essential
    return 0
}

# use_venv FOLDER: makes a virtual environment if none is there, and puts it first on the PATH.
use_venv() {
    [[ -f $1/pyvenv.cfg ]] || python3 -m venv "$1"
    PATH=$1/bin:$1/Scripts:$PATH
}

# need_cargo_tool NAME VERSION OPTION...: Debian 12 has no package of these, so cargo builds them.
need_cargo_tool() {
    local tools=$root/target/tools
    PATH=$tools/bin:$PATH
    [[ $("$1" --version 2>/dev/null) != "$1 $2" ]] || return 0
    say "Building $1 $2, to keep in $tools."
    CARGO_PROFILE_DEV_DEBUG=false cargo install --debug --locked --root "$tools" "$1@$2" "${@:3}"
}

install_missing() {
    ((${#missing[@]} > 0)) || return 0
    if has apt-get; then
        install_with_apt "${missing[@]}"
    else
        say "These packages seem to be missing (the names are Debian's): ${missing[*]}" \
            "If what follows fails, install their equivalents with your package manager."
    fi
    missing=()
}

install_with_apt() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    local way_out="As root, run: apt-get update && apt-get install $*"
    if [[ $(id -u) != 0 ]]; then
        has sudo || fail "Some packages are missing, and there is no sudo to install them with." "$way_out"
        apt=(sudo "${apt[@]}")
        say "Installing with apt, through sudo, which may ask for your password: $*"
    else
        say "Installing with apt: $*"
    fi
    # One broken source fails the update, and the packages may well come from another.
    "${apt[@]}" update >&2 || say "The package lists could not all be updated. Trying with those that are here."
    "${apt[@]}" install --yes --no-install-recommends --no-remove "$@" >&2 ||
        fail "The packages could not be installed." "$way_out"
}

# Puts a cargo that can build for browsers on the PATH.
need_wasm() {
    local target=wasm32-unknown-unknown conda_rust=1.96.0 toolchain=$root/target/wasm-toolchain
    [[ -d $(rustc --print target-libdir --target $target) ]] && return 0
    if [[ ! -x $toolchain/bin/cargo ]]; then
        has rustup && rustup target add $target && return 0
        has micromamba || fail "Rust's $target target is missing, and rustup could not add it." \
            "Add it by hand, or install micromamba, which can fetch it from conda-forge."
        micromamba create --yes --prefix "$toolchain" --channel conda-forge \
            "rust=$conda_rust" "rust-std-$target=$conda_rust" >&2
    fi
    PATH=$toolchain/bin:$PATH
}
