//! What a room does as time passes, and after every other call.

use std::{mem, time::Duration};

use grid_core::{
    GameConfig,
    matches::{Match, Seat},
};

use super::{
    cost,
    output::{LogLine, Output},
    person::Person,
    referee::Referee,
    state::Room,
};
use crate::{
    limits,
    lobby::Presence,
    protocol::{Sequel, Start, ToClient},
    refusal::Refusal,
};

impl Room {
    /// Does all that is due. It is harmless to call it early.
    pub fn wake(&mut self, now: Duration) {
        if self.is_closed {
            return;
        }
        self.drop_the_silent(now);
        self.run_match(now);
        if !self.is_playing() {
            if now >= self.expires_at {
                return self.close(now, &Refusal::Idle);
            }
            self.run_lobby(now);
        }
        self.tell_lobby(now);
        self.ping(now);
    }

    /// The moment at which to call [`wake`](Self::wake), if nothing else is called before.
    pub fn next_wake(&self) -> Duration {
        let own = match &self.referee {
            Some(referee) if !referee.is_ended => referee.next_wake(),
            _ => (self.waits_since.map(|since| since + limits::PATIENCE))
                .map_or(self.expires_at, |end| end.min(self.expires_at)),
        };
        self.roster.people.iter().map(Person::next_wake).fold(own, Duration::min)
    }

    pub(super) fn close(&mut self, now: Duration, cause: &Refusal) {
        self.stop_match(now);
        for index in 0..self.roster.people.len() {
            self.say_goodbye(index, cause);
            self.hang_up(index);
        }
        self.is_closed = true;
    }

    pub(super) fn stop_match(&mut self, now: Duration) {
        if let Some(referee) = self.referee.as_mut().filter(|referee| !referee.is_ended) {
            referee.stop();
            self.note_end(now);
            self.feed(now, false);
        }
    }

    fn drop_the_silent(&mut self, now: Duration) {
        for index in (0..self.roster.people.len()).rev() {
            let person = &self.roster.people[index];
            if now >= person.deadline() && person.connection.is_some() {
                self.hang_up(index);
            }
            if now >= self.roster.people[index].deadline() {
                self.depart(now, index, limits::DESERTED);
            }
        }
    }

    fn run_match(&mut self, now: Duration) {
        let running = self.referee.as_mut().filter(|referee| !referee.is_ended);
        let is_beat = running.map(|referee| referee.advance(now));
        if is_beat.is_some() && !self.is_playing() {
            self.note_end(now);
        }
        self.feed(now, is_beat == Some(true));
    }

    fn note_end(&mut self, now: Duration) {
        let line = self
            .referee
            .as_ref()
            .map(|referee| LogLine::MatchEnded { winner: referee.game.winner() });
        self.output.extend(line.map(Output::Log));
        (self.expires_at, self.is_stirred) = (now + limits::IDLE, true);
    }

    fn feed(&mut self, now: Duration, is_beat: bool) {
        let Some(referee) = &self.referee else { return };
        for person in &mut self.roster.people {
            let Some(connection) = &mut person.connection else { continue };
            let own = referee.seat_of(person.member.id);
            if let Some(progress) =
                connection.feed.as_mut().and_then(|it| it.next(referee, own, is_beat))
            {
                connection.told_end_at = Some(now).filter(|_| progress.sequel == Sequel::End);
                self.output.push(Output::Send(connection.id, ToClient::Progress(progress).write()));
            }
        }
    }

    fn run_lobby(&mut self, now: Duration) {
        if !self.roster.people.iter().any(|person| person.is_owed_match) {
            self.referee = None;
        }
        let since = self.waits_since.take().unwrap_or(now);
        match self.roster.holdouts() {
            None => return,
            Some(0) => self.begin_match(now),
            Some(_) if now >= since + limits::PATIENCE => self.roster.unseat_holdouts(),
            Some(_) => self.waits_since = Some(since),
        }
        self.is_stirred = true;
    }

    fn begin_match(&mut self, now: Duration) {
        let (players, mut config) = (self.roster.sitters(), self.setup.clone());
        for (seat, member) in Seat::all(players.len()).zip(&players) {
            let person = self.roster.index_of(member.id).map(|index| &self.roster.people[index]);
            let handling = person.map(|person| person.handling).unwrap_or_default();
            config.round = config.round.with_handling(seat, handling);
        }
        self.roster.change_terms();
        let seed = self.first_seed.take().unwrap_or_else(|| self.seeds.next_u64());
        // A level that can only just be dealt may fail with another seed.
        let game = match cost::deal(&config, seed) {
            Ok(game) => game,
            Err(refusal) => return self.send_all(&ToClient::Refused(refusal)),
        };
        self.matches += 1;
        let line = LogLine::MatchBegan { mode: config.mode_name(), seats: players.len() };
        self.output.push(Output::Log(line));
        let began = now.as_millis() as u64;
        let referee =
            Referee::new(Start { number: self.matches, began, config, seed, players }, game);
        self.send_all(&ToClient::Start(referee.start.clone()));
        self.referee = Some(referee);
        for person in &mut self.roster.people {
            person.is_owed_match = true;
            if let Some(connection) = &mut person.connection {
                (connection.feed, connection.told_end_at) = (None, None);
            }
        }
    }

    fn tell_lobby(&mut self, now: Duration) {
        for Person { member, connection, .. } in &mut self.roster.people {
            let presence = match &self.referee {
                _ if connection.is_none() => Presence::Away,
                Some(referee) if referee.is_stalled(now, member.id) => Presence::Stalled,
                _ => Presence::Here,
            };
            self.is_stirred |= mem::replace(&mut member.presence, presence) != presence;
        }
        if mem::take(&mut self.is_stirred) {
            let lobby = self.roster.lobby(self.is_playing());
            if self.told_lobby.as_ref() != Some(&lobby) {
                self.send_all(&ToClient::Lobby(lobby.clone()));
                self.told_lobby = Some(lobby);
            }
        }
    }

    fn ping(&mut self, now: Duration) {
        for index in 0..self.roster.people.len() {
            if self.roster.people[index].take_ping(now) {
                let trip = |person: &Person| Some((person.member.id, person.round_trip()?));
                let round_trips = self.roster.people.iter().filter_map(trip).collect();
                self.send(index, &ToClient::Ping(now.as_millis() as u64, round_trips));
            }
        }
    }
}
