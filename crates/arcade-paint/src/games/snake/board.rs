use arcade::{
    game_kit::{GoalMark, Spot},
    games::{
        Scene,
        snake::{Food, SKIN, Skin, SnakePresenter},
    },
    palette::WHITE,
    settings::{Settings, kinds::Prize},
    text::Phrase,
};
use grid_core::Named;
use snake::Snake;

use super::{
    arena::ArenaBoard, art::Art, body, expression, flourishes, food, hedges, lawn, place, portals,
    sample, spine::Spine, view::THEME,
};
use crate::{
    art::Icon,
    board::{Board, BoardPainter, BoardShape, Detail, GamePainter, Scenery},
    canvas::{Canvas, Ink, Pose, Rect, Theme},
};

const PADLOCK: f32 = 18.0;

pub struct SnakePainter;

impl GamePainter for SnakePainter {
    fn theme(&self) -> Theme {
        THEME
    }

    fn backdrop(&self, canvas: &mut Canvas, scenery: Scenery) {
        place::backdrop(canvas, scenery);
    }

    fn board<'a>(&self, scene: Scene<'a>) -> Option<Box<dyn Board + 'a>> {
        match scene {
            Scene::Snake(game, presenter, progress) => {
                Some(Box::new(SnakeBoard { game, presenter, progress }))
            }
            Scene::Arena(scene) => Some(Box::new(ArenaBoard(scene))),
            _ => None,
        }
    }

    /// A skin that is still to be earned.
    fn diagram(&self, canvas: &mut Canvas, _: &Settings, topic: Phrase, area: Rect) {
        if let Some(&skin) = Skin::ALL.iter().find(|skin| skin.title() == topic) {
            sample::paint(canvas, skin, area);
            canvas.sprite(Icon::Padlock, Pose::new(area.max() - PADLOCK, PADLOCK), Ink::Muted);
        }
    }

    fn swatch(&self, canvas: &mut Canvas, settings: &Settings, _: &str, area: Rect) {
        sample::paint(canvas, SKIN.get(settings), area);
    }
}

struct SnakeBoard<'a> {
    game: &'a Snake,
    presenter: &'a SnakePresenter,
    /// How far the head has got into its cell, from 0 to 1.
    progress: f32,
}

impl Board for SnakeBoard<'_> {
    fn shape(&self, _: Detail) -> BoardShape {
        BoardShape::new(self.game.board().size(), hedges::MARGIN)
    }

    fn paint(&self, painter: &mut BoardPainter<'_>) {
        let Self { game, presenter, progress } = *self;
        let figure = presenter.figure(game);
        flourishes::jolt(painter, figure.recoil);
        let seconds = if painter.allows_motion() { presenter.age.as_secs_f32() } else { 0.0 };
        lawn::paint(painter, game.board().size());
        hedges::paint(painter, game.board(), seconds);
        food::paint(painter, game, presenter, seconds);

        let spine = Spine::of_figure(&figure, game.board(), painter.layout, progress);
        let face = expression::face(painter, &figure, &spine, seconds);
        body::paint_on_board(painter, &spine, &face, SKIN.get(painter.settings).into());

        portals::paint(painter, game.board(), |_| true, seconds);
        portals::way_out(painter, game.board(), &figure, |_| true);
        presenter.flourishes.iter().for_each(|timed| flourishes::paint(painter, timed, &spine));
        flourishes::ending(painter, game, presenter, &face);
    }

    fn goal_picture(&self, canvas: &mut Canvas, _: &Settings, _: GoalMark, pose: Pose) {
        canvas.sprite(Art::Food(Food::Apple), pose, WHITE);
    }

    fn cause_of_loss(&self) -> Option<Spot> {
        flourishes::hit_spot(self.game)
    }
}
