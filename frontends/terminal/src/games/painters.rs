//! Which game draws what.

use arcade::{GameId, games::Scene, palette::Rgb, settings::Settings, text::Phrase};

use super::{
    blocks::{self, BlocksPainter},
    onet::OnetPainter,
    snake::SnakePainter,
    snake_arena::ArenaPainter,
    sushi::{self, SushiPainter},
};
use crate::{
    board::Board,
    paint::{Area, Canvas},
};

pub fn board_of(scene: Scene<'_>) -> Box<dyn Board + '_> {
    match scene {
        Scene::Onet(game, presenter) => Box::new(OnetPainter { game, presenter }),
        Scene::Tetris(game, presenter) => Box::new(BlocksPainter { game, presenter }),
        Scene::Match3(presenter) => Box::new(SushiPainter { presenter }),
        Scene::Snake(game, presenter, _) => Box::new(SnakePainter { game, presenter }),
        Scene::Arena(scene) => Box::new(ArenaPainter(scene)),
    }
}

/// Draws the picture for a topic of How to play, if the game has one.
pub fn draw_diagram(canvas: &mut Canvas, area: Area, game: GameId, topic: Phrase) {
    if game == GameId::Match3 {
        sushi::draw_diagram(canvas, area, topic);
    }
}

/// The colour that one of the game's settings gives, by the setting's key.
pub fn swatch_colour(game: GameId, settings: &Settings, key: &str) -> Option<Rgb> {
    match game {
        GameId::Tetris => blocks::swatch_colour(settings, key),
        GameId::Snake => Some(arcade::games::snake::SKIN.get(settings).colour()),
        _ => None,
    }
}
