use arcade::{
    game_kit::{GoalMark, Spot},
    games::{Scene, onet::OnetPresenter},
    palette::WHITE,
    settings::Settings,
};
use glam::Vec2;
use grid_core::Direction;
use onet_path::Onet;

use super::{art::Art, finale, garland, links, marks, paths::MARGIN, place, tiles};
use crate::{
    art::Icon,
    board::{Board, BoardPainter, BoardShape, Detail, GamePainter, Scenery},
    canvas::{Canvas, Faded, Ink, Pose, Theme},
};

pub struct OnetPainter;

impl GamePainter for OnetPainter {
    fn theme(&self) -> Theme {
        place::THEME
    }

    fn backdrop(&self, canvas: &mut Canvas, scenery: Scenery) {
        place::backdrop(canvas, scenery);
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
        let (game, presenter) = (self.game, self.presenter);
        garland::paint(painter, presenter.bloom());
        if presenter.finale.is_none() {
            empty_cells(painter, game);
            shift_arrows(painter, game);
        }
        tiles::stones(painter, game, presenter);
        if painter.detail == Detail::Hidden {
            return tiles::face_down(painter, game);
        }

        tiles::in_play(painter, game, presenter);
        if let Some(shown) = &presenter.finale {
            finale::paint(painter, shown);
        }
        marks::paint(painter, game, presenter);
        presenter.links.iter().for_each(|link| links::paint(painter, link));
        for link in &presenter.links {
            links::points(painter, link, presenter.tiles(game));
        }
    }

    fn goal_picture(&self, canvas: &mut Canvas, _: &Settings, mark: GoalMark, pose: Pose) {
        let art = if mark == GoalMark::SCORE { Art::Sunflower } else { Art::Back };
        canvas.sprite(art, pose, WHITE);
    }

    /// Each stage has the next view. It changes as the stage's tiles are dealt.
    fn scenery_variant(&self) -> Option<usize> {
        let shown = self.game.stage() - u8::from(self.presenter.is_between_stages());
        (self.game.stages() > 1).then(|| usize::from(shown) - 1)
    }

    fn cause_of_loss(&self) -> Option<Spot> {
        self.game.ending()?;
        self.presenter.obstruction()?.blockers.first().map(|&cell| cell.into())
    }
}

/// A dot in each, to follow rows and columns by.
fn empty_cells(painter: &mut BoardPainter<'_>, game: &Onet) {
    let layout = painter.layout;
    for cell in layout.shape.size.positions().filter(|&cell| game.board().get(cell).is_none()) {
        painter.canvas.sprite(Art::Dot, layout.pose(cell).part(Vec2::ZERO, 0.1), WHITE.faded(0.5));
    }
}

/// Arrows along each edge, pointing the way that the tiles beside them slide.
fn shift_arrows(painter: &mut BoardPainter<'_>, game: &Onet) {
    let (layout, size) = (painter.layout, painter.layout.shape.size);
    for cell in size.positions() {
        let is_edge = |&side: &Direction| !size.contains(cell.step(side));
        for side in Direction::CLOCKWISE.into_iter().filter(is_edge) {
            let along_edge = |way: &Direction| way.is_horizontal() != side.is_horizontal();
            if let Some(way) = game.shift().directions(size, cell).find(along_edge) {
                let offset = layout.way(side) * layout.cell * (0.5 + MARGIN / 2.0);
                let pose = Pose::new(layout.centre(cell) + offset, layout.cell * 0.24);
                painter.canvas.disc(pose.centre, layout.cell * 0.16, Ink::Accent);
                let pose = pose.turned(layout.way(way).to_angle());
                painter.canvas.sprite(Icon::Arrow, pose, Ink::OnAccent);
            }
        }
    }
}
