//! A room, and the calls that its server makes.

use std::{mem, time::Duration};

use arcade_match::ContestConfig;
use grid_core::{Rng, matches::MatchConfig};

use super::{
    cost,
    output::{ConnectionId, LogLine, Output},
    person::Person,
    referee::Referee,
    roster::Roster,
};
use crate::{
    limits,
    lobby::{Lobby, MemberId},
    protocol::{Hello, Played, ToClient},
    refusal::Refusal,
    token::Token,
};

/// How many of those whom the host has removed are remembered.
const MOST_REMOVED: usize = 64;

/// After each call, carry out its [output](Self::take_output), and see when it
/// [next needs waking](Self::next_wake).
#[derive(Debug)]
pub struct Room {
    pub(super) roster: Roster,
    pub(super) setup: ContestConfig,
    /// That of the running match, or of the last until everyone has seen it end.
    pub(super) referee: Option<Referee>,
    pub(super) matches: u32,
    pub(super) seeds: Rng,
    /// The host's choice for the first match.
    pub(super) first_seed: Option<u64>,
    pub(super) most_bots: usize,
    /// The lobby as its members know it. There is none when one of them knows nothing.
    pub(super) told_lobby: Option<Lobby>,
    /// Whether the lobby may differ from that.
    pub(super) is_stirred: bool,
    /// Since when a full table has waited for somebody's Ready.
    pub(super) waits_since: Option<Duration>,
    pub(super) expires_at: Duration,
    pub(super) is_closed: bool,
    pub(super) output: Vec<Output>,
    removed: Vec<Token>,
}

impl Room {
    /// Makes the room that a hello asks for. The seed and the token must be fresh randomness.
    pub fn open(
        now: Duration,
        seed: u64,
        connection: ConnectionId,
        mut hello: Hello,
        token: Token,
    ) -> Result<Self, Refusal> {
        let setup = *hello.setup.take().ok_or(Refusal::NoSuchRoom)?;
        cost::deal(&setup, seed)?;
        let mut roster = Roster::default();
        roster.set_seats(setup.seats());
        let mut room = Self {
            roster,
            setup,
            referee: None,
            matches: 0,
            seeds: Rng::new(seed),
            first_seed: hello.seed,
            most_bots: limits::BOTS,
            told_lobby: None,
            is_stirred: true,
            waits_since: None,
            expires_at: now + limits::IDLE,
            is_closed: false,
            output: Vec::new(),
            removed: Vec::new(),
        };
        room.join(now, connection, hello, token)?;
        Ok(room)
    }

    /// Lets someone in, or back in. The token must be fresh randomness.
    pub fn join(
        &mut self,
        now: Duration,
        connection: ConnectionId,
        hello: Hello,
        token: Token,
    ) -> Result<(), Refusal> {
        let known = self.roster.people.iter().position(|person| Some(person.token) == hello.token);
        let index = match known {
            _ if hello.makes_room() => return Err(Refusal::CodeTaken),
            _ if self.is_closed => return Err(Refusal::NoSuchRoom),
            Some(index) => {
                self.say_goodbye(index, &Refusal::Replaced);
                self.hang_up(index);
                index
            }
            None if hello.token.is_some_and(|token| self.removed.contains(&token)) => {
                return Err(Refusal::Removed);
            }
            None => {
                if self.roster.people.len() >= limits::MEMBERS {
                    let absent = self.longest_absent(|_| true).ok_or(Refusal::RoomFull)?;
                    self.depart(now, absent, Duration::ZERO);
                }
                self.expires_at = now + limits::IDLE;
                self.roster.add_person(hello.profile.name, token, !self.is_playing())
            }
        };
        let is_playing = self.is_playing();
        let person = &mut self.roster.people[index];
        person.connect(now, connection);
        person.handling = hello.profile.handling;
        person.is_owed_match |= is_playing;
        let mut greeting = vec![
            ToClient::Welcome(person.member.id, person.token.to_string()),
            ToClient::Setup(Box::new(self.setup.clone())),
        ];
        if let Some(referee) = self.referee.as_mut().filter(|_| person.is_owed_match) {
            referee.come_back(now, person.member.id);
            greeting.push(ToClient::Start(referee.start.clone()));
        }
        greeting.iter().for_each(|message| self.send(index, message));
        (self.told_lobby, self.is_stirred) = (None, true);
        self.wake(now);
        Ok(())
    }

    /// Whether a message may take milliseconds, because it may bring a level or start a match.
    pub fn may_be_slow(message: &str) -> bool {
        !Played::starts(message) && !message.starts_with("{\"pong\":")
    }

    /// A message on a connection that is not, or no longer, in the room is passed over.
    pub fn receive(&mut self, now: Duration, connection: ConnectionId, message: &str) {
        if let Some(index) = self.roster.index_on(connection) {
            self.roster.people[index].heard_at = now;
            if let Err(cause) = self.hear(now, index, message) {
                self.send_away(now, index, cause);
            }
            self.wake(now);
        }
    }

    /// The connection is gone. Its member may still come back.
    pub fn disconnect(&mut self, now: Duration, connection: ConnectionId) {
        if let Some(index) = self.roster.index_on(connection) {
            self.roster.people[index].heard_at = now;
            self.hang_up(index);
            self.wake(now);
        }
    }

    /// Tells everyone what is confirmed, and that the server stops.
    pub fn stop(&mut self, now: Duration) {
        self.wake(now);
        self.close(now, &Refusal::ServerStopping);
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        mem::take(&mut self.output)
    }

    /// Whether it can be dropped, once its output is carried out.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// How many people are connected.
    pub fn players(&self) -> usize {
        self.roster.connections().count()
    }

    /// Those with which someone can come back.
    pub fn tokens(&self) -> impl Iterator<Item = Token> {
        self.roster.people.iter().map(|person| person.token)
    }

    /// How many bots play, or will.
    pub fn bots(&self) -> usize {
        self.roster.bots.len().max(self.referee.as_ref().map_or(0, Referee::bots))
    }

    /// Lets the host add bots only up to so many, within [`limits::BOTS`].
    pub fn allow_bots(&mut self, most: usize) {
        self.most_bots = most.min(limits::BOTS);
    }

    pub(super) fn is_playing(&self) -> bool {
        self.referee.as_ref().is_some_and(|referee| !referee.is_ended)
    }

    /// Whether that person has a seat in a running match, and has not resigned it.
    pub(super) fn is_contending(&self, member: MemberId) -> bool {
        self.referee.as_ref().is_some_and(|referee| referee.seat_of(member).is_some())
    }

    /// Among those who fit, have no connection and are not in a running match.
    pub(super) fn longest_absent(&self, fits: impl Fn(&Person) -> bool) -> Option<usize> {
        let absent = self.roster.people.iter().enumerate().filter(|(_, person)| {
            person.connection.is_none() && !self.is_contending(person.member.id) && fits(person)
        });
        absent.min_by_key(|(_, person)| person.heard_at).map(|(index, _)| index)
    }

    pub(super) fn send(&mut self, index: usize, message: &ToClient) {
        let connection = self.roster.people[index].connection_id();
        self.output.extend(connection.map(|id| Output::Send(id, message.write())));
    }

    pub(super) fn send_all(&mut self, message: &ToClient) {
        let text = message.write();
        self.output.extend(self.roster.connections().map(|id| Output::Send(id, text.clone())));
    }

    pub(super) fn say_goodbye(&mut self, index: usize, cause: &Refusal) {
        self.send(index, &ToClient::Goodbye(cause.clone()));
    }

    /// Closes a person's connection, and keeps the person.
    pub(super) fn hang_up(&mut self, index: usize) {
        let person = &mut self.roster.people[index];
        self.output.extend(person.connection.take().map(|it| Output::Close(it.id)));
        person.member.ready = false;
        self.referee.iter_mut().for_each(|referee| referee.let_go(person.member.id));
        self.is_stirred = true;
    }

    pub(super) fn send_away(&mut self, now: Duration, index: usize, cause: Refusal) {
        let person = &self.roster.people[index];
        let member = person.member.id;
        if cause == Refusal::Removed {
            self.removed.insert(0, person.token);
            self.removed.truncate(MOST_REMOVED);
        }
        self.say_goodbye(index, &cause);
        self.output.push(Output::Log(LogLine::SentAway { member, cause }));
        self.depart(now, index, Duration::ZERO);
    }

    /// Takes a person out for good. If that was the last, the room closes after `linger`.
    pub(super) fn depart(&mut self, now: Duration, index: usize, linger: Duration) {
        self.hang_up(index);
        let member = self.roster.remove_person(index).member.id;
        self.referee.iter_mut().for_each(|referee| referee.resign(now, member));
        if self.roster.people.is_empty() {
            self.stop_match(now);
            self.expires_at = now + linger;
        }
    }
}
