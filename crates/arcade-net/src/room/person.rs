//! One member of a room, with what only the room knows of it.

use std::time::Duration;

use tetris::Handling;

use super::{feed::Feed, output::ConnectionId};
use crate::{allowance::Allowance, limits, lobby::Member, token::Token};

const REQUESTS: Allowance = Allowance::new(40, Duration::from_millis(200));
const EMOTES: Allowance = Allowance::new(3, Duration::from_secs(2));
/// The first pings come quickly, so that a client's clock is right before a match starts.
const QUICK_PINGS: usize = 8;
const QUICK_PING_GAP: Duration = Duration::from_millis(200);
const PING_GAP: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Person {
    pub member: Member,
    pub token: Token,
    pub handling: Handling,
    pub connection: Option<Connection>,
    /// When it was last heard.
    pub heard_at: Duration,
    pub requests: Allowance,
    pub emotes: Allowance,
    /// Whether it has seen the last match start, and may not have seen it end.
    pub is_owed_match: bool,
    /// The last few, in milliseconds.
    round_trips: Vec<u32>,
}

#[derive(Debug)]
pub(super) struct Connection {
    pub id: ConnectionId,
    /// There is none until the client has asked for the match's moves.
    pub feed: Option<Feed>,
    /// When the end of the match was sent.
    pub told_end_at: Option<Duration>,
    next_ping: Duration,
    pings: usize,
}

impl Person {
    pub fn new(member: Member, token: Token) -> Self {
        Self {
            member,
            token,
            handling: Handling::new(),
            connection: None,
            heard_at: Duration::ZERO,
            requests: REQUESTS,
            emotes: EMOTES,
            is_owed_match: false,
            round_trips: Vec::new(),
        }
    }

    pub fn connect(&mut self, now: Duration, id: ConnectionId) {
        let connection = Connection { id, feed: None, told_end_at: None, next_ping: now, pings: 0 };
        self.connection = Some(connection);
        self.heard_at = now;
    }

    pub fn connection_id(&self) -> Option<ConnectionId> {
        self.connection.as_ref().map(|connection| connection.id)
    }

    /// When it loses its connection or, with none, its place in the room.
    pub fn deadline(&self) -> Duration {
        self.heard_at + if self.connection.is_some() { limits::SILENCE } else { limits::COMEBACK }
    }

    pub fn next_wake(&self) -> Duration {
        let ping = self.connection.as_ref().map(|connection| connection.next_ping);
        ping.map_or(self.deadline(), |ping| ping.min(self.deadline()))
    }

    /// Whether it is time for a ping, which then counts as sent.
    pub fn take_ping(&mut self, now: Duration) -> bool {
        let Some(connection) = self.connection.as_mut().filter(|it| it.next_ping <= now) else {
            return false;
        };
        connection.pings += 1;
        let gap = if connection.pings < QUICK_PINGS { QUICK_PING_GAP } else { PING_GAP };
        connection.next_ping = now + gap;
        true
    }

    pub fn pong(&mut self, now: Duration, sent: Duration) {
        if self.round_trips.len() == QUICK_PINGS {
            self.round_trips.remove(0);
        }
        self.round_trips.push(now.saturating_sub(sent).min(limits::SILENCE).as_millis() as u32);
        // Messages arrive in order, so all that went before that ping has arrived.
        let told_end_at = self.connection.as_ref().and_then(|connection| connection.told_end_at);
        self.is_owed_match &= told_end_at.is_none_or(|at| at >= sent);
    }

    /// The shortest of the last few, which is the one with the least jitter.
    pub fn round_trip(&self) -> Option<u32> {
        self.round_trips.iter().copied().min()
    }
}
