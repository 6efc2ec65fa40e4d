//! The present of a match, predicted from its last confirmed tick.

use arcade_match::{Contest, ContestEvent};
use grid_core::{
    Game, Ticks,
    matches::{Match, Seat, SeatMove},
};

use crate::{
    guess::guess,
    timeline::{Phase, Stamped},
};

/// What a prediction starts from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Known<'a> {
    pub game: &'a Contest,
    /// How many ticks `game` has played.
    pub confirmed: Ticks,
    /// The moves since, as the room gave them and as it has yet to, each in the order of play.
    pub moves: [&'a [Stamped]; 2],
    /// The seats whose moves are all among them, because they are made here.
    pub own: &'a [Seat],
}

/// It stops short of a round's end or start, which are not for guessing.
#[derive(Clone, Debug)]
pub(crate) struct Forecast {
    /// After `now` ticks, and the known moves of that tick.
    game: Contest,
    now: Ticks,
    is_stale: bool,
    is_held: bool,
    /// The first tick in which it made up a move.
    first_guess: Option<Ticks>,
    /// The events since the owner last drained them, each with its tick.
    pub events: Vec<(Ticks, ContestEvent)>,
    scratch: Vec<ContestEvent>,
}

impl Forecast {
    pub fn new(start: &Contest) -> Self {
        Self {
            game: start.clone(),
            now: Ticks::ZERO,
            is_stale: false,
            is_held: false,
            first_guess: None,
            events: Vec::new(),
            scratch: Vec::new(),
        }
    }

    pub fn game(&self) -> &Contest {
        &self.game
    }

    pub fn now(&self) -> Ticks {
        self.now
    }

    /// Whether it waits for the room to confirm that a round ends or starts.
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    /// Notes that the known moves are no longer those that it was made from.
    pub fn spoil(&mut self) {
        self.is_stale = true;
    }

    /// Whether [`advance`](Self::advance) would start again from so many confirmed ticks.
    pub fn must_roll_back(&self, confirmed: Ticks) -> bool {
        self.is_stale || confirmed > self.first_guess.unwrap_or(self.now)
    }

    pub fn advance(&mut self, known: Known<'_>, to: Ticks) {
        if self.must_roll_back(known.confirmed) {
            self.go_back(known);
            self.is_stale = false;
            self.is_held = false;
            self.step(known, false);
        }
        while self.now < to && !self.is_held {
            self.step(known, true);
        }
    }

    /// Makes a move at [`now`](Self::now), and returns whether the rules allow it. If they do, the
    /// owner must add it to the known moves and advance again.
    pub fn try_move(&mut self, stamped: Stamped) -> bool {
        let phase = Phase::of(&self.game);
        let is_allowed = self.game.apply(stamped.seat_move(), &mut self.scratch).is_ok();
        if Phase::of(&self.game) != phase {
            self.scratch.clear();
            self.spoil();
        }
        self.keep_events();
        is_allowed
    }

    /// Plays on, and takes that back if it changes the phase.
    fn step(&mut self, known: Known<'_>, with_tick: bool) {
        let (before, events) = (self.now, self.events.len());
        self.play(known, with_tick);
        if Phase::of(&self.game) != Phase::of(known.game) {
            self.go_back(known);
            if with_tick {
                self.play(known, false);
            }
            while self.now < before {
                self.play(known, true);
            }
            self.events.truncate(events);
            self.is_held = true;
        }
    }

    fn go_back(&mut self, known: Known<'_>) {
        self.game.clone_from(known.game);
        self.now = known.confirmed;
        self.first_guess = None;
    }

    fn play(&mut self, known: Known<'_>, with_tick: bool) {
        if with_tick {
            for seat in Seat::all(self.game.seats()).filter(|seat| !known.own.contains(seat)) {
                if let Some(action) = guess(&self.game, seat)
                    && self.game.apply(SeatMove(seat, action), &mut self.scratch).is_ok()
                {
                    self.first_guess.get_or_insert(self.now);
                }
            }
            self.game.tick(&mut self.scratch);
            self.keep_events();
            self.now += Ticks::ONE;
        }
        // A move from before the confirmed tick was too late, and the room will put it here or so.
        let (from, to) = (if with_tick { self.now } else { Ticks::ZERO }, self.now);
        for moves in known.moves {
            let due = &moves[moves.partition_point(|stamped| stamped.tick < from)..];
            for stamped in due.iter().take_while(|stamped| stamped.tick <= to) {
                self.game.apply(stamped.seat_move(), &mut self.scratch).ok();
            }
        }
        self.keep_events();
    }

    fn keep_events(&mut self) {
        self.events.extend(self.scratch.drain(..).map(|event| (self.now, event)));
    }
}
