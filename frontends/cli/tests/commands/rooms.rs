//! `host` and `join`, as bots, through a real server on loopback.

use std::{
    io::{BufRead, BufReader, Read},
    net::TcpListener,
    process::{Child, ChildStdout},
    thread,
    time::Duration,
};

use arcade::socket::{SocketEvent, SocketRequest};
use arcade_net::Version;
use arcade_socket::DesktopSocket;
use serde_json::{Value, json};

use crate::{
    program::{PROGRAM, Run, WorkFolder},
    serve::running::Running,
};

/// One that is in its room.
struct Bot {
    child: Child,
    stdout: BufReader<ChildStdout>,
    link: String,
}

impl Bot {
    fn start(folder: &WorkFolder, line: &str) -> Self {
        let mut command = folder.command(PROGRAM);
        let mut child = command.args(line.split(' ')).arg("--json").spawn().unwrap();
        let (mut stdout, mut first) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut first).unwrap();
        let Ok(first) = serde_json::from_str::<Value>(&first) else {
            panic!("{:?}", child.wait_with_output());
        };
        Self { child, stdout, link: first["room"].as_str().unwrap().into() }
    }

    /// What it prints after the link.
    fn finish(&mut self) -> Run {
        let (mut stdout, mut stderr) = (String::new(), String::new());
        self.stdout.read_to_string(&mut stdout).unwrap();
        self.child.stderr.take().unwrap().read_to_string(&mut stderr).unwrap();
        Run { code: self.child.wait().unwrap().code(), stdout, stderr }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// With no page.
fn server(folder: &WorkFolder, flags: &str) -> Running {
    std::fs::create_dir(folder.path("web")).unwrap();
    Running::in_folder(folder, flags)
}

fn health(server: &Running) -> Value {
    let health: Value = serde_json::from_slice(&server.get("/health").body).unwrap();
    json!([health["rooms"], health["players"]])
}

/// Two bots play, and what they print and keep must agree. Returns the replay.
fn play(folder: &WorkFolder, server: &Running, setup: &str, bots: [&str; 2]) -> Value {
    let host = format!("host {setup} --server http://{} --bot {}", server.address, bots[0]);
    let mut host = Bot::start(folder, &format!("{host} --name Ân --record host"));
    let guest = format!("join {} --bot {} --record guest", host.link, bots[1]);
    let mut guest = Bot::start(folder, &guest);
    assert_eq!(guest.link, host.link);
    let [host, guest] = [host.finish().json(), guest.finish().json()];

    assert_eq!(host["seat"], 0, "{setup}");
    assert_ne!(guest["seat"], 0, "{setup}");
    assert_eq!([&host["winner"], &host["checksum"]], [&guest["winner"], &guest["checksum"]]);
    let [path, twin] = [&host, &guest].map(|last| last["replay"].as_str().unwrap());
    assert_eq!(folder.read(path), folder.read(twin));
    let verified = folder.json(&format!("verify {path}"));
    assert_eq!(verified["winner"], host["winner"]);
    assert_ne!(verified["status"], "playing");
    let replay: Value = serde_json::from_str(&folder.read(path)).unwrap();
    assert_eq!(replay["checksum"], host["checksum"]);
    assert_eq!(replay["players"][0]["name"], "Ân");
    replay
}

/// Matches take their real time, so these are short ones, and all are played at once.
#[test]
fn two_bots_play_each_kind_of_match_and_agree() {
    let folder = WorkFolder::with("small.toml", "size = \"4x2\"\nkinds = 2\n");
    let server = server(&folder, "");
    let matches = [
        ("tetris", "tetris-versus", ["hard", "random"]),
        ("snake --wins 2", "snake-arena", ["normal", "random"]),
        ("match3", "match3-turns", ["best", "best"]),
        ("onet --level small.toml", "onet-race", ["best", "easy"]),
        ("tetris --mode sprint-20", "tetris-race", ["best", "random"]),
        ("match3 --level 1", "match3-race", ["best", "hard"]),
        ("snake --level 1", "snake-race", ["best", "random"]),
    ];
    thread::scope(|scope| {
        for (setup, kind, bots) in matches {
            let (folder, server) = (&folder, &server);
            scope.spawn(move || {
                let replay = play(folder, server, setup, bots);
                assert!(replay["config"]["round"][kind].is_object(), "{}", replay["config"]);
            });
        }
    });
}

#[test]
fn the_host_chooses_the_seed_and_can_bring_bots() {
    let folder = WorkFolder::new();
    let server = server(&folder, "");
    let setup = "snake --seed 7 --seats 3 --seat human --seat random";
    let replay = play(&folder, &server, setup, ["random", "random"]);
    assert_eq!(replay["seed"], "7");
    let players = replay["players"].as_array().unwrap();
    assert_eq!(players.len(), 3);
    assert!(players.iter().any(|player| player["who"] == json!({ "bot": "random" })));
}

#[test]
fn the_seats_are_in_the_order_given() {
    let folder = WorkFolder::new();
    let server = server(&folder, "");
    for (seats, people) in [("random human human", [1, 2]), ("human human random", [0, 1])] {
        let seats = seats.replace(' ', " --seat ");
        let host = format!("host snake --seat {seats} --server {} --bot random", server.address);
        let host = Bot::start(&folder, &host);
        let guest = Bot::start(&folder, &format!("join {} --bot random", host.link));
        assert_eq!([host, guest].map(|mut bot| bot.finish().json()["seat"].clone()), people);
    }
}

#[test]
fn the_log_gives_the_version_of_a_client_that_has_another() {
    let folder = WorkFolder::new();
    let mut server = server(&folder, "");
    let mut socket = DesktopSocket::new(|| {});
    socket.carry_out(SocketRequest::Open(format!("ws://{}/rooms/BCD-FGH-JKL", server.address)));
    assert!(matches!(socket.wait(Duration::from_secs(60)), Some(SocketEvent::Opened)));
    let release = format!("9.9\n{}", "x".repeat(999));
    let hello = json!({ "version": { "release": release, "protocol": 77, "rules": "8" } });
    socket.carry_out(SocketRequest::Send(hello.to_string()));
    let mut log = BufReader::new(server.child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let line = log.find(|line| line.contains("refused")).unwrap();
    let theirs = format!("9.9�{}… (protocol 77, rules 8)", "x".repeat(36));
    assert!(line.contains(&format!("{theirs}, and this server {}", Version::current())), "{line}");
}

#[test]
fn a_bot_that_finds_no_seat_watches_the_match() {
    let folder = WorkFolder::new();
    let server = server(&folder, "");
    let host = format!("host tetris --wins 3 --server {} --bot hard", server.address);
    let host = Bot::start(&folder, &host);
    let join = format!("join {} --bot random", host.link);
    let bots = [host, Bot::start(&folder, &join), Bot::start(&folder, &join)];
    let lasts = bots.map(|mut bot| bot.finish().json());
    assert_eq!(json!(lasts.each_ref().map(|last| &last["seat"])), json!([0, 1, null]));
    assert!(lasts.iter().all(|last| last["checksum"] == lasts[0]["checksum"]), "{lasts:?}");
}

#[test]
fn what_keeps_a_bot_from_its_room_is_named() {
    let folder = WorkFolder::new();
    let server = server(&folder, "--max-rooms 1");
    let url = format!("http://{}", server.address);
    let host = Bot::start(&folder, &format!("host tetris --seats 3 --server {url} --bot easy"));
    let fails = |line: String, words: &[&str]| {
        folder.run(&format!("{line} --bot easy --json")).assert_fails(1, words);
    };
    fails(format!("join BCD-FGH-JKL --server {url}"), &["no room has that code"]);
    fails(format!("host snake --server {url}"), &["no space for another room"]);
    fails(format!("host snake --server {url}/elsewhere"), &["cannot be reached", "404"]);
    folder.write("taken", "");
    fails(format!("join {} --record taken", host.link), &["taken", "cannot write"]);

    // A code as it was read out.
    let code = host.link.split_once('#').unwrap().1.to_lowercase().replace('-', " ");
    let guest = Bot::start(&folder, &format!("join {code} --server {url} --bot easy"));
    assert_eq!((&guest.link, health(&server)), (&host.link, json!([1, 2])));

    let mute = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = mute.local_addr().unwrap().to_string();
    thread::spawn(move || drop(mute.accept()));
    fails(format!("host snake --server {address}"), &[&address, "cannot be reached"]);
}

#[test]
fn what_makes_no_sense_is_refused_before_the_network_is_used() {
    let (folder, server) = (WorkFolder::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let host = format!("host --server {}", server.local_addr().unwrap());
    for (line, words) in [
        ("join BCD-FGH-JKL --bot easy".into(), "--server"),
        ("join hello --bot easy".into(), "code"),
        ("host tetris --bot easy".into(), "--server"),
        ("host tetris --bot easy --server ftp://a".into(), "not a server's URL"),
        (format!("{host} tetris --json"), "--bot"),
        (format!("{host} tetris --record here"), "--bot"),
        (format!("{host} tetris --bot clever"), "hard"),
        (format!("{host} tetris --bot easy --seats 5"), "seats"),
        (format!("{host} tetris --bot easy --seats 1"), "seats"),
        (format!("{host} tetris --bot easy --seat easy --seat hard"), "--seat human"),
        (format!("{host} tetris --bot easy --seat human --seat best"), "no `best`"),
        (format!("{host} tetris --bot easy --name a\x1b[2Jb"), "control code"),
    ] {
        folder.run(&line).assert_fails(2, &[words]);
    }
    server.set_nonblocking(true).unwrap();
    assert!(server.accept().is_err());
}

#[cfg(unix)]
#[test]
fn sigterm_tells_the_players_who_keep_the_match_so_far() {
    let folder = WorkFolder::new();
    let mut server = server(&folder, "");
    let host = format!("host tetris --wins 9 --server {} --bot easy --record host", server.address);
    let mut host = Bot::start(&folder, &host);
    let link = host.link.replace(&server.address.to_string(), &with_late_goodbye(&server));
    let mut guest = Bot::start(&folder, &format!("join {link} --bot easy --name <b>%s"));
    let mut log = BufReader::new(server.child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(log.any(|line| line.contains("versus")));
    thread::sleep(Duration::from_secs(3));

    let kill = format!("kill -TERM {}", server.child.id());
    assert!(folder.command("sh").args(["-c", &kill]).status().unwrap().success());
    guest.finish().assert_fails(1, &["the server is stopping"]);
    let ended = host.finish();
    let kept = ended.stderr.split_once("so far is in ").unwrap().1.trim().to_owned();
    ended.assert_fails(1, &["the server is stopping"]);
    let verified = folder.json(&format!("verify {kept}"));
    assert!(verified["status"] == "playing" && verified["ticks"].as_u64() > Some(0), "{verified}");
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
    assert!(log.any(|line| line.contains("closed")));
}

/// The address of a relay to the server, for one connection, in which a goodbye is held up.
#[cfg(unix)]
fn with_late_goodbye(server: &Running) -> String {
    use std::{
        io::{self, Write},
        net::TcpStream,
    };

    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = relay.local_addr().unwrap().to_string();
    let mut room = TcpStream::connect(server.address.to_string()).unwrap();
    thread::spawn(move || -> io::Result<()> {
        let (mut bot, _) = relay.accept()?;
        let (mut from_bot, mut to_room) = (bot.try_clone()?, room.try_clone()?);
        thread::spawn(move || io::copy(&mut from_bot, &mut to_room));
        let mut bytes = [0; 4096];
        while let count @ 1.. = room.read(&mut bytes)? {
            let goodbye = bytes[..count].windows(7).position(|word| word == b"goodbye");
            let (early, late) = bytes[..count].split_at(goodbye.unwrap_or(count));
            bot.write_all(early)?;
            if goodbye.is_some() {
                thread::sleep(Duration::from_millis(300));
                bot.write_all(late)?;
            }
        }
        Ok(())
    });
    address
}

#[cfg(unix)]
#[test]
fn a_bot_that_is_told_to_stop_leaves_and_keeps_the_match_so_far() {
    for signal in ["INT", "TERM"] {
        let folder = WorkFolder::new();
        let mut server = server(&folder, "");
        let host =
            format!("host tetris --wins 9 --server {} --bot easy --record host", server.address);
        let mut host = Bot::start(&folder, &host);
        let mut guest = Bot::start(&folder, &format!("join {} --bot easy", host.link));
        let mut log =
            BufReader::new(server.child.stderr.take().unwrap()).lines().map(Result::unwrap);
        assert!(log.any(|line| line.contains("versus")));
        thread::sleep(Duration::from_secs(3));

        let kill = format!("kill -{signal} {}", host.child.id());
        assert!(folder.command("sh").args(["-c", &kill]).status().unwrap().success());
        let ended = host.finish();
        let kept = ended.stderr.split_once("so far is in ").unwrap().1.trim().to_owned();
        ended.assert_fails(1, &["has left the room"]);
        assert!(folder.json(&format!("verify {kept}"))["ticks"].as_u64() > Some(0));
        let last = guest.finish().json();
        assert_eq!(last["winner"], 1);
        // A room in which someone is only away would wait for them.
        let is_closed = |_| {
            thread::sleep(Duration::from_millis(100));
            health(&server) == json!([0, 0])
        };
        assert!((0..200).any(is_closed));
    }
}
