//! The room's own run of a match, which alone counts.

use std::time::Duration;

use arcade_match::{AnyMove, Contest, ContestMove};
use grid_core::{Game, Ticks, matches::Seat};

use super::{
    bots::Bots,
    place::{BEAT, Place},
};
use crate::{
    forecast::Known,
    limits,
    lobby::MemberId,
    protocol::{Played, Start},
    refusal::Refusal,
    timeline::{Stamped, ticks_in},
};

/// The ticks for which bots are asked at a time.
const BOTS_BEAT: Ticks = Ticks(2);

/// It keeps no `Session`, whose copies for undo would be most of a room's memory.
#[derive(Debug)]
pub(super) struct Referee {
    pub start: Box<Start>,
    pub game: Contest,
    /// How many ticks `game` has played.
    pub confirmed: Ticks,
    /// Every move, in the order in which it came.
    pub log: Vec<Stamped>,
    pub is_ended: bool,
    /// The moves of the ticks that are not confirmed, in the order of play.
    pending: Vec<Stamped>,
    /// The people who have not resigned.
    places: Vec<Place>,
    bots: Option<Bots>,
    next_beat: Ticks,
}

impl Referee {
    pub fn new(start: Start, game: Contest) -> Self {
        let seated = Seat::all(start.players.len()).zip(&start.players);
        let people = seated.filter(|(_, member)| member.bot.is_none());
        Self {
            places: people.map(|(seat, member)| Place::new(seat, member.id)).collect(),
            bots: Bots::of(&start, &game),
            start: Box::new(start),
            game,
            confirmed: Ticks::ZERO,
            log: Vec::new(),
            is_ended: false,
            pending: Vec::new(),
            next_beat: BEAT,
        }
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        self.place_of(member).map(|index| self.places[index].seat)
    }

    pub fn is_stalled(&self, now: Duration, member: MemberId) -> bool {
        self.place_of(member).is_some_and(|index| self.places[index].is_stalled(self.clock(now)))
    }

    pub fn bots(&self) -> usize {
        self.bots.as_ref().map_or(0, Bots::count)
    }

    pub fn next_wake(&self) -> Duration {
        let bots = self.bots.as_ref().map(|bots| bots.next + BOTS_BEAT - Ticks::ONE);
        let tick = bots.map_or(self.next_beat, |tick| tick.min(self.next_beat));
        let millis = (u64::from(tick) * 1000).div_ceil(Ticks::PER_SECOND.into());
        Duration::from_millis(self.start.began + millis)
    }

    /// Takes a member's moves. Those of anyone with no seat are passed over.
    pub fn take(&mut self, now: Duration, member: MemberId, played: Played) -> Result<(), Refusal> {
        let clock = self.clock(now);
        for (wanted, action) in played.moves {
            let Some(index) = self.place_of(member) else { break };
            let place = &mut self.places[index];
            if !place.allowance.spend(now, 1) {
                return Err(Refusal::TooFast);
            }
            let (seat, tick) = (place.seat, place.stamp(wanted, action, self.confirmed, clock));
            self.announce(Stamped { tick, seat, action });
            if action == ContestMove::Resign {
                self.places.remove(index);
            }
        }
        if let Some(index) = self.place_of(member) {
            self.places[index].promise(played.promise, clock);
        }
        Ok(())
    }

    /// Lets go of any keys that the member may hold.
    pub fn let_go(&mut self, member: MemberId) {
        if let Some(index) = self.place_of(member)
            && self.places[index].let_go()
        {
            let place = &mut self.places[index];
            let (seat, tick) = (place.seat, place.next_tick(self.confirmed));
            let action = ContestMove::Play(AnyMove::Tetris(tetris::Action::ReleaseAll));
            self.announce(Stamped { tick, seat, action });
        }
    }

    pub fn come_back(&mut self, now: Duration, member: MemberId) {
        let clock = self.clock(now);
        if let Some(index) = self.place_of(member) {
            self.places[index].come_back(clock);
        }
    }

    /// The member resigns, after everything that has happened by now.
    pub fn resign(&mut self, now: Duration, member: MemberId) {
        if let Some(index) = self.place_of(member) {
            let mut place = self.places.remove(index);
            let tick = place.next_tick(self.clock(now) + Ticks::ONE);
            self.announce(Stamped { tick, seat: place.seat, action: ContestMove::Resign });
        }
    }

    /// Ends the match as it stands.
    pub fn stop(&mut self) {
        self.is_ended = true;
        self.places.clear();
        self.bots = None;
    }

    /// Confirms what can be confirmed. Returns whether a beat has passed.
    pub fn advance(&mut self, now: Duration) -> bool {
        let clock = self.clock(now);
        let is_beat = clock >= self.next_beat;
        if is_beat {
            self.next_beat = clock + BEAT;
            self.watch_places(now, clock);
        }
        self.ask_bots(clock);
        let promised = self.places.iter().filter_map(|place| place.holds_up(clock));
        self.confirm(promised.fold(clock.min(limits::MATCH_TICKS), Ticks::min));
        let is_too_long =
            self.confirmed == limits::MATCH_TICKS || self.log.len() >= limits::MATCH_MOVES;
        if self.game.status().is_over() || is_too_long {
            self.stop();
        }
        is_beat
    }

    fn watch_places(&mut self, now: Duration, clock: Ticks) {
        for index in (0..self.places.len()).rev() {
            let place = &mut self.places[index];
            let member = place.member;
            if place.must_resign(&self.game, clock) {
                self.resign(now, member);
            } else if place.is_silent(clock) {
                self.let_go(member);
            }
        }
    }

    fn ask_bots(&mut self, clock: Ticks) {
        while let Some(bots) = &mut self.bots {
            let moves = [self.pending.as_slice(), &[]];
            let known = Known { game: &self.game, confirmed: self.confirmed, moves, own: &[] };
            let Some(moves) = bots.play(known, clock) else { break };
            moves.into_iter().for_each(|stamped| self.record(stamped));
        }
    }

    fn confirm(&mut self, until: Ticks) {
        let mut done = 0;
        while self.confirmed < until && !self.game.status().is_over() {
            while let Some(stamped) = self.pending.get(done).filter(|it| it.tick == self.confirmed)
            {
                if self.game.apply(stamped.seat_move(), &mut ()).is_ok()
                    && let Some(place) = self.places.iter_mut().find(|it| it.seat == stamped.seat)
                {
                    place.note_move(stamped.tick);
                }
                done += 1;
            }
            self.game.tick(&mut ());
            self.confirmed += Ticks::ONE;
        }
        self.pending.drain(..done);
    }

    /// Records a move that the bots have not reckoned with.
    fn announce(&mut self, stamped: Stamped) {
        self.record(stamped);
        self.bots.iter_mut().for_each(|bots| bots.forecast.spoil());
    }

    fn record(&mut self, stamped: Stamped) {
        self.log.push(stamped);
        stamped.insert_in(&mut self.pending);
    }

    fn place_of(&self, member: MemberId) -> Option<usize> {
        self.places.iter().position(|place| place.member == member)
    }

    fn clock(&self, now: Duration) -> Ticks {
        ticks_in(now.saturating_sub(Duration::from_millis(self.start.began)))
    }
}
