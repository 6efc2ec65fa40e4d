//! A client on a socket that a test can also misuse. It never connects again by itself.

use std::{
    io::ErrorKind,
    net::TcpStream,
    time::{Duration, Instant},
};

use arcade_match::ContestConfig;
use arcade_net::{
    Client, ClientState, Emote, Ending, Notice, Profile, Refusal, Request, SocketCommand,
};
use tokio_tungstenite::tungstenite::{
    self, Error, HandshakeError, Message, WebSocket, client::IntoClientRequest, http::StatusCode,
};

use crate::running::{PATIENCE, Running};

pub type Headers<'a> = &'a [(&'static str, &'a str)];

pub struct Player {
    pub client: Client,
    pub socket: WebSocket<TcpStream>,
    clock: fn() -> Duration,
}

impl Running {
    /// The client of one who makes a room for Blocks.
    pub fn hosting(&self, room: u64) -> Client {
        Client::host((self.clock)(), self.link(room), Profile::default(), ContestConfig::default())
    }

    pub fn joining(&self, room: u64) -> Client {
        Client::join((self.clock)(), self.link(room), Profile::default(), None)
    }

    #[track_caller]
    pub fn host(&self, room: u64) -> Player {
        self.enter(self.hosting(room), &[]).unwrap()
    }

    #[track_caller]
    pub fn join(&self, room: u64) -> Player {
        self.enter(self.joining(room), &[]).unwrap()
    }

    #[track_caller]
    pub fn enter(&self, client: Client, headers: Headers) -> Result<Player, Refusal> {
        let mut player = self.open(client, self.connect(), headers).unwrap();
        player.client.opened((self.clock)());
        player.until(|client| client.me().is_some() || has_ended(client));
        if has_ended(&player.client) { Err(player.refusal()) } else { Ok(player) }
    }

    /// Opens the socket, and says no hello.
    pub fn open(
        &self,
        client: Client,
        stream: TcpStream,
        headers: Headers,
    ) -> Result<Player, StatusCode> {
        let mut request = client.link().socket_url().into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let socket = match tungstenite::client(request, stream) {
            Ok((socket, _)) => socket,
            Err(HandshakeError::Failure(Error::Http(answer))) => return Err(answer.status()),
            Err(other) => panic!("{other}"),
        };
        socket.get_ref().set_read_timeout(Some(Duration::from_millis(10))).unwrap();
        Ok(Player { client, socket, clock: self.clock })
    }
}

impl Player {
    /// Sends what the client has to say, and gives it one message if there is one.
    pub fn exchange(&mut self) {
        for command in self.client.take_commands() {
            if let SocketCommand::Send(message) = command {
                let _ = self.socket.send(Message::text(message));
            }
        }
        match self.socket.read() {
            Ok(Message::Text(message)) => self.client.received((self.clock)(), &message),
            Ok(_) => {}
            Err(Error::Io(cause))
                if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
            Err(_) => self.client.closed((self.clock)()),
        }
    }

    #[track_caller]
    pub fn until(&mut self, mut is_so: impl FnMut(&mut Client) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(&mut self.client) {
            assert!(Instant::now() < deadline, "it is still {:?}", self.client.state());
            self.exchange();
        }
    }

    /// Why the server sends it away.
    #[track_caller]
    pub fn refusal(&mut self) -> Refusal {
        self.until(|client| has_ended(client) || *client.state() == ClientState::Reconnecting);
        match self.client.state() {
            ClientState::Ended(Ending::Refused(refusal)) => refusal.clone(),
            other => panic!("it was given no cause, and is {other:?}"),
        }
    }

    /// Why the room does not grant a request.
    #[track_caller]
    pub fn refusal_of(&mut self, request: Request) -> Refusal {
        self.client.ask(request);
        self.next_notice(|notice| if let Notice::Refused(it) = notice { Some(it) } else { None })
    }

    #[track_caller]
    pub fn assert_is_served(&mut self) {
        self.client.ask(Request::Emote(Emote::Wow));
        self.next_notice(|notice| matches!(notice, Notice::Emote(_, Emote::Wow)).then_some(()));
    }

    pub fn leave(mut self) {
        self.client.leave();
        self.exchange();
    }

    #[track_caller]
    fn next_notice<T>(&mut self, pick: impl Fn(Notice) -> Option<T>) -> T {
        let mut found = None;
        self.until(|client| {
            found = client.take_notices().into_iter().find_map(&pick);
            found.is_some()
        });
        found.unwrap()
    }
}

fn has_ended(client: &Client) -> bool {
    matches!(client.state(), ClientState::Ended(_))
}
