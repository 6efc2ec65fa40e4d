use grid_core::Pos;
use match3::{Axis, Cell, Kind, Tile};

use crate::text::Phrase;

/// The picture of a topic: the tiles that make something, and the thing itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagram {
    Striped,
    Wrapped,
    Bomb,
    Combo,
    Jelly,
    Crate,
    Lock,
    Ingredient,
    Wasabi,
}

impl Diagram {
    pub fn of(topic: Phrase) -> Option<Self> {
        Some(match topic {
            Phrase::Striped => Self::Striped,
            Phrase::Wrapped => Self::Wrapped,
            Phrase::ColourBomb => Self::Bomb,
            Phrase::GuideCombos => Self::Combo,
            Phrase::Jelly => Self::Jelly,
            Phrase::Crate => Self::Crate,
            Phrase::Lock => Self::Lock,
            Phrase::Ingredients => Self::Ingredient,
            Phrase::Wasabi => Self::Wasabi,
            _ => return None,
        })
    }

    /// The tiles that make the subject, on a board of five by three.
    pub fn recipe(self) -> Vec<(Pos, Tile)> {
        let Some(kind) = Kind::new(1) else { return Vec::new() };
        let plain =
            |cells: &[(i16, i16)]| cells.iter().map(|&c| (c.into(), Tile::Plain(kind))).collect();
        match self {
            Self::Striped => plain(&[(1, 1), (2, 1), (3, 1), (4, 1)]),
            Self::Wrapped => plain(&[(2, 0), (2, 1), (2, 2), (3, 2), (4, 2)]),
            Self::Bomb => plain(&[(0, 1), (1, 1), (2, 1), (3, 1), (4, 1)]),
            Self::Combo => vec![
                (Pos::new(3, 1), Tile::Striped(kind, Axis::Row)),
                (Pos::new(4, 1), Tile::Wrapped(kind)),
            ],
            _ => Vec::new(),
        }
    }

    /// The cell that the diagram is about.
    pub fn subject(self) -> Cell {
        let mut cell = Cell::default();
        let kind = Kind::new(1);
        match self {
            Self::Striped => cell.tile = kind.map(|kind| Tile::Striped(kind, Axis::Column)),
            Self::Wrapped => cell.tile = kind.map(Tile::Wrapped),
            Self::Bomb => cell.tile = Some(Tile::Bomb),
            Self::Combo => cell.tile = kind.map(|kind| Tile::Lit { kind, radius: 1 }),
            Self::Jelly => (cell.tile, cell.jelly_layers) = (kind.map(Tile::Plain), 2),
            Self::Crate => cell.crate_layers = 2,
            Self::Lock => (cell.tile, cell.locked) = (kind.map(Tile::Plain), true),
            Self::Ingredient => (cell.tile, cell.exit) = (Some(Tile::Ingredient), true),
            Self::Wasabi => cell.wasabi = true,
        }
        cell
    }
}
