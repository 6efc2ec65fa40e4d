use core::fmt;

use crate::Kind;

/// The way that a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Axis {
    /// From side to side.
    Row,
    /// From top to bottom.
    Column,
}

/// Anything that falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Tile {
    /// An ordinary tile.
    Plain(Kind),
    /// Clears its line along this axis. Four in a line make it.
    Striped(Kind, Axis),
    /// Clears 3×3, and stays behind [`Lit`](Self::Lit). An L, a T or a + makes it.
    Wrapped(Kind),
    /// A wrapped tile between its two blasts, which only events show.
    Lit {
        /// The kind of the wrapped tile.
        kind: Kind,
        /// How far its second blast will reach: 1 is 3×3.
        radius: u8,
    },
    /// The colour bomb, which clears a whole kind and has none itself. Five in a line make it.
    Bomb,
    /// No blast harms it. It leaves at the bottom of a column.
    Ingredient,
}

impl Tile {
    /// The kind that it chains with, if it has one.
    #[inline]
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Plain(kind)
            | Self::Striped(kind, _)
            | Self::Wrapped(kind)
            | Self::Lit { kind, .. } => Some(kind),
            Self::Bomb | Self::Ingredient => None,
        }
    }

    /// Whether it goes off when it is hit.
    #[inline]
    pub const fn is_special(self) -> bool {
        !matches!(self, Self::Plain(_) | Self::Ingredient)
    }
}

/// The symbol of a level's grid, and `A%` for a lit tile.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(kind) => write!(f, "{kind}"),
            Self::Striped(kind, Axis::Row) => write!(f, "{kind}-"),
            Self::Striped(kind, Axis::Column) => write!(f, "{kind}|"),
            Self::Wrapped(kind) => write!(f, "{kind}+"),
            Self::Lit { kind, .. } => write!(f, "{kind}%"),
            Self::Bomb => f.write_str("*"),
            Self::Ingredient => f.write_str("@"),
        }
    }
}
