//! Plays each game as a person would, by keys and clicks alone.

use std::sync::Arc;

use arcade::{
    GameId,
    game_kit::{Presenter, Stat},
    games::{Scene, onet::OnetPresenter, sushi::SushiPresenter},
    input::Key,
    play::Setup,
};
use grid_core::{Bot, Direction, Game, Named, Pos};
use onet_path::Onet;
use snake::Snake;
use tetris::Tetris;

use crate::test_app::{TestApp, level, mode};

/// A mode of each game in which time matters.
pub fn timed_modes() -> impl Iterator<Item = Arc<dyn Setup>> {
    GameId::ALL.iter().map(|&game| match game {
        GameId::Onet | GameId::Tetris => mode(game, "marathon"),
        GameId::Match3 => mode(game, "timed"),
        GameId::Snake => mode(game, "wrap"),
    })
}

/// An Onet level that two pairs win.
pub fn two_pairs() -> Arc<dyn Setup> {
    level(GameId::Onet, "size = '2x2'\nseconds = 60")
}

/// All that can be seen of a game, to compare with another moment.
#[derive(Debug, PartialEq)]
pub struct Position {
    board: String,
    stats: Vec<Stat>,
    meter: Option<f32>,
}

impl TestApp {
    pub fn position(&self) -> Position {
        let view = self.view();
        let board = match view.scene {
            Scene::Onet(game, _) => game.checksum().to_string(),
            Scene::Tetris(game, _) => game.checksum().to_string(),
            Scene::Match3(presenter) => presenter.view().to_string(),
            Scene::Snake(game, ..) => game.checksum().to_string(),
            Scene::Arena(scene) => scene.arena.checksum().to_string(),
        };
        let meter = view.hud.meter.map(|meter| meter.fraction);
        Position { board, stats: view.hud.stats, meter }
    }

    pub fn onet(&self) -> (&Onet, &OnetPresenter) {
        let Scene::Onet(game, presenter) = self.view().scene else { panic!("not Onet") };
        (game, presenter)
    }

    pub fn tetris(&self) -> &Tetris {
        let Scene::Tetris(game, _) = self.view().scene else { panic!("not Blocks") };
        game
    }

    pub fn match3(&self) -> &SushiPresenter {
        let Scene::Match3(presenter) = self.view().scene else { panic!("not Sushi Match") };
        presenter
    }

    pub fn snake(&self) -> &Snake {
        let Scene::Snake(game, ..) = self.view().scene else { panic!("not Snake") };
        game
    }

    /// Makes good moves, or fewer if the game ends first.
    pub fn make_moves(&mut self, count: usize) {
        for _ in 0..count {
            match self.view().game {
                _ if self.app.page().is_some() => return,
                GameId::Onet => self.remove_pair(),
                GameId::Tetris => self.place_piece(),
                GameId::Match3 => self.swap_tiles(),
                GameId::Snake => self.move_snake(),
            }
        }
    }

    /// Plays well until the end card shows.
    pub fn play_to_the_end(&mut self) {
        self.make_moves(5_000);
        assert!(self.app.page().is_some(), "the game does not end");
    }

    pub fn click_both(&mut self, (first, second): (Pos, Pos)) {
        self.click(first);
        self.click(second);
    }

    pub fn wait_for_cascade(&mut self) {
        self.wait_until(|arcade| !arcade.match3().is_busy());
    }

    fn remove_pair(&mut self) {
        if let Some(pair) = self.onet().0.suggest_pair() {
            self.click_both(pair);
        }
        self.wait_frames(30);
    }

    fn swap_tiles(&mut self) {
        self.wait_for_cascade();
        self.tap(Key::H);
        if let Some(swap) = self.match3().hint {
            self.click_both(swap);
        }
        self.wait_for_cascade();
        self.wait_frames(10);
    }

    fn place_piece(&mut self) {
        self.drop_piece();
        self.wait_frames(10);
    }

    /// No time passes after the hard drop.
    pub fn drop_piece(&mut self) {
        self.wait_until(|arcade| arcade.tetris().countdown_left().is_none());
        let placement = match tetris::BestBot::new(0).choose(self.tetris()) {
            Some(tetris::Action::Place(placement)) => placement,
            Some(tetris::Action::HoldAndPlace(placement)) => {
                self.tap(Key::C);
                placement
            }
            _ => return self.wait_for_page(),
        };
        for key in self.tetris().route(placement).unwrap() {
            match key {
                tetris::Key::Left => self.tap(Key::Left),
                tetris::Key::Right => self.tap(Key::Right),
                tetris::Key::Clockwise => self.tap(Key::X),
                tetris::Key::Anticlockwise => self.tap(Key::Z),
                tetris::Key::HalfTurn => self.tap(Key::A),
                tetris::Key::SoftDrop => self.soft_drop(),
                _ => self.tap(Key::Space),
            }
        }
    }

    fn soft_drop(&mut self) {
        let row = |at: Option<tetris::Placement>| at.map(tetris::Placement::row);
        self.press(Key::Down);
        self.wait_until(|it| row(it.tetris().falling()) == row(it.tetris().ghost()));
        self.release(Key::Down);
    }

    fn move_snake(&mut self) {
        let Some(snake::Action::Step(direction)) = snake::BestBot::new(0).choose(self.snake())
        else {
            return self.wait_for_page();
        };
        self.tap(arrow(direction));
        let steps = self.snake().steps();
        self.wait_until(|it| it.snake().steps() > steps || it.snake().status().is_over());
    }
}

pub fn arrow(direction: Direction) -> Key {
    match direction {
        Direction::Up => Key::Up,
        Direction::Down => Key::Down,
        Direction::Left => Key::Left,
        Direction::Right => Key::Right,
    }
}
