//! Why a pick came to nothing.

use std::time::Duration;

use grid_core::Pos;
use onet_path::{Board, Pair};

use super::obstruction::Obstruction;
use crate::game_kit::{Timed, ms};

const SHAKE: Duration = ms(400);
/// Long enough to follow the way with the eye. Play does not wait for it.
const EXPLANATION: Duration = ms(1200);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The animals differ.
    Unlike(Pair),
    Blocked(Obstruction),
    /// A stone cannot be picked up.
    Stone(Pos),
}

impl Refusal {
    /// `None` if the two tiles do pair.
    pub(super) fn of_pair(board: &Board, (a, b): Pair) -> Option<Self> {
        if board.get(a) == board.get(b) {
            Obstruction::between(board, (a, b)).map(Self::Blocked)
        } else {
            Some(Self::Unlike((a, b)))
        }
    }

    pub(super) fn timed(self) -> Timed<Self> {
        let life = if matches!(self, Self::Blocked(_)) { EXPLANATION } else { SHAKE };
        Timed::new(self, life)
    }

    /// Whether the player picked this cell.
    pub fn was_picked(&self, cell: Pos) -> bool {
        match *self {
            Self::Unlike((a, b)) | Self::Blocked(Obstruction { twins: (a, b), .. }) => {
                cell == a || cell == b
            }
            Self::Stone(stone) => cell == stone,
        }
    }

    pub(super) fn obstruction(&self) -> Option<&Obstruction> {
        if let Self::Blocked(obstruction) = self { Some(obstruction) } else { None }
    }
}
