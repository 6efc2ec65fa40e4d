//! Random matches, played in several ways at once which must all agree.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    Suite, Violation,
    laws::{Verdict, require},
    match_laws,
};
use crate::{
    Rng, Ticks,
    matches::{Match, MatchConfig, Seat, SeatMove},
};

/// A seat moves in one tick of so many. The cases take these in turn.
const PACES: [u32; 3] = [2, 5, 20];
/// The laws that try many moves are checked in one tick of so many.
const THOROUGH_EVERY: u32 = 32;
const MOST_TICKS_AHEAD: u32 = 3;

#[derive(Clone, Copy)]
pub(super) struct MatchOptions {
    ticks: Ticks,
    is_by_turns: bool,
    has_equal_seats: bool,
}

impl MatchOptions {
    pub(super) const DEFAULT: Self =
        Self { ticks: Ticks(600), is_by_turns: false, has_equal_seats: false };
}

impl<M: Match> Suite<M> {
    /// Plays each match of [`run_match`](Self::run_match) for up to so long, instead of 600 ticks.
    #[must_use]
    pub fn with_ticks(mut self, ticks: Ticks) -> Self {
        self.as_match.ticks = ticks;
        self
    }

    /// Allows what only a match by turns may do: to depend on the order of moves within a tick, and
    /// to end on a move.
    #[must_use]
    pub fn by_turns(mut self) -> Self {
        self.as_match.is_by_turns = true;
        self
    }

    /// Also plays each match with the players in other seats, and expects each to fare the same.
    /// That holds only where all seats start alike.
    #[must_use]
    pub fn with_equal_seats(mut self) -> Self {
        self.as_match.has_equal_seats = true;
        self
    }

    /// Checks all that [`run`](Self::run) does, and then plays random matches to check that:
    ///
    /// - rollback changes nothing: in every tick the match is saved, run ahead with other moves,
    ///   restored with `clone_from`, and must then give the same checksum and events;
    /// - the order of the seats within a tick changes nothing, and only a tick ends the match;
    /// - the status, the winner, the standings and the scores agree;
    /// - the legal steps are the seats' legal moves, and each is accepted;
    /// - a seat that is not there can do nothing;
    /// - the last seat wins when all others retire, and retiring after the end changes nothing.
    ///
    /// # Errors
    /// At the first law that is broken, or if the suite has nothing to play.
    pub fn run_match(&self) -> Result<(), Violation> {
        self.run()?;
        for config in &self.configs {
            for seed in 0..u64::from(self.cases) {
                Bout::run(self, config, seed)
                    .map_err(|law| Violation(format!("{law}\nseed {seed}, config: {config:?}")))?;
            }
        }
        Ok(())
    }
}

struct Bout<'a, M: Match> {
    suite: &'a Suite<M>,
    rng: Rng,
    pace: u32,
    /// Never cloned into.
    plain: M,
    rolled_back: M,
    saved: M,
    /// Takes the seats of each tick in another order.
    reordered: M,
    /// Has each player this many seats further on.
    reseated: M,
    seat_shift: usize,
}

impl<'a, M: Match> Bout<'a, M> {
    fn run(suite: &'a Suite<M>, config: &M::Config, seed: u64) -> Verdict {
        let plain = M::new(config, seed).map_err(|error| error.to_string())?;
        require(plain.seats() == config.seats(), "the match has other seats than its config")?;
        let mut rng = Rng::new(!seed);
        let mut bout = Self {
            suite,
            pace: PACES[seed as usize % PACES.len()],
            seat_shift: 1 + rng.index(plain.seats().saturating_sub(1)),
            rng,
            rolled_back: plain.clone(),
            saved: plain.clone(),
            reordered: plain.clone(),
            reseated: plain.clone(),
            plain,
        };
        for tick in 0..suite.as_match.ticks.0 {
            let at_tick = |law: String| format!("{law}\nin tick {tick}");
            let is_over = bout.plain.status().is_over();
            if is_over || tick % THOROUGH_EVERY == 0 {
                bout.check_thoroughly().map_err(at_tick)?;
            }
            if is_over {
                break;
            }
            bout.tick().map_err(at_tick)?;
        }
        Ok(())
    }

    fn check_thoroughly(&mut self) -> Verdict {
        match_laws::check_moves(&self.plain)?;
        match_laws::check_absent_seats(&self.plain)?;
        // A stray move may have been a resignation, which a seat cannot take back.
        let seats = Seat::all(self.plain.seats());
        let is_over = self.plain.status().is_over();
        let may_stay = |&seat: &Seat| is_over || !has_left(&self.plain, seat);
        let stayer = self.rng.choose(&Vec::from_iter(seats.filter(may_stay))).copied();
        match_laws::check_retiring(&self.plain, stayer.ok_or("retiring does nothing")?)
    }

    fn tick(&mut self) -> Verdict {
        let moves = random_moves(self.suite, &self.plain, self.pace, &mut self.rng);
        let played = play(&mut self.plain, &moves);
        self.check_rollback(&moves, &played)?;
        if !self.suite.as_match.is_by_turns {
            require(!played.has_ended_on_move, "a move ends the match before its tick does")?;
            self.check_order(&moves)?;
        }
        if self.suite.as_match.has_equal_seats {
            self.check_seating(&moves)?;
        }
        match_laws::check_result(&self.plain)?;
        (self.suite.invariant)(&self.plain)
    }

    fn check_rollback(&mut self, moves: &[M::Action], played: &Played<M::Event>) -> Verdict {
        self.saved.clone_from(&self.rolled_back);
        for _ in 0..=self.rng.below(MOST_TICKS_AHEAD) {
            let guessed = random_moves(self.suite, &self.rolled_back, self.pace, &mut self.rng);
            play(&mut self.rolled_back, &guessed);
        }
        self.rolled_back.clone_from(&self.saved);
        let replayed = play(&mut self.rolled_back, moves);
        let is_same = self.rolled_back.checksum() == self.plain.checksum();
        require(is_same, "rollback gives another state")?;
        require(replayed.events == played.events, "rollback gives other events")
    }

    fn check_order(&mut self, moves: &[M::Action]) -> Verdict {
        let mut ranks = Vec::from_iter(0..self.plain.seats());
        self.rng.shuffle(&mut ranks);
        let mut moves = moves.to_vec();
        moves.sort_by_key(|SeatMove(seat, _)| ranks.get(seat.index()));
        play(&mut self.reordered, &moves);
        let fares = |game: &M| (game.checksum(), game.standings());
        let is_same = fares(&self.reordered) == fares(&self.plain);
        require(is_same, "the order of seats within a tick matters")
    }

    fn check_seating(&mut self, moves: &[M::Action]) -> Verdict {
        let (seats, shift) = (self.plain.seats(), self.seat_shift);
        let moved = |seat: Seat| match seat.index() {
            index if index < seats => Seat(((index + shift) % seats) as u8),
            _ => seat,
        };
        let moves = Vec::from_iter(moves.iter().map(|&SeatMove(by, it)| SeatMove(moved(by), it)));
        play(&mut self.reseated, &moves);
        let fares = |game: &M, seat: Seat| {
            let place = game.standings().places().get(seat.index()).copied();
            (game.status(), game.is_playing(seat), game.score_of(seat), place)
        };
        let is_same = |seat| fares(&self.plain, seat) == fares(&self.reseated, moved(seat));
        require(Seat::all(seats).all(is_same), "a player fares differently in another seat")
    }
}

fn has_left<M: Match>(game: &M, seat: Seat) -> bool {
    let mut retired = game.clone();
    retired.retire(seat, &mut ());
    !game.is_playing(seat) && retired.checksum() == game.checksum()
}

fn random_moves<M: Match>(suite: &Suite<M>, game: &M, pace: u32, rng: &mut Rng) -> Vec<M::Action> {
    let mut moves = Vec::new();
    for seat in Seat::all(game.seats()) {
        if rng.below(pace) == 0 {
            let legal = match_laws::moves_of(game, seat);
            moves.extend(rng.choose(&legal).map(|&chosen| SeatMove(seat, chosen)));
        }
        if let Some(stray) = suite.stray_action.filter(|_| rng.below(pace) == 0) {
            moves.push(stray(game, rng));
        }
    }
    moves
}

struct Played<E> {
    events: Vec<E>,
    has_ended_on_move: bool,
}

/// Makes those of the moves that are accepted, and lets a tick pass.
fn play<M: Match>(game: &mut M, moves: &[M::Action]) -> Played<M::Event> {
    let mut events = Vec::new();
    moves.iter().for_each(|&action| drop(game.apply(action, &mut events)));
    let has_ended_on_move = game.status().is_over();
    game.tick(&mut events);
    Played { events, has_ended_on_move }
}
