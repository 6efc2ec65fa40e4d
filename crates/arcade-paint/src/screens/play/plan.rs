//! What stands round a board, and where it goes.

use arcade::{Legend, game_kit::Stat};

use crate::{
    board::{BoardLayout, BoardShape},
    canvas::Rect,
};

/// The space between neighbours, which is small so that the board can be large.
pub const SPACE: f32 = 4.0;

/// What needs room. The board's place depends on nothing here that changes with the moves.
pub struct Contents<'a> {
    pub shape: BoardShape,
    /// Its figures keep their place from level to level, rather than hug the board.
    pub is_level: bool,
    /// The first dominates.
    pub figures: Vec<Stat>,
    pub has_meter: bool,
    pub buttons: Vec<&'a Legend>,
    pub has_touch_pad: bool,
    pub goal: &'a str,
    /// The lines of the legend that no button stands for.
    pub keys: Vec<&'a Legend>,
}

impl Contents<'_> {
    /// All but the one that dominates.
    pub fn lesser_figures(&self) -> &[Stat] {
        self.figures.get(1..).unwrap_or_default()
    }
}

pub struct Plan {
    pub board: BoardLayout,
    /// Whether the figures stand one under another.
    pub is_column: bool,
    pub lead: Rect,
    /// It holds the heading, the lesser figures and the meter.
    pub panel: Rect,
    pub buttons: Vec<Rect>,
    /// For the left thumb and for the right.
    pub touch_pad: Option<[Rect; 2]>,
    /// The goal and the keys are shown as far as they fit in this.
    pub legend: Rect,
    /// For words that come and go. It may cover the panel or the legend, but never a cell, the lead
    /// figure or a button.
    pub callout: Rect,
}
