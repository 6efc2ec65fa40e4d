//! What wins, and how far it is.

use super::Tetris;
use crate::{Ending, Goal};

impl Tetris {
    /// What wins: the level's goal, or else the rows of its mode.
    pub fn goal(&self) -> Option<Goal> {
        self.config.goal().or(self.mode().goal().map(Goal::Rows))
    }

    /// The rows still to clear, if the [`goal`](Self::goal) is one of rows.
    pub fn rows_to_go(&self) -> Option<u32> {
        match (&self.dig, self.goal()?) {
            (Some(dig), _) => Some(dig.rows_left()),
            (None, Goal::Rows(rows)) => Some(rows.saturating_sub(self.rows_cleared())),
            (None, _) => None,
        }
    }

    /// How many pieces can still be placed, if a set queue is all that there is. Those in play and
    /// in hold count.
    pub fn pieces_left(&self) -> Option<u32> {
        (!self.dealer.is_endless()).then(|| self.known_pieces().count() as u32)
    }

    /// Holds only right after a piece has locked: a game may well start in an empty well.
    pub(super) fn lock_reached_goal(&self) -> bool {
        match self.goal() {
            Some(Goal::Rows(_)) => self.rows_to_go() == Some(0),
            Some(Goal::PerfectClear) => self.board.height() == 0,
            Some(Goal::Clear(kind)) => self.statistics.clears(kind) > 0,
            None => false,
        }
    }

    pub(super) fn ending_after_last_piece(&self) -> Ending {
        if self.goal().is_some() { Ending::OutOfPieces } else { Ending::GoalReached }
    }
}
