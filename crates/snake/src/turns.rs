//! Key presses that wait for their move.

use grid_core::Direction;

use crate::Illegal;

#[derive(Clone, Debug)]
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

    pub(crate) fn push(&mut self, turn: Direction) -> Result<(), Illegal> {
        *self.turns.get_mut(self.len).ok_or(Illegal::QueueFull)? = turn;
        self.len += 1;
        Ok(())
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
