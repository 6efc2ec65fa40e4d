#[cfg(feature = "serde")]
use alloc::vec::Vec;

use grid_core::Named;

use crate::{Piece, stack::MAX_WIDTH};

/// What a settled cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Block {
    /// Part of a piece.
    Piece(Piece),
    /// Garbage, or any other cell that no piece left.
    Garbage,
}

impl Block {
    pub(super) fn letter(block: Option<Self>) -> &'static str {
        match block {
            None => ".",
            Some(Self::Garbage) => "X",
            Some(Self::Piece(piece)) => piece.name(),
        }
    }

    pub(super) fn from_symbol(symbol: &str) -> Option<Self> {
        let mut letters = symbol.chars();
        match (letters.next(), letters.next()) {
            (Some('.' | '_'), None) => None,
            (Some(letter), None) => {
                Some(Piece::from_letter(letter).map_or(Self::Garbage, Self::Piece))
            }
            _ => Some(Self::Garbage),
        }
    }
}

pub(crate) type Row = [Option<Block>; MAX_WIDTH];

pub(super) const EMPTY_ROW: Row = [None; MAX_WIDTH];

/// The blocks of a row that was cleared. With serde it is their list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FullRow(pub(crate) Row);

impl FullRow {
    /// The block of each column, from the left.
    pub fn iter(&self) -> impl Iterator<Item = Block> + Clone {
        self.0.iter().flatten().copied()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for FullRow {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Compact formats need the length first.
        serializer.collect_seq(self.iter().collect::<Vec<_>>())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for FullRow {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let blocks = Vec::<Block>::deserialize(deserializer)?;
        if blocks.len() > MAX_WIDTH {
            return Err(serde::de::Error::invalid_length(blocks.len(), &"16 blocks at most"));
        }
        Ok(Self(core::array::from_fn(|column| blocks.get(column).copied())))
    }
}
