//! A server with one room, and its players, on a seeded network with a clock of its own.

use std::time::Duration;

use arcade_match::ContestConfig;
use arcade_net::{
    BotClient, Client, ConnectionId, Hello, LogLine, Output, Profile, Refusal, Request, Room,
    RoomCode, RoomLink, SocketCommand, Token, limits,
};
use grid_core::{Rng, matches::Skill};

use crate::peer::{Packet, Peer, Pipe, Socket};

const FRAME: Duration = Duration::from_micros(16_667);

pub const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub const fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub fn link() -> RoomLink {
    RoomLink::new("http://localhost/", RoomCode::from_random(1)).unwrap()
}

#[derive(Debug)]
pub struct Network {
    pub now: Duration,
    pub rng: Rng,
    pub room: Option<Room>,
    pub peers: Vec<Peer>,
    pub log: Vec<LogLine>,
    /// Each message takes half of the round trip, and up to the jitter more.
    round_trip: Duration,
    jitter: Duration,
    sockets: u64,
}

impl Network {
    pub fn new(seed: u64, round_trip: Duration, jitter: Duration) -> Self {
        let (now, rng, peers, log) = (secs(1000), Rng::new(seed), Vec::new(), Vec::new());
        Self { now, rng, room: None, peers, log, round_trip, jitter, sockets: 0 }
    }

    /// A room of so many people, the first its host, on a quick network.
    pub fn lobby(setup: ContestConfig, people: usize) -> Self {
        Self::new(1, ms(40), ms(5)).with_people(setup, people)
    }

    pub fn with_people(mut self, setup: ContestConfig, people: usize) -> Self {
        self.add(None, |now| Client::host(now, link(), Profile::default(), setup));
        (1..people).for_each(|_| _ = self.join(None));
        self
    }

    /// Everyone says Ready, and the countdown passes.
    pub fn started(mut self) -> Self {
        (0..self.peers.len()).for_each(|peer| self.peers[peer].client().ask(Request::Ready(true)));
        self.run(secs(2) + self.round_trip * 2);
        self
    }

    /// With a skill it is a headless bot. Returns its index, after time to be let in.
    pub fn add(&mut self, skill: Option<Skill>, make: impl FnOnce(Duration) -> Client) -> usize {
        let skew = ms(self.rng.below(1 << 30).into());
        let (client, seed) = (make(self.now + skew), self.rng.next_u64());
        let bot = BotClient::new(client, skill.unwrap_or(Skill::Random), seed);
        self.peers.push(Peer::new(bot, skill.is_some(), skew, self.now));
        self.run((self.round_trip + self.jitter * 2) * 2 + ms(50));
        self.peers.len() - 1
    }

    pub fn join(&mut self, skill: Option<Skill>) -> usize {
        self.add(skill, |now| Client::join(now, link(), Profile::default(), None))
    }

    pub fn ask(&mut self, peer: usize, request: Request) {
        self.peers[peer].client().ask(request);
        self.run(self.round_trip + self.jitter * 2 + ms(50));
    }

    /// The socket breaks, with all that is in it, and both ends see that.
    pub fn cut(&mut self, index: usize, offline_for: Duration) {
        let (now, peer) = (self.now, &mut self.peers[index]);
        peer.offline_until = peer.offline_until.max(now + offline_for);
        if let Some(socket) = peer.socket.take() {
            peer.bot.client.closed(now + peer.skew);
            self.room.iter_mut().for_each(|room| room.disconnect(now, socket.id));
        }
    }

    /// The page loads afresh, and knows only its token.
    pub fn reload(&mut self, index: usize, skill: Skill) {
        self.cut(index, Duration::ZERO);
        let (peer, seed) = (&mut self.peers[index], self.rng.next_u64());
        let token = peer.client().token();
        let client = Client::join(self.now + peer.skew, link(), Profile::default(), token);
        peer.bot = BotClient::new(client, skill, seed);
    }

    /// Puts any text on a peer's socket, towards the room or from it.
    pub fn inject(&mut self, index: usize, is_up: bool, text: &str) {
        if let Some(socket) = &mut self.peers[index].socket {
            let pipe = if is_up { &mut socket.up } else { &mut socket.down };
            push(pipe, self.now, Packet::Text(text.into()));
        }
    }

    pub fn run(&mut self, time: Duration) {
        self.run_until(time, |_| false);
    }

    /// Returns whether the condition came true in time.
    pub fn run_until(&mut self, limit: Duration, mut is_done: impl FnMut(&Self) -> bool) -> bool {
        let end = self.now + limit;
        loop {
            self.step();
            if is_done(self) {
                return true;
            } else if self.now >= end {
                return false;
            }
            self.now = self.next_event().clamp(self.now, end);
        }
    }

    fn next_event(&self) -> Duration {
        let of_peer = |peer: &Peer| {
            let fronts = peer.socket.iter().flat_map(|it| [it.up.front(), it.down.front()]);
            let arrivals = fronts.flatten().map(|(at, _)| peer.stalled_until.max(*at));
            arrivals.fold(peer.next_frame.max(peer.hidden_until), Duration::min)
        };
        let wake = self.room.as_ref().map(Room::next_wake);
        self.peers.iter().map(of_peer).chain(wake).min().unwrap_or(Duration::MAX)
    }

    fn step(&mut self) {
        let now = self.now;
        for index in 0..self.peers.len() {
            while let Some(packet) = self.arrival(index, true) {
                self.serve(index, packet);
            }
        }
        if let Some(room) = self.room.as_mut().filter(|room| room.next_wake() <= now) {
            room.wake(now);
            assert!(room.is_closed() || room.next_wake() > now, "the server would spin");
        }
        for output in self.room.iter_mut().flat_map(Room::take_output).collect::<Vec<_>>() {
            match output {
                Output::Send(id, text) => self.answer(id, Packet::Text(text)),
                Output::Close(id) => self.answer(id, Packet::Close),
                Output::Log(line) => self.log.push(line),
            }
        }
        self.room.take_if(|room| room.is_closed());
        (0..self.peers.len()).for_each(|index| self.run_peer(index));
    }

    fn run_peer(&mut self, index: usize) {
        while let Some(packet) = self.arrival(index, false) {
            let peer = &mut self.peers[index];
            let now = self.now + peer.skew;
            match packet {
                Packet::Open => peer.client().opened(now),
                Packet::Text(text) => {
                    peer.client().received(now, &text);
                    peer.received.push(text);
                }
                Packet::Close => self.cut(index, Duration::ZERO),
            }
        }
        let peer = &mut self.peers[index];
        if self.now >= peer.next_frame.max(peer.hidden_until) {
            peer.next_frame = self.now + FRAME;
            peer.frame(self.now);
        }
        peer.notices.extend(peer.bot.client.take_notices());
        for command in peer.client().take_commands() {
            let (at, peer) = (self.arrival_time(), &mut self.peers[index]);
            let packet = match command {
                // The server is not told that the old socket is given up.
                SocketCommand::Open(_) => {
                    self.sockets += 1;
                    let (id, up, down) = (ConnectionId(self.sockets), Pipe::new(), Pipe::new());
                    peer.socket = Some(Socket { id, up, down, has_greeted: false });
                    Packet::Open
                }
                SocketCommand::Send(text) => {
                    assert!(text.len() <= limits::CLIENT_MESSAGE_BYTES);
                    peer.sent.push(text.clone());
                    Packet::Text(text)
                }
                SocketCommand::Close => Packet::Close,
            };
            if let Some(socket) = &mut peer.socket {
                push(&mut socket.up, at, packet);
            }
        }
    }

    fn serve(&mut self, index: usize, packet: Packet) {
        let (now, peer) = (self.now, &mut self.peers[index]);
        let Some(socket) = &mut peer.socket else { return };
        let id = socket.id;
        match (packet, &mut self.room) {
            (Packet::Open, _) if now < peer.offline_until => self.answer(id, Packet::Close),
            (Packet::Open, _) => self.answer(id, Packet::Open),
            (Packet::Text(text), _) if !socket.has_greeted => {
                socket.has_greeted = true;
                if let Err(refusal) = self.greet(id, &text) {
                    self.answer(id, Packet::Text(refusal.to_message()));
                    self.answer(id, Packet::Close);
                }
            }
            (Packet::Text(text), Some(room)) => room.receive(now, id, &text),
            (Packet::Close, Some(room)) => room.disconnect(now, id),
            (_, None) => {}
        }
    }

    fn greet(&mut self, id: ConnectionId, text: &str) -> Result<(), Refusal> {
        let (hello, token) = (Hello::read(text)?, Token::from_random(self.rng.next_u64().into()));
        match &mut self.room {
            Some(room) => room.join(self.now, id, hello, token)?,
            None => self.room = Some(Room::open(self.now, self.rng.next_u64(), id, hello, token)?),
        }
        Ok(())
    }

    fn answer(&mut self, id: ConnectionId, packet: Packet) {
        assert!(!matches!(&packet, Packet::Text(text) if text.len() > limits::ROOM_MESSAGE_BYTES));
        let at = self.arrival_time();
        let mut sockets = self.peers.iter_mut().filter_map(|peer| peer.socket.as_mut());
        if let Some(socket) = sockets.find(|socket| socket.id == id) {
            push(&mut socket.down, at, packet);
        }
    }

    fn arrival_time(&mut self) -> Duration {
        self.now + self.round_trip / 2 + self.jitter * self.rng.below(1001) / 1000
    }

    fn arrival(&mut self, index: usize, is_up: bool) -> Option<Packet> {
        let (now, peer) = (self.now, &mut self.peers[index]);
        let socket = peer.socket.as_mut().filter(|_| now >= peer.stalled_until)?;
        let pipe = if is_up { &mut socket.up } else { &mut socket.down };
        pipe.pop_front_if(|(at, _)| *at <= now).map(|(_, packet)| packet)
    }
}

fn push(pipe: &mut Pipe, at: Duration, packet: Packet) {
    pipe.push_back((pipe.back().map_or(at, |(last, _)| at.max(*last)), packet));
}
