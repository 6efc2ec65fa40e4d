//! Key presses that wait for their move.

use grid_core::Direction;

use crate::Illegal;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnQueue {
    turns: [Direction; Self::CAPACITY],
    len: usize,
}

impl TurnQueue {
    pub(crate) const CAPACITY: usize = 8;
    pub(crate) const EMPTY: Self = Self { turns: [Direction::Up; Self::CAPACITY], len: 0 };

    /// Oldest first.
    pub(crate) fn as_slice(&self) -> &[Direction] {
        &self.turns[..self.len]
    }

    /// Adds a turn, which is judged against the one before it. Only the first is judged against
    /// the way that the snake is `facing`, and may reverse that unless the snake `has_neck`.
    pub(crate) fn push(
        &mut self,
        turn: Direction,
        facing: Direction,
        has_neck: bool,
    ) -> Result<(), Illegal> {
        let before = self.as_slice().last().copied().unwrap_or(facing);
        if turn == before {
            return Err(Illegal::Repeat);
        }
        if turn == before.opposite() && (has_neck || self.len > 0) {
            return Err(Illegal::Reversal);
        }
        *self.turns.get_mut(self.len).ok_or(Illegal::QueueFull)? = turn;
        self.len += 1;
        Ok(())
    }

    /// Drops all that wait, so that the next move goes this way.
    pub(crate) fn replace(&mut self, way: Direction, facing: Direction) {
        self.turns[0] = way;
        self.len = usize::from(way != facing);
    }

    pub(crate) fn pop(&mut self) -> Option<Direction> {
        let oldest = *self.as_slice().first()?;
        self.turns.rotate_left(1);
        self.len -= 1;
        Some(oldest)
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }
}
