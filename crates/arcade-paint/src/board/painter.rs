use arcade::{
    game_kit::{CellPicker, GoalMark, Spot},
    palette::{TEXT, WELL},
    settings::Settings,
    text::Language,
};
use glam::{Vec2, vec2};
use grid_core::Pos;

use super::{
    counters::Counters,
    layout::{BoardLayout, BoardShape},
};
use crate::canvas::{Canvas, Pose, Rect};

/// One game's board as it stands now. It can be painted at any size.
pub trait Board {
    fn shape(&self, detail: Detail) -> BoardShape;

    fn paint(&self, painter: &mut BoardPainter<'_>);

    /// The picture of what a goal counts, if the game has goals.
    fn goal_picture(&self, _: &mut Canvas, _: &Settings, _: GoalMark, _: Pose) {}

    /// Which view of the place goes with the game as it stands, where no chapter decides.
    fn scenery_variant(&self) -> Option<usize> {
        None
    }

    /// Where a lost game went wrong, which the end card must leave in sight.
    fn cause_of_loss(&self) -> Option<Spot> {
        None
    }
}

/// How much of a board to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// The board alone, for a menu.
    Miniature,
    /// No pieces, so that a pause gives no time to think.
    Hidden,
}

/// All that a [`Board`] needs in order to paint itself.
pub struct BoardPainter<'a> {
    pub canvas: &'a mut Canvas,
    pub settings: &'a Settings,
    pub language: Language,
    pub counters: &'a Counters,
    /// As in [`Scenery`](super::Scenery).
    pub variant: usize,
    pub seconds: f32,
    pub layout: BoardLayout,
    pub detail: Detail,
}

impl BoardPainter<'_> {
    /// Whether things may shake, blink and fly about.
    pub fn allows_motion(&self) -> bool {
        !self.settings.reduced_motion
    }

    /// The keyboard's cursor: four corners, which leave the tile and any other mark in view.
    pub fn cursor(&mut self, picker: &CellPicker) {
        picker.cursor().into_iter().for_each(|cell| self.corners(cell));
    }

    pub fn corners(&mut self, cell: Pos) {
        let (centre, half) = (self.layout.centre(cell), self.layout.cell / 2.0);
        for (width, colour) in [(0.15, WELL), (0.075, TEXT)] {
            for corner in Rect::square(Vec2::ZERO, 2.0).corners() {
                let points = [vec2(0.5, 1.0), Vec2::ONE, vec2(1.0, 0.5)]
                    .map(|arm| centre + corner * arm * half);
                self.canvas.path(&points, width * self.layout.cell, colour);
            }
        }
    }
}
