//! Two specials that are swapped with each other.

use match3::Tile;

use crate::{game_kit::Loudness, text::Phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pairing {
    TwoStriped,
    StripedAndWrapped,
    TwoWrapped,
    BombAndStriped,
    BombAndWrapped,
    TwoBombs,
}

impl Pairing {
    pub(super) fn of(a: Tile, b: Tile) -> Option<Self> {
        use Tile::{Bomb, Striped, Wrapped};
        Some(match (a, b) {
            (Striped(..), Striped(..)) => Self::TwoStriped,
            (Striped(..), Wrapped(_)) | (Wrapped(_), Striped(..)) => Self::StripedAndWrapped,
            (Wrapped(_), Wrapped(_)) => Self::TwoWrapped,
            (Bomb, Striped(..)) | (Striped(..), Bomb) => Self::BombAndStriped,
            (Bomb, Wrapped(_)) | (Wrapped(_), Bomb) => Self::BombAndWrapped,
            (Bomb, Bomb) => Self::TwoBombs,
            _ => return None,
        })
    }

    pub(super) fn name(self) -> Phrase {
        match self {
            Self::TwoStriped => Phrase::SushiTwoStriped,
            Self::StripedAndWrapped => Phrase::SushiStripedAndWrapped,
            Self::TwoWrapped => Phrase::SushiTwoWrapped,
            Self::BombAndStriped => Phrase::SushiBombAndStriped,
            Self::BombAndWrapped => Phrase::SushiBombAndWrapped,
            Self::TwoBombs => Phrase::SushiTwoBombs,
        }
    }

    pub(super) fn loudness(self) -> Loudness {
        match self {
            Self::TwoStriped | Self::StripedAndWrapped | Self::TwoWrapped => Loudness::Great,
            Self::BombAndStriped | Self::BombAndWrapped | Self::TwoBombs => Loudness::Superb,
        }
    }
}
