//! What is shown of a pair, and of the end of a board.

use std::time::Duration;

use grid_core::Pos;
use onet_path::{Board, Ending, Kind, Onet, Path, Streak};

use super::{obstruction::Obstruction, streak::loudness_of};
use crate::game_kit::{Loudness, Timed, ms};

const LINK: Duration = ms(850);
const FINALE: Duration = ms(1300);

/// A pair that is vanishing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub path: Path,
    pub kind: Kind,
    pub points: u32,
    /// The nearest cell that stays empty once the tiles have slid, if there is one.
    pub points_at: Option<Pos>,
    /// It rises with the streak.
    pub loudness: Loudness,
}

impl Link {
    /// `game` is as the pair left it.
    pub(super) fn timed(game: &Onet, path: Path, kind: Kind, points: u32) -> Timed<Self> {
        let points_at = nearest_empty(game.board(), path.ends().1);
        let loudness = loudness_of(game.streak().map_or(1, Streak::multiplier));
        Timed::new(Self { path, kind, points, points_at, loudness }, LINK)
    }
}

fn nearest_empty(board: &Board, to: Pos) -> Option<Pos> {
    let is_empty = |&cell: &Pos| board.get(cell).is_none() && !board.is_stone(cell);
    board.size().positions().filter(is_empty).min_by_key(|cell| cell.distance(to))
}

/// How a board ended. Play waits while it is shown, and the last board's stays on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finale {
    /// A further stage follows.
    StageCleared,
    Won,
    OutOfTime,
    /// No pair is left. Two twins show why.
    Stuck(Option<Obstruction>),
}

impl Finale {
    /// `None` while the game goes on.
    pub(super) fn of(game: &Onet) -> Option<Self> {
        game.ending().map(|ending| match ending {
            Ending::Cleared => Self::Won,
            Ending::OutOfTime => Self::OutOfTime,
            _ => Self::Stuck(Obstruction::on_dead_board(game.board())),
        })
    }

    pub(super) fn timed(self) -> Timed<Self> {
        Timed::new(self, FINALE)
    }

    /// As it stands once it has been shown.
    pub(super) fn settled(self) -> Timed<Self> {
        Timed::new(self, Duration::ZERO)
    }

    pub fn is_loss(&self) -> bool {
        matches!(self, Self::OutOfTime | Self::Stuck(_))
    }
}
