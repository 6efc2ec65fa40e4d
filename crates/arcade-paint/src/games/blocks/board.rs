use arcade::{
    game_kit::Spot,
    games::{
        Scene,
        blocks::{BlocksPresenter, fatal_cells},
    },
    settings::Settings,
};
use grid_core::Named;
use tetris::{Block, Piece, Tetris};

use super::{
    effects, feats, key_lights, pieces, place, plates, side_boxes, stack,
    well::{self, HEADROOM, RIM, Well},
};
use crate::{
    board::{Board, BoardPainter, BoardShape, Detail, GamePainter, Scenery},
    canvas::{Canvas, Rect, Theme},
};

pub struct BlocksPainter;

impl GamePainter for BlocksPainter {
    fn theme(&self) -> Theme {
        place::THEME
    }

    fn backdrop(&self, canvas: &mut Canvas, scenery: Scenery) {
        place::backdrop(canvas, scenery);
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

    /// Shows are painted before the blocks, so that they hide none.
    fn paint(&self, painter: &mut BoardPainter<'_>) {
        let (game, presenter, at_rest) = (self.game, self.presenter, painter.layout);
        painter.layout.origin += well::jolt(painter, presenter);
        let well = Well::new(painter, game, presenter);
        well.paint_back(painter);
        presenter.flourishes.iter().for_each(|show| feats::paint(painter, show, &well));
        if painter.detail != Detail::Miniature {
            let [mut left, right] = side_boxes::paint(painter, game, presenter, &well);
            key_lights::paint(painter.canvas, &presenter.keys_shown(game), &well, &mut left);
            plates::paint(painter, game, presenter, &well, [left, right]);
        }
        well.paint_rails(painter, |refusal| presenter.refused(refusal));
        stack::paint(painter, game, presenter);
        presenter.flourishes.iter().for_each(|effect| effects::paint(painter, effect, game));
        painter.layout = at_rest;
    }

    fn scenery_variant(&self) -> Option<usize> {
        Some(well::variant_of(self.game))
    }

    fn cause_of_loss(&self) -> Option<Spot> {
        fatal_cells(self.game).last().map(|&pos| pos.into())
    }
}
