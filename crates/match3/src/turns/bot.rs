use grid_core::{
    Game, Ticks,
    matches::{Match, Seat, SeatBot, Skill},
};

use super::Turns;
use crate::{
    Action,
    opponent::{Thinker, Trial},
};

/// About what a good swap scores, and so what one more is worth.
const SWAP_WORTH: f64 = 300.0;
/// No trial plays more swaps, however many specials they make.
const MOST_SWAPS_AHEAD: u32 = 10;
/// The others have nothing to do but watch, so it takes no longer than this over a swap.
const LONGEST_THOUGHT: Ticks = Ticks(150);

/// A player of some [`Skill`] in a match by turns. It never sees the real refills.
///
/// `easy`, `normal` and `hard` overlook swaps and misjudge cascades, each less than the one before.
/// `hard` plans its whole turn, and only `best` minds what it leaves for the next player.
#[derive(Clone, Debug)]
pub struct TurnsBot {
    thinker: Thinker,
    /// How many players' turns it plays out in its mind, its own first.
    turns_ahead: u32,
}

impl TurnsBot {
    /// A bot whose choices follow from `seed`. They are unrelated to a game with the same seed.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let turns_ahead = match skill {
            Skill::Easy | Skill::Normal | Skill::Random => 0,
            Skill::Hard => 1,
            _ => 2,
        };
        Self { thinker: Thinker::new(skill, seed), turns_ahead }
    }
}

impl SeatBot<Turns> for TurnsBot {
    fn choose(&mut self, game: &Turns, seat: Seat) -> Option<Action> {
        game.check_mover(seat).ok()?;
        let share = game.time_left().map(|left| Ticks(left.0 / (u32::from(game.swaps_left()) + 1)));
        let time_allowed = share.unwrap_or(LONGEST_THOUGHT).min(LONGEST_THOUGHT);
        let turns_ahead = self.turns_ahead;
        self.thinker.think(game.board(), time_allowed, |swap, seed| {
            let mut trial = game.clone();
            trial.reseed(seed);
            trial.swap(swap, &mut ()).ok()?;
            play_on(&mut trial, turns_ahead);
            Some(Trial { value: lead(&trial, seat), tiles_cleared: trial.board.tiles_cleared() })
        })
    }
}

/// Takes the board's hints until so many players have had their go.
fn play_on(game: &mut Turns, mut players: u32) {
    for _ in 0..MOST_SWAPS_AHEAD {
        if players > 0 && game.swaps_left == 0 {
            let mover = game.turn();
            game.pass_turn(&mut ());
            players -= u32::from(game.turn() != mover);
        }
        let hint = (players > 0 && !game.status.is_over()).then(|| game.board.suggest());
        if hint.flatten().is_none_or(|swap| game.swap(swap, &mut ()).is_err()) {
            return;
        }
    }
}

/// A seat's points less the others' average, counting the swaps left in this turn as points.
fn lead(game: &Turns, own: Seat) -> f64 {
    let points = |seat| {
        let swaps = if seat == game.turn() { game.swaps_left } else { 0 };
        game.score_of(seat) as f64 + f64::from(swaps) * SWAP_WORTH
    };
    let others: f64 = Seat::all(game.seats()).filter(|&seat| seat != own).map(points).sum();
    points(own) - others / (game.seats() - 1) as f64
}
