use core::fmt;

use grid_core::Checksum;

use crate::{Axis, Kind, Tile};

/// All that there is to draw in one cell of a [`View`](crate::View).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// Whether it is no part of the board. Tiles fall past a hole.
    pub hole: bool,
    /// The tile. A hole, a crate or wasabi has none, nor has a cell that no tile can fall into.
    pub tile: Option<Tile>,
    /// Whether the tile is locked: it makes chains, but neither swaps nor falls.
    pub locked: bool,
    /// The layers of the crate that fills it, up to [`MAX_CRATE_LAYERS`](Self::MAX_CRATE_LAYERS).
    pub crate_layers: u8,
    /// The layers of jelly under it, up to [`MAX_JELLY_LAYERS`](Self::MAX_JELLY_LAYERS).
    pub jelly_layers: u8,
    /// Whether an ingredient leaves the board here. Levels with no ingredient have no exit.
    pub exit: bool,
    /// Whether wasabi fills it. That takes [`Config::with_wasabi`](crate::Config::with_wasabi).
    pub wasabi: bool,
}

impl Cell {
    /// The thickest crate.
    pub const MAX_CRATE_LAYERS: u8 = 3;
    /// The thickest jelly.
    pub const MAX_JELLY_LAYERS: u8 = 2;

    /// Exits follow from the rest, and no tile is lit between moves.
    pub(crate) fn add_to(self, sum: &mut Checksum) {
        let form = match self.tile {
            None if self.wasabi => 8,
            None => u8::from(self.hole),
            Some(Tile::Plain(_)) => 2,
            Some(Tile::Striped(_, Axis::Row)) => 3,
            Some(Tile::Striped(_, Axis::Column)) => 4,
            Some(Tile::Wrapped(_) | Tile::Lit { .. }) => 5,
            Some(Tile::Bomb) => 6,
            Some(Tile::Ingredient) => 7,
        };
        let kind = self.tile.and_then(Tile::kind).map_or(0, Kind::get);
        sum.bytes(&[form, kind, self.locked.into(), self.crate_layers, self.jelly_layers]);
    }
}

/// The symbol of a level's grid.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tile {
            Some(tile) => tile.fmt(f)?,
            None if self.hole => f.write_str(".")?,
            None if self.wasabi => f.write_str("W")?,
            None if self.crate_layers == 0 => f.write_str("_")?,
            None => {}
        }
        let marks = [("#", self.crate_layers), ("!", self.locked.into()), ("~", self.jelly_layers)];
        marks.into_iter().try_for_each(|(mark, count)| f.write_str(&mark.repeat(count.into())))
    }
}
