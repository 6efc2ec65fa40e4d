use arcade::{
    game_kit::{GoalMark, Spot},
    games::{
        Scene,
        snake::{Food, SKIN, Skin, SnakeFlourish, SnakePresenter},
    },
    palette::WHITE,
    settings::{Settings, kinds::Prize},
    text::Phrase,
};
use grid_core::Named;
use snake::Snake;

use super::{
    art::Art,
    body, expression, flourishes, food, hedges, lawn, place, portals, sample,
    spine::Spine,
    view::{DARK, THEME, View},
};
use crate::{
    art::Icon,
    board::{Board, BoardPainter, BoardShape, Detail, GamePainter, Scenery, effects},
    canvas::{Canvas, Ink, Pose, Rect, Theme},
};

/// How far the snake shows beyond an open edge, in cells.
const OVERHANG: f32 = 0.3;
/// How far a crash shakes the board.
const JOLT: f32 = 5.0;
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
        let Scene::Snake(game, presenter, progress) = scene else { return None };
        Some(Box::new(SnakeBoard { game, presenter, progress }))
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
        let crash = presenter.progress_of(SnakeFlourish::Crashed);
        if let Some(crash) = crash.filter(|_| painter.allows_motion()) {
            painter.layout.origin.x += JOLT * effects::shake(crash);
            painter.layout.origin = painter.canvas.snapped(painter.layout.origin);
        }
        let seconds = if painter.allows_motion() { presenter.age.as_secs_f32() } else { 0.0 };
        lawn::paint(painter, game.board().size());
        hedges::paint(painter, game.board(), seconds);
        food::paint(painter, game, presenter, seconds);

        let mut spine = Spine::of_game(game, painter.layout, progress);
        presenter.bulges(game).for_each(|index| spine.add_meal(index));
        let face = expression::face(painter, game, presenter, &spine, seconds);
        let shadow = View::of(painter.variant).colours().lawn[1].mix(DARK, 0.22);
        painter.canvas.clip(painter.layout.cells().inset(-OVERHANG * spine.cell));
        body::paint(painter.canvas, &spine, &face, SKIN.get(painter.settings), Some(shadow));
        painter.canvas.unclip();

        portals::paint(painter, game, seconds);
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
