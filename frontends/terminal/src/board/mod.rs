//! The four games' boards.

mod match3;
mod onet;
mod snake;
mod sushi;
mod tetris;
mod tile;

use arcade::{
    palette::{RAISED, WALL, WELL},
    table::Scene,
};
use grid_core::Size;

pub use self::sushi::{LESSON, draw_goal, draw_lesson};
use crate::paint::{Area, Canvas, Extent, Ink, Lattice, Theme, Zoom};

/// One game's way of drawing itself.
pub trait Board {
    fn size(&self) -> Size;

    /// The sizes at which it can be played, largest first. There is at least one.
    fn zooms(&self, theme: Theme) -> &'static [Zoom];

    /// A size for the menus, which may be too small to play at.
    fn miniature(&self) -> Zoom;

    /// The columns that it needs on each side of its frame.
    fn wing_width(&self, _zoom: Zoom) -> i32 {
        0
    }

    /// Draws the cells, and whatever belongs on the frame.
    fn draw(&self, canvas: &mut Canvas, lattice: Lattice);

    fn draw_wings(&self, _canvas: &mut Canvas, _lattice: Lattice) {}

    /// All that it takes, with its frame and wings.
    fn extent(&self, zoom: Zoom) -> Extent {
        zoom.extent(self.size()).plus(2 + 2 * self.wing_width(zoom), 2)
    }
}

pub fn of(scene: Scene<'_>) -> Box<dyn Board + '_> {
    match scene {
        Scene::Onet(game, table) => Box::new(onet::OnetBoard { game, table }),
        Scene::Tetris(game, table) => Box::new(tetris::Well { game, table }),
        Scene::Match3(table) => Box::new(match3::SushiBoard { table }),
        Scene::Snake(game, table, _) => Box::new(snake::SnakeBoard { game, table }),
    }
}

/// The empty board.
pub fn draw_frame(canvas: &mut Canvas, lattice: Lattice) {
    canvas.fill(lattice.area, WELL);
    canvas.border(lattice.frame(), Ink::of(WALL));
}

pub fn draw_veil(canvas: &mut Canvas, lattice: Lattice) {
    canvas.pattern(lattice.area, '░', Ink::of(RAISED));
}

/// The largest lattice for a bot's game in a menu.
pub fn demo_lattice(board: &dyn Board, theme: Theme, room: Area) -> Lattice {
    // The outermost gaps hold nothing that a demo needs.
    let fits = |zoom: &Zoom| room.extent().plus(2 * zoom.gap(), 0).holds(zoom.extent(board.size()));
    let zoom = board.zooms(theme).iter().copied().find(fits).unwrap_or(board.miniature());
    Lattice::centred(room, board.size(), zoom)
}
