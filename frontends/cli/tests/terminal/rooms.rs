//! Two terminals in a room, through a real server on loopback.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use serde_json::Value;
use tempfile::tempdir;

use crate::tty::{PROGRAM, Tty, eventually, send_signal, stored};

struct Server {
    child: Child,
    url: String,
}

impl Server {
    fn start() -> Self {
        let mut command = Command::new(PROGRAM);
        command.args(["serve", "--bind", "127.0.0.1:0", "--json", "--lang", "en"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().into();
        Self { child, url }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn code_on(screen: &vt100::Screen) -> Option<String> {
    let is_code = |word: &&str| word.split('-').map(str::len).eq([3, 3, 3]);
    screen.contents().split_whitespace().find(is_code).map(Into::into)
}

#[test]
fn host_and_join_play_a_match_keep_one_replay_and_hear_the_server_stop() {
    let (server, homes) = (Server::start(), [tempdir().unwrap(), tempdir().unwrap()]);
    let url = &server.url;
    let host = Tty::open(homes[0].path(), &format!("host snake --server {url} --name Lan"));
    let code = host.wait(code_on);
    let guest = Tty::open(homes[1].path(), &format!("join {url}#{code} --name <b>Minh"));
    let mut both = [host, guest];
    for tty in &both {
        tty.see("Lan");
        tty.see("<b>Minh");
    }

    // Nobody steers, so the snakes soon crash.
    both.iter_mut().for_each(|tty| tty.press("\r"));
    let [kept, twin] = homes.each_ref().map(|home| {
        let replay = eventually(|| stored(home.path(), "match-replays")).expect("the match ends");
        serde_json::from_str::<Value>(&replay).unwrap()
    });
    assert_ne!(kept["status"], "playing");
    assert_eq!(kept["checksum"], twin["checksum"]);

    send_signal("TERM", server.child.id());
    for mut tty in both {
        tty.see("The server is stopping");
        tty.quit();
    }
}
