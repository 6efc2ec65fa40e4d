//! What can be done to a draft.

use grid_core::{Grid, LevelName, Pos, Size};

use crate::input::{Mirror, Step};

#[derive(Clone, Debug)]
pub(super) enum Change<'a> {
    /// With a brush of the palette, or else with the eraser.
    Paint {
        brush: Option<usize>,
        cells: &'a [Pos],
        symmetry: Symmetry,
    },
    Flip(Mirror),
    Clear,
    /// Moves the field with this index.
    Adjust(usize, Step),
    Rename(LevelName),
}

/// Where else each stroke is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    LeftRight,
    TopBottom,
    Both,
}

impl Symmetry {
    /// Those that need no top and bottom come first.
    pub(super) const ALL: [Self; 4] = [Self::None, Self::LeftRight, Self::TopBottom, Self::Both];

    pub fn mirrors(self) -> &'static [Mirror] {
        match self {
            Self::None => &[],
            Self::LeftRight => &[Mirror::LeftRight],
            Self::TopBottom => &[Mirror::TopBottom],
            Self::Both => &[Mirror::LeftRight, Mirror::TopBottom],
        }
    }
}

pub(super) fn mirrored(pos: Pos, size: Size, mirror: Mirror) -> Pos {
    match mirror {
        Mirror::LeftRight => Pos::new(size.width as i16 - 1 - pos.x, pos.y),
        Mirror::TopBottom => Pos::new(pos.x, size.height as i16 - 1 - pos.y),
    }
}

pub(super) fn flipped<T: Clone>(cells: &Grid<T>, mirror: Mirror) -> Grid<T> {
    match mirror {
        Mirror::LeftRight => cells.mirrored(),
        Mirror::TopBottom => cells.flipped(),
    }
}
