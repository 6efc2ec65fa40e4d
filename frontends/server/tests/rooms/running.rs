//! A server on a thread of this process.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    thread,
    time::{Duration, Instant},
};

use arcade_net::{RoomCode, RoomLink};
use arcade_server::{Options, Server};
use serde_json::Value;

/// Only a test that fails waits so long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// With time standing still no allowance comes back, however slow the machine is.
pub const FROZEN: Options = Options { clock: || Duration::ZERO, ..Options::DEFAULT };

pub struct Running {
    pub address: SocketAddr,
    pub clock: fn() -> Duration,
}

impl Running {
    pub fn start(options: Options) -> Self {
        let server = Server::bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let address = server.local_url()["http://".len()..].trim_end_matches('/').parse().unwrap();
        thread::spawn(move || server.run(None, options));
        Self { address, clock: options.clock }
    }

    pub fn link(&self, room: u64) -> RoomLink {
        RoomLink::new(&self.address.to_string(), RoomCode::from_random(room)).unwrap()
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// How many rooms and players it says that it has.
    pub fn health(&self) -> [u64; 2] {
        let (mut stream, mut answer) = (self.connect(), String::new());
        stream.write_all(b"GET /health HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        let health: Value = serde_json::from_str(answer.lines().last().unwrap()).unwrap();
        ["rooms", "players"].map(|key| health[key].as_u64().unwrap())
    }

    #[track_caller]
    pub fn comes_to(&self, rooms_and_players: [u64; 2]) {
        let deadline = Instant::now() + PATIENCE;
        while self.health() != rooms_and_players {
            assert!(Instant::now() < deadline, "its health stays {:?}", self.health());
            thread::sleep(Duration::from_millis(20));
        }
    }
}
