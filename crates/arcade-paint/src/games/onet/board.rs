use arcade::{
    games::{Scene, onet::OnetPresenter},
    palette::{MUTED, PANEL},
};
use grid_core::Direction;
use onet_path::Onet;

use super::{paths, paths::MARGIN, tiles};
use crate::{
    art::Icon,
    board::{Board, BoardPainter, BoardShape, Detail, GamePainter},
    canvas::{Faded, Pose},
};

pub struct OnetPainter;

impl GamePainter for OnetPainter {
    fn theme(&self) -> crate::canvas::Theme {
        super::place::THEME
    }

    fn backdrop(&self, canvas: &mut crate::canvas::Canvas, scenery: crate::board::Scenery) {
        super::place::backdrop(canvas, scenery);
    }

    fn board<'a>(&self, scene: Scene<'a>) -> Option<Box<dyn Board + 'a>> {
        let Scene::Onet(game, presenter) = scene else { return None };
        Some(Box::new(OnetBoard { game, presenter }))
    }
}

struct OnetBoard<'a> {
    game: &'a Onet,
    presenter: &'a OnetPresenter,
}

impl Board for OnetBoard<'_> {
    fn shape(&self, detail: Detail) -> BoardShape {
        let may_turn = detail != Detail::Miniature;
        BoardShape { may_turn, ..BoardShape::new(self.game.board().size(), MARGIN) }
    }

    fn paint(&self, painter: &mut BoardPainter<'_>) {
        let (game, presenter, layout) = (self.game, self.presenter, painter.layout);
        painter.background(layout.outer());
        shift_arrows(painter, game);
        for cell in layout.shape.size.positions() {
            painter.canvas.disc(layout.centre(cell), layout.cell * 0.04, PANEL);
        }
        game.board().stones().for_each(|cell| tiles::stone(painter, cell));
        if painter.detail == Detail::Hidden {
            return;
        }

        let hinted = game.hint().map(|path| path.ends());
        for tile in presenter.tiles(game) {
            let is_hinted = hinted.is_some_and(|(a, b)| tile.cell == a || tile.cell == b);
            tiles::in_play(painter, tile, presenter, is_hinted);
        }
        if let Some(path) = game.hint() {
            paths::hint(painter, &path);
        }
        presenter.links.iter().for_each(|link| paths::link(painter, link));
        painter.cursor(&presenter.picker);
    }
}

/// Arrows along each edge, pointing the way that the tiles beside them slide.
fn shift_arrows(painter: &mut BoardPainter<'_>, game: &Onet) {
    let (layout, size) = (painter.layout, painter.layout.shape.size);
    let colour = MUTED.mix(painter.accent, 0.7).faded(0.8);
    for cell in size.positions() {
        let is_edge = |&side: &Direction| !size.contains(cell.step(side));
        for side in Direction::CLOCKWISE.into_iter().filter(is_edge) {
            let along_edge = |way: &Direction| way.is_horizontal() != side.is_horizontal();
            if let Some(way) = game.shift().directions(size, cell).find(along_edge) {
                let offset = layout.way(side) * layout.cell * (0.5 + MARGIN / 2.0);
                let pose = Pose::new(layout.centre(cell) + offset, layout.cell * 0.32);
                painter.canvas.sprite(Icon::Arrow, pose.turned(layout.way(way).to_angle()), colour);
            }
        }
    }
}
