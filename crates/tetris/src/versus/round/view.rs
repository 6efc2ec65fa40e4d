//! All that a screen shows of a round.

use grid_core::{Ticks, matches::Seat};

use super::Versus;
use crate::{
    Tetris,
    versus::{Attack, AttackTable, Tally, Timings},
};

impl Versus {
    /// A seat's own game, if there is such a seat.
    pub fn board(&self, seat: Seat) -> Option<&Tetris> {
        self.players.get(seat.index()).map(|player| &player.game)
    }

    /// Every seat's own game, in their order.
    pub fn boards(&self) -> impl DoubleEndedIterator<Item = &Tetris> + ExactSizeIterator + Clone {
        self.players.iter().map(|player| &player.game)
    }

    /// How many rows wait to rise in a seat's well. [`Tetris::waiting_garbage`] has them by attack.
    pub fn meter(&self, seat: Seat) -> u32 {
        self.board(seat).map_or(0, Tetris::waiting_rows)
    }

    /// The attacks on their way, the first to arrive first. They stand still after the round.
    pub fn travelling(&self) -> &[Attack] {
        &self.travelling
    }

    /// How far an attack has come, from 0 to 1.
    ///
    /// `tick_fraction` is [`TickAccumulator::fraction`](crate::TickAccumulator::fraction), or 0.
    pub fn progress(&self, attack: Attack, tick_fraction: f32) -> f32 {
        let left = (attack.arrives - self.clock).0 as f32 - tick_fraction;
        (1.0 - left / self.timings.travel.0 as f32).clamp(0.0, 1.0)
    }

    /// Who gets a seat's next attack, while it can make one.
    pub fn target(&self, seat: Seat) -> Option<Seat> {
        self.check_turn(seat).ok().and_then(|()| self.next_target(seat))
    }

    /// How long a seat must wait after it has placed a whole piece. It may only release keys then.
    pub fn wait(&self, seat: Seat) -> Ticks {
        self.players.get(seat.index()).map_or(Ticks::ZERO, |player| player.wait)
    }

    /// A seat's rows of garbage so far.
    pub fn tally(&self, seat: Seat) -> Tally {
        self.players.get(seat.index()).map(|player| player.tally).unwrap_or_default()
    }

    /// The time since the round began.
    pub const fn now(&self) -> Ticks {
        self.clock
    }

    /// How many rows more than the table says each clear sends by now.
    pub fn growth(&self) -> u32 {
        self.timings.growth_at(self.clock)
    }

    /// What each clear sends.
    pub const fn attack_table(&self) -> AttackTable {
        self.table
    }

    /// How long things take.
    pub const fn timings(&self) -> Timings {
        self.timings
    }
}
