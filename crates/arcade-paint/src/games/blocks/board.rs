use arcade::{
    games::{
        Scene,
        blocks::{BlocksPresenter, piece_colour},
    },
    palette::{PANEL, WELL},
    settings::Settings,
};
use grid_core::{Game, Named, Status};
use tetris::{Block, Piece, Tetris};

use super::{effects, pieces, side_boxes};
use crate::{
    board::{Board, BoardPainter, BoardShape, Detail, GamePainter},
    canvas::{Canvas, Rect},
};

/// The hidden rows that are shown above the well, where pieces appear.
const HEADROOM: f32 = 2.0;
const RIM: f32 = 0.25;

pub struct BlocksPainter;

impl GamePainter for BlocksPainter {
    fn theme(&self) -> crate::canvas::Theme {
        super::place::THEME
    }

    fn backdrop(&self, canvas: &mut Canvas, scenery: crate::board::Scenery) {
        super::place::backdrop(canvas, scenery);
    }

    fn board<'a>(&self, scene: Scene<'a>) -> Option<Box<dyn Board + 'a>> {
        let Scene::Tetris(game, presenter) = scene else { return None };
        Some(Box::new(BlocksBoard { game, presenter }))
    }

    fn swatch(&self, canvas: &mut Canvas, settings: &Settings, key: &str, area: Rect) {
        let Ok(piece) = Piece::from_name(key) else { return };
        for pose in pieces::poses(canvas, piece, area.centre(), canvas.whole_pixels(15.0)) {
            pieces::block(canvas, settings, Block::Piece(piece), pose, 1.0);
        }
    }
}

struct BlocksBoard<'a> {
    game: &'a Tetris,
    presenter: &'a BlocksPresenter,
}

impl Board for BlocksBoard<'_> {
    fn shape(&self, detail: Detail) -> BoardShape {
        let size = self.game.size();
        if detail == Detail::Miniature {
            return BoardShape::new(size, RIM);
        }
        // The side boxes keep their size on the screen, whatever that of the cells.
        let side_boxes = Some(side_boxes::NARROWEST);
        BoardShape { side_boxes, headroom: HEADROOM, ..BoardShape::new(size, RIM) }
    }

    fn paint(&self, painter: &mut BoardPainter<'_>) {
        let (game, presenter, layout) = (self.game, self.presenter, painter.layout);
        let (cells, headroom) = (layout.cells(), layout.shape.headroom * layout.cell);
        let well = cells.inset(-RIM * layout.cell);
        painter.background(well);
        grid_lines(painter);
        painter.canvas.clip(Rect { y: cells.y - headroom, h: cells.h + headroom, ..cells });
        blocks(painter, game);
        painter.canvas.unclip();
        if painter.detail != Detail::Miniature {
            side_boxes::paint(painter, game, presenter, well);
        }
        presenter.flourishes.iter().for_each(|effect| effects::paint(painter, effect, game));
    }
}

fn grid_lines(painter: &mut BoardPainter<'_>) {
    let (layout, cells) = (painter.layout, painter.layout.cells());
    let (width, colour) = (painter.canvas.whole_pixels(1.0), WELL.mix(PANEL, 0.6));
    for x in (1..layout.shape.size.width).map(|x| cells.x + f32::from(x) * layout.cell) {
        painter.canvas.fill(Rect { x, w: width, ..cells }, colour);
    }
    for y in (1..layout.shape.size.height).map(|y| cells.y + f32::from(y) * layout.cell) {
        painter.canvas.fill(Rect { y, h: width, ..cells }, colour);
    }
}

/// The stack, the ghost and the falling piece.
fn blocks(painter: &mut BoardPainter<'_>, game: &Tetris) {
    let (canvas, settings, layout) = (&mut *painter.canvas, painter.settings, painter.layout);
    let lost = game.status() == Status::Lost;
    for (pos, settled) in game.blocks() {
        let block = if lost { Block::Garbage } else { settled };
        pieces::block(canvas, settings, block, layout.pose(pos), 1.0);
    }
    if let Some(ghost) = game.ghost() {
        let (colour, cell) = (piece_colour(settings, ghost.piece()), layout.cell);
        for area in game.cells_of(ghost).map(|pos| layout.rect(pos).inset(cell * 0.06)) {
            canvas.rounded(area, cell * 0.16, WELL.mix(colour, 0.14));
            canvas.outline(area, cell * 0.16, cell * 0.07, WELL.mix(colour, 0.65));
        }
    }
    if let Some(falling) = game.falling() {
        // It dims as its time to lock runs out.
        let (block, opacity) = (Block::Piece(falling.piece()), 1.0 - 0.35 * game.lock_progress());
        for pos in game.cells_of(falling) {
            pieces::block(canvas, settings, block, layout.pose(pos), opacity);
        }
    }
}
