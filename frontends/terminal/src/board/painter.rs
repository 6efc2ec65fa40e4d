//! What each game's painter must do, and the parts of a board that are the same for all.

use arcade::{
    game_kit::{GoalMark, Stat},
    palette::{RAISED, WALL, WELL},
};
use grid_core::Size;

use super::tile::Face;
use crate::paint::{Area, Canvas, CellGrid, Extent, Ink, Theme, Zoom};

/// Draws one game's board.
pub trait Board {
    fn size(&self) -> Size;

    /// The sizes at which it can be played, largest first. There is at least one.
    fn zooms(&self, theme: Theme) -> &'static [Zoom];

    /// A size for the menus, which may be too small to play at.
    fn miniature(&self) -> Zoom;

    /// The columns that it needs on each side of its frame.
    fn side_width(&self, _zoom: Zoom) -> i32 {
        0
    }

    /// Draws the cells, and whatever belongs on the frame.
    fn draw(&self, canvas: &mut Canvas, grid: CellGrid);

    /// Draws in the columns that [`Self::side_width`] asked for.
    fn draw_sides(&self, _canvas: &mut Canvas, _grid: CellGrid) {}

    /// Draws what matters most of both sides on the right alone, where boards stand close together.
    fn draw_right_side(&self, _canvas: &mut Canvas, _grid: CellGrid) {}

    /// The tile that stands for what a goal counts.
    fn goal_face(&self, _mark: GoalMark, _theme: Theme) -> Option<Face> {
        None
    }

    /// All that it takes, with its frame and sides.
    fn extent(&self, zoom: Zoom) -> Extent {
        zoom.extent(self.size()).plus(2 + 2 * self.side_width(zoom), 2)
    }
}

/// The empty board.
pub fn draw_frame(canvas: &mut Canvas, grid: CellGrid) {
    canvas.fill(grid.area, WELL);
    canvas.border(grid.frame(), Ink::of(WALL));
}

/// Hides the board of a paused game.
pub fn draw_cover(canvas: &mut Canvas, grid: CellGrid) {
    canvas.pattern(grid.area, '░', Ink::of(RAISED));
}

/// Draws what a figure counts at the start of a row, if it has a picture. Returns the rest of the row.
pub fn draw_goal(canvas: &mut Canvas, mut row: Area, board: &dyn Board, stat: &Stat) -> Area {
    if let Some(face) = stat.goal.and_then(|mark| board.goal_face(mark, canvas.theme)) {
        face.draw(canvas, row.take_left(Face::USUAL_WIDTH));
        row.take_left(1);
    }
    row
}

/// The largest grid for a bot's game in a menu.
pub fn demo_grid(board: &dyn Board, theme: Theme, room: Area) -> CellGrid {
    // The outermost gaps hold nothing that a demo needs.
    let fits = |zoom: &Zoom| room.extent().plus(2 * zoom.gap(), 0).holds(zoom.extent(board.size()));
    let zoom = board.zooms(theme).iter().copied().find(fits).unwrap_or(board.miniature());
    CellGrid::centred(room, board.size(), zoom)
}
