use serde_json::{Value, json};

use super::running::Running;
use crate::program::WorkFolder;

const WASM: &str = "game-0123456789abcdef.wasm";

/// Each file holds its own name.
fn serving(names: &[&str]) -> (WorkFolder, Running) {
    let folder = WorkFolder::with("web/index.html", "index.html");
    names.iter().for_each(|name| folder.write(&format!("web/{name}"), name));
    let server = Running::in_folder(&folder, "");
    (folder, server)
}

#[test]
fn each_file_has_its_type() {
    let types = [
        ("sw.js", "text/javascript"),
        ("page.css", "text/css"),
        (WASM, "application/wasm"),
        ("app.webmanifest", "application/manifest+json"),
        ("icons/192.png", "image/png"),
        ("icon.svg", "image/svg+xml"),
    ];
    let (_folder, server) = serving(&types.map(|(name, _)| name));
    for (name, kind) in types {
        let answer = server.get(&format!("/{name}"));
        assert_eq!((answer.text(), answer.header("content-type")), (name, kind));
    }
    let page = server.get("/?lang=vi");
    assert_eq!((page.text(), page.header("content-type")), ("index.html", "text/html"));
}

#[test]
fn health_is_json() {
    let (_folder, server) = serving(&[]);
    let answer = server.get("/health");
    assert_eq!(answer.header("content-type"), "application/json");
    let expected = json!({ "version": env!("CARGO_PKG_VERSION"), "rooms": 0, "players": 0 });
    assert_eq!(serde_json::from_slice::<Value>(&answer.body).unwrap(), expected);
}

#[test]
fn every_answer_has_the_policy() {
    let policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
        img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";
    let (_folder, server) = serving(&[]);
    for (request, status) in
        [("GET /", 200), ("HEAD /", 200), ("GET /health", 200), ("GET /no", 404), ("PUT /", 405)]
    {
        let answer = server.ask(request, "");
        assert_eq!((answer.status, answer.header("content-security-policy")), (status, policy));
        assert_eq!(answer.header("x-content-type-options"), "nosniff");
    }
}

#[test]
fn a_compressed_twin_goes_to_a_browser_that_takes_it() {
    let (_folder, server) = serving(&["a.wasm", "a.wasm.br", "a.wasm.gz"]);
    for (accepted, encoding, file) in
        [("gzip, br", "br", "a.wasm.br"), ("gzip", "gzip", "a.wasm.gz"), ("identity", "", "a.wasm")]
    {
        let answer = server.ask("GET /a.wasm", &format!("Accept-Encoding: {accepted}"));
        assert_eq!((answer.header("content-encoding"), answer.text()), (encoding, file));
        assert_eq!(answer.header("content-type"), "application/wasm");
        assert_eq!(answer.header("vary"), "accept-encoding");
    }
}

#[test]
fn a_file_with_no_twin_is_compressed_on_the_way() {
    let (folder, server) = serving(&[]);
    folder.write("web/long.js", "let a;".repeat(1000));
    let answer = server.ask("GET /long.js", "Accept-Encoding: gzip, br");
    assert_eq!(answer.header("content-encoding"), "gzip");
    assert!(answer.body.starts_with(b"\x1f\x8b") && answer.body.len() < 200);
}

#[test]
fn only_a_file_with_a_hash_in_its_name_is_cached_for_ever() {
    let others =
        ["sw.js", "a-0123456789abcde.js", "a-0123456789abcdeg.js", "a-0123456789abcdef.d/b"];
    let (_folder, server) = serving(&[&others[..], &[WASM]].concat());
    let caching = |name| server.get(&format!("/{name}")).header("cache-control").to_owned();
    assert_eq!(caching(WASM), "public, max-age=31536000, immutable");
    for name in others.into_iter().chain(["", "health", "absent-0123456789abcdef.js"]) {
        assert_eq!(caching(name), "no-cache", "{name}");
    }
}

#[test]
fn a_page_is_sent_again_only_once_it_has_changed() {
    let (folder, server) = serving(&[]);
    let condition = format!("If-None-Match: {}", server.get("/").header("etag"));
    assert_eq!(server.ask("GET /", &condition).status, 304);
    folder.write("web/index.html", "a new version");
    assert_eq!(server.ask("GET /", &condition).text(), "a new version");
}

#[test]
fn nothing_outside_the_folder_is_served() {
    let (folder, server) = serving(&["icons/a.png"]);
    folder.write("private.txt", "private");
    let whole = format!("/{}", folder.path("private.txt").display());
    for path in [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/icons/..%2f..%2fprivate.txt",
        "/icons/",
        "/%00",
        &whole,
    ] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}
