use std::{fs, net::TcpListener, path::Path};

use serde_json::Value;

use super::running::Running;
use crate::program::{PROGRAM, WorkFolder};

/// Starts the program from another place. The link is hard, since a soft one would be followed.
#[cfg(unix)]
fn installed_at(folder: &Path, place: &str) -> Running {
    let program = folder.join(place);
    fs::create_dir_all(program.parent().unwrap()).unwrap();
    fs::hard_link(PROGRAM, &program).unwrap();
    let mut command = WorkFolder::new().command(program.to_str().unwrap());
    command.current_dir(folder);
    Running::start(command, "")
}

#[cfg(unix)]
#[test]
fn the_page_is_found_from_where_the_program_is() {
    for (program, page) in [
        ("usr/games/grid-arcade", "usr/share/grid-arcade/web"),
        ("portable/grid-arcade", "portable/web"),
        ("target/release/grid-arcade", "target/web"),
    ] {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        fs::create_dir_all(folder.path().join(page)).unwrap();
        fs::write(folder.path().join(page).join("index.html"), page).unwrap();
        assert_eq!(installed_at(folder.path(), program).get("/").text(), page);
    }
}

#[cfg(unix)]
#[test]
fn with_no_page_it_starts_and_says_how_to_get_one() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut server = installed_at(folder.path(), "target/debug/grid-arcade");
    assert!(server.next_line().contains("scripts/web --build"));
    assert!(server.get("/").text().contains("scripts/web --build"));
    assert_eq!(server.get("/health").status, 200);
}

#[test]
fn an_empty_folder_is_served_once_the_page_is_built_in_it() {
    let folder = WorkFolder::new();
    fs::create_dir(folder.path("web")).unwrap();
    let server = Running::in_folder(&folder, "");
    assert!(server.get("/").text().contains("scripts/web --build"));
    folder.write("web/index.html", "built");
    assert_eq!(server.get("/").text(), "built");
}

#[test]
fn lan_never_widens_an_address_that_was_given() {
    let folder = WorkFolder::with("web/index.html", "");
    let mut server = Running::in_folder(&folder, "--lan");
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.next_line().contains("Other devices cannot reach"));
}

#[test]
fn json_gives_the_url() {
    let folder = WorkFolder::with("web/index.html", "page");
    let server = Running::in_folder(&folder, "--json");
    assert_eq!(server.get("/").text(), "page");
    let printed: Value = serde_json::from_str(&server.first_line).unwrap();
    assert_eq!(printed["url"], format!("http://{}/", server.address));
    assert_eq!(printed["page"], "web");
}

#[test]
fn what_stops_it_from_starting_is_named() {
    let folder = WorkFolder::with("photos/cat.png", "");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    folder.run(&format!("serve --bind {address}")).assert_fails(1, &[&address, "in use"]);
    for (web, cause) in
        [("absent", "cannot read"), ("photos/cat.png", "cannot read"), ("photos", "no index.html")]
    {
        folder.run(&format!("serve --bind {address} --web {web}")).assert_fails(1, &[web, cause]);
    }
    for bind in ["8000", "127.0.0.1", "127.0.0.1:65536", "my-laptop:80"] {
        folder.run(&format!("serve --bind {bind}")).assert_fails(2, &["such as 127.0.0.1:8000"]);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_ends_it_cleanly_even_while_a_browser_has_stalled() {
    use std::{
        io::{Read, Write},
        net::TcpStream,
        process::Command,
    };

    let folder = WorkFolder::with("web/index.html", "");
    fs::File::create(folder.path("web/big")).unwrap().set_len(1 << 28).unwrap();
    for signal in ["INT", "TERM"] {
        let mut server = Running::in_folder(&folder, "");
        let mut stalled = TcpStream::connect(&server.address).unwrap();
        stalled.write_all(b"GET /big HTTP/1.0\r\n\r\n").unwrap();
        stalled.read_exact(&mut [0]).unwrap();
        let kill = format!("kill -{signal} {}", server.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(server.child.wait().unwrap().code(), Some(0));
    }
}
