//! The buttons of the level editor.

use super::step::Step;

/// What the editor's panel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Paint,
    Board,
    Goals,
    Test,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Paint, Self::Board, Self::Goals, Self::Test];
}

/// Which two sides of a board change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    LeftRight,
    TopBottom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Name,
    Undo,
    Redo,
    Share,
    Play,
    Tab(Tab),
    /// Turns a panel that has more than it has room for.
    Page(Step),
    /// By its place in the palette.
    Brush(usize),
    /// Chooses the next way of mirroring each stroke.
    Symmetry,
    /// Shows the next part of a large board by itself, and at last the whole again.
    Zoom,
    /// An arrow of a field, by its place among those of all tabs.
    Field(usize, Step),
    Flip(Mirror),
    Clear,
    /// Takes the limits and the stars that the test proposes.
    Apply,
}
