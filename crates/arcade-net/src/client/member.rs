//! One member of a room, from the hello to the goodbye.

use std::{mem, time::Duration};

use arcade_match::{Contest, ContestConfig, ContestMove};
use grid_core::matches::{Seat, SeatBot, SeatMove, make_moves};

use super::{
    clock::RoomClock,
    connection::Connection,
    online_match::OnlineMatch,
    outcome::{ClientState, Ending, News, Notice, SocketCommand},
};
use crate::{
    limits,
    link::RoomLink,
    lobby::{Lobby, Member, MemberId, Profile, Request},
    protocol::{Hello, Sequel, Start, ToClient, ToRoom},
    refusal::Refusal,
    token::Token,
};

/// Tell it what the socket does, [`update`](Self::update) it in every frame, and carry out its
/// [commands](Self::take_commands) after both. It reconnects by itself.
#[derive(Debug)]
pub struct Client {
    link: RoomLink,
    hello: Hello,
    connection: Connection,
    clock: RoomClock,
    /// The time of the last update.
    now: Duration,
    me: Option<MemberId>,
    lobby: Option<Lobby>,
    round_trips: Vec<(MemberId, u32)>,
    setup: Option<Box<ContestConfig>>,
    current: Option<OnlineMatch>,
    notices: Vec<Notice>,
}

impl Client {
    /// Makes the room that the link names, with as many seats as the setup has.
    pub fn host(now: Duration, link: RoomLink, profile: Profile, setup: ContestConfig) -> Self {
        let mut client = Self::join(now, link, profile, None);
        client.hello.setup = Some(Box::new(setup));
        if client.hello.write().len() > limits::CLIENT_MESSAGE_BYTES {
            client.connection.take_commands();
            client.end(Ending::Refused(Refusal::LevelTooCostly));
        }
        client
    }

    /// With the [`token`](Self::token) of an earlier client, it takes that one's place.
    pub fn join(now: Duration, link: RoomLink, profile: Profile, token: Option<Token>) -> Self {
        Self {
            connection: Connection::open(now, link.socket_url()),
            link,
            hello: Hello { profile, token, setup: None, seed: None },
            clock: RoomClock::default(),
            now,
            me: None,
            lobby: None,
            round_trips: Vec::new(),
            setup: None,
            current: None,
            notices: Vec::new(),
        }
    }

    /// Has the first match of a new room dealt from this seed, and not from the server's.
    #[must_use]
    pub fn with_seed(mut self, seed: Option<u64>) -> Self {
        self.hello.seed = seed;
        self
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        self.connection.take_commands()
    }

    pub fn opened(&mut self, now: Duration) {
        if self.connection.has_socket() {
            self.connection.hear(now);
            self.connection.send(self.hello.write());
        }
    }

    pub fn received(&mut self, now: Duration, message: &str) {
        if self.connection.has_socket() {
            self.connection.hear(now);
            let message = ToClient::read(message).ok_or(Ending::Unreadable);
            if let Err(ending) = message.and_then(|message| self.hear(now, message)) {
                self.end(ending);
            }
        }
    }

    pub fn closed(&mut self, now: Duration) {
        if self.connection.has_socket() {
            self.current.iter_mut().for_each(OnlineMatch::lose_connection);
            if let Err(ending) = self.connection.lose(now) {
                self.end(ending);
            }
        }
    }

    /// Call it after the frame's messages and moves.
    pub fn update(&mut self, now: Duration) {
        self.advance(now);
        self.report();
    }

    pub fn state(&self) -> &ClientState {
        self.connection.state()
    }

    pub fn link(&self) -> &RoomLink {
        &self.link
    }

    /// Keep it over a reload, to [`join`](Self::join) with.
    pub fn token(&self) -> Option<Token> {
        self.hello.token
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// The next match, but for each player's handling.
    pub fn setup(&self) -> Option<&ContestConfig> {
        self.setup.as_deref()
    }

    pub fn me(&self) -> Option<&Member> {
        self.lobby()?.member(self.me?)
    }

    /// The lobby changes when the room has agreed. Nothing is asked unless the client has joined.
    pub fn ask(&mut self, request: Request) {
        if let Request::Handling(handling) = request
            && handling.check().is_ok()
        {
            self.hello.profile.handling = handling;
        }
        if let Request::Name(name) = &request {
            self.hello.profile.name.clone_from(name);
        }
        let message = ToRoom::Ask(request, self.lobby().map_or(0, |lobby| lobby.terms));
        if message.write().len() > limits::CLIENT_MESSAGE_BYTES {
            self.notices.push(Notice::Refused(Refusal::LevelTooCostly));
        } else {
            self.send(&message);
        }
    }

    /// Leaves the room for good, which resigns a match.
    pub fn leave(&mut self) {
        self.report();
        self.send(&ToRoom::Leave);
        self.end(Ending::Left);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// The match that runs, or else the last.
    pub fn current_match(&self) -> Option<&OnlineMatch> {
        self.current.as_ref()
    }

    /// Makes a move for the own seat, which shows at once. Returns whether it could be made.
    pub fn play(&mut self, action: ContestMove) -> bool {
        self.current.as_mut().is_some_and(|current| current.play(self.now, action))
    }

    /// Plays a bot's moves of one tick, up to the first that is refused.
    pub fn play_for(&mut self, bot: &mut impl SeatBot<Contest>, seat: Seat) {
        let play = |it: &mut Self, SeatMove(_, action)| it.play(action).then_some(()).ok_or(());
        _ = make_moves(bot, seat, self, |it| Some(it.current_match()?.game()), play);
    }

    pub fn take_news(&mut self) -> News {
        self.current.as_mut().map(OnlineMatch::take_news).unwrap_or_default()
    }

    pub(crate) fn advance(&mut self, now: Duration) {
        self.now = now;
        if self.connection.is_silent(now) {
            self.closed(now);
        }
        self.connection.retry_if_due(now);
        let Some(current) = self.current.as_mut().filter(|it| !it.is_ended()) else { return };
        match current.advance(self.clock.since(now, current.start().began)) {
            Ok(()) if current.is_ended() => {
                self.notices.push(Notice::MatchEnded(Box::new(current.record())));
            }
            Ok(()) => {}
            Err(ending) => self.end(ending),
        }
    }

    pub(crate) fn report(&mut self) {
        if let Some(report) = self.current.as_mut().and_then(OnlineMatch::report) {
            self.send(&report);
        }
    }

    fn hear(&mut self, now: Duration, message: ToClient) -> Result<(), Ending> {
        match message {
            ToClient::Welcome(me, token) => {
                self.hello.token = Some(token.parse().or(Err(Ending::Unreadable))?);
                self.hello.setup = None;
                self.me = Some(me);
                self.connection.welcome();
            }
            ToClient::Goodbye(refusal)
                if refusal.is_passing() && *self.state() == ClientState::Reconnecting =>
            {
                self.closed(now);
            }
            ToClient::Goodbye(refusal) => return Err(Ending::Refused(refusal.made_plain())),
            ToClient::Refused(refusal) => self.notices.push(Notice::Refused(refusal.made_plain())),
            ToClient::Ping(sent, round_trips) => {
                self.send(&ToRoom::Pong(sent));
                self.round_trips = round_trips;
                self.show_round_trips();
                self.clock.hear(
                    now,
                    sent,
                    self.me().and_then(|me| me.round_trip).unwrap_or_default(),
                );
            }
            ToClient::Setup(setup) => self.setup = Some(setup),
            ToClient::Lobby(lobby) => {
                // A running match comes before the lobby, so this one ended while the client was away.
                if self.current.as_ref().is_some_and(OnlineMatch::is_forsaken) {
                    self.cut_match_short()?;
                }
                self.lobby = Some(lobby);
                self.show_round_trips();
            }
            ToClient::Emote(member, emote) => self.notices.push(Notice::Emote(member, emote)),
            ToClient::OutOfStep(member) => self.notices.push(Notice::OutOfStep(member)),
            ToClient::Start(start) => self.start(start)?,
            ToClient::Progress(progress) => {
                let current = self.current.as_mut().filter(|current| !current.is_ended());
                let Some(current) = current else { return Ok(()) };
                current.hear(&progress)?;
                if progress.sequel == Sequel::Fetch {
                    self.connection.send(current.fetch().write());
                }
            }
        }
        Ok(())
    }

    fn start(&mut self, start: Box<Start>) -> Result<(), Ending> {
        if self.current.as_ref().is_none_or(|current| *current.start() != *start) {
            self.cut_match_short()?;
            self.current = Some(OnlineMatch::new(start)?);
            self.notices.push(Notice::MatchBegan);
        }
        if let Some(current) = self.current.as_mut().filter(|current| !current.is_ended()) {
            self.connection.send(current.follow(self.me).write());
        }
        Ok(())
    }

    fn show_round_trips(&mut self) {
        for member in self.lobby.iter_mut().flat_map(|lobby| &mut lobby.members) {
            let known = self.round_trips.iter().find(|(id, _)| *id == member.id);
            member.round_trip = known.map(|&(_, millis)| Duration::from_millis(millis.into()));
        }
    }

    fn send(&mut self, message: &ToRoom) {
        if *self.state() == ClientState::Joined {
            self.connection.send(message.write());
        }
    }

    fn cut_match_short(&mut self) -> Result<(), Ending> {
        let Some(current) = self.current.as_mut().filter(|it| !it.is_ended()) else {
            return Ok(());
        };
        let played = current.cut_short();
        self.notices.push(Notice::MatchEnded(Box::new(current.record())));
        played
    }

    fn end(&mut self, ending: Ending) {
        if !matches!(self.state(), ClientState::Ended(_)) {
            let ending = self.cut_match_short().err().unwrap_or(ending);
            if let Ending::Mismatch { tick } = ending {
                self.send(&ToRoom::Mismatch(tick));
            }
            self.connection.end(ending);
        }
    }
}
