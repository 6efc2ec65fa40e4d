//! The whole game: a board with a clock, a score, hints, shuffles and stages.

mod action;
mod event;
mod race;
mod restart;
mod rules;
mod streak;

use alloc::sync::Arc;

pub use action::{Action, Illegal};
pub use event::{Ending, Event, ShuffleCause};
use grid_core::{Game, Rng, Stars, Status, Ticks};
pub use streak::{Streak, StreakEnd};

use crate::{Board, Config, Pair, Path, Shift, Solver, config::Layout, deal::Dealer};

/// A game of Onet. Play it through [`Game`].
///
/// `clone_from` allocates nothing between games of one config.
#[derive(Debug)]
pub struct Onet {
    config: Arc<Config>,
    layout: Arc<Layout>,
    board: Board,
    dealer: Dealer,
    rng: Rng,
    stage: u8,
    time_left: Option<Ticks>,
    score: u64,
    pairs_removed: u64,
    streak: Option<Streak>,
    longest_streak: u32,
    hint: Option<Path>,
    hints_used: u32,
    shuffles_used: u32,
    ending: Option<Ending>,
}

impl Clone for Onet {
    fn clone(&self) -> Self {
        Self {
            config: self.config.clone(),
            layout: self.layout.clone(),
            board: self.board.clone(),
            dealer: self.dealer.clone(),
            rng: self.rng.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.config.clone_from(&source.config);
        self.layout.clone_from(&source.layout);
        self.board.clone_from(&source.board);
        self.dealer.clone_from(&source.dealer);
        self.rng.clone_from(&source.rng);
        // With no `..`, a new field cannot be forgotten here.
        Self {
            config: _,
            layout: _,
            board: _,
            dealer: _,
            rng: _,
            stage: self.stage,
            time_left: self.time_left,
            score: self.score,
            pairs_removed: self.pairs_removed,
            streak: self.streak,
            longest_streak: self.longest_streak,
            hint: self.hint,
            hints_used: self.hints_used,
            shuffles_used: self.shuffles_used,
            ending: self.ending,
        } = *source;
    }
}

impl Onet {
    /// The most shuffles that a player can ask for where the config sets no limit. It bounds the
    /// work of checking a stranger's replay.
    pub const MAX_SHUFFLES: u32 = 1_000;
    /// The solver's budget for a hint.
    const HINT_NODES: u64 = 2_000;
    /// A win with at least this part of the clock left is a quick one: a third.
    const QUICK_WIN_DIVISOR: u32 = 3;

    /// The settings that the game started from.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The tiles as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The tiles that every stage has, before they are dealt.
    pub(crate) fn undealt_board(&self) -> &Board {
        &self.layout.board
    }

    /// The number of tiles on the board.
    pub fn tiles_left(&self) -> u32 {
        self.board.tiles_left()
    }

    /// The shift in force.
    pub fn shift(&self) -> Shift {
        match self.stage {
            1 => self.config.shift(),
            later => self.config.later_shifts()[usize::from(later) - 2],
        }
    }

    /// The stage being played, from 1.
    pub fn stage(&self) -> u8 {
        self.stage
    }

    /// The number of stages.
    pub fn stages(&self) -> u8 {
        self.config.later_shifts().len() as u8 + 1
    }

    /// The time left in this stage, if there is a clock. It is never more than the limit.
    pub fn time_left(&self) -> Option<Ticks> {
        self.time_left
    }

    /// The time that each stage starts with, if there is a clock.
    pub fn time_limit(&self) -> Option<Ticks> {
        self.config.seconds().map(|seconds| Ticks::from_secs(seconds.into()))
    }

    /// The streak now running. There is none unless [`Config::streak`] is on, or once the game is
    /// over.
    pub fn streak(&self) -> Option<Streak> {
        self.streak
    }

    /// The most pairs that a streak of this game has had.
    pub fn longest_streak(&self) -> u32 {
        self.longest_streak
    }

    /// The hints that remain, if they are limited.
    pub fn hints_left(&self) -> Option<u32> {
        self.config.hints().map(|limit| u32::from(limit) - self.hints_used)
    }

    /// The hints spent so far.
    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }

    /// The shuffles that remain, if they are limited.
    pub fn shuffles_left(&self) -> Option<u32> {
        self.config.shuffles().map(|limit| u32::from(limit) - self.shuffles_used)
    }

    /// The shuffles spent so far. Free reshuffles are not among them.
    pub fn shuffles_used(&self) -> u32 {
        self.shuffles_used
    }

    /// The hint now showing. It goes when the board changes.
    pub fn hint(&self) -> Option<Path> {
        self.hint
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// One star for a win, one more for spending no hint or shuffle, and one more for having a
    /// third of the clock left, or no clock.
    pub fn stars(&self) -> Stars {
        let unaided = self.hints_used == 0 && self.shuffles_used == 0;
        let clock = self.time_left.zip(self.time_limit());
        let quick = clock.is_none_or(|(left, limit)| left.0 * Self::QUICK_WIN_DIVISOR >= limit.0);
        match (self.status(), unaided, quick) {
            (Status::Won, true, true) => Stars::Three,
            (Status::Won, false, false) => Stars::One,
            (Status::Won, ..) => Stars::Two,
            _ => Stars::None,
        }
    }

    /// The rest of the solution that came with the last deal or reshuffle, as long as play has
    /// followed it. A player cannot see this, so a fair bot does not look.
    pub fn solution(&self) -> Option<&[Pair]> {
        Some(self.dealer.solution()).filter(|rest| !rest.is_empty())
    }

    /// A pair for [`Action::Hint`], unless the game is over.
    ///
    /// It is the hint now showing, or else one that keeps the board winnable if a short search,
    /// which fits within a frame, finds such a pair. Asking costs the player nothing.
    pub fn suggest_pair(&self) -> Option<Pair> {
        if self.ending.is_some() {
            return None;
        }
        let searched = || {
            let mut solver = Solver::new(&self.board, self.shift());
            solver.run(Self::HINT_NODES);
            solver.best_line().first().copied()
        };
        self.hint
            .map(|path| path.ends())
            .or_else(|| self.dealer.solution().first().copied())
            .or_else(searched)
            .or_else(|| self.board.any_pair())
    }
}
