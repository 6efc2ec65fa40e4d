use super::{
    as_level::AsLevel,
    blocks::{BlocksPresenter, Tetris},
    onet::{Onet, OnetPresenter},
    snake::{ArenaScene, Snake, SnakePresenter},
    sushi::{Match3, SushiPresenter},
};

/// All that a painter needs to draw a board.
#[derive(Clone, Copy, Debug)]
pub enum Scene<'a> {
    Onet(&'a Onet, &'a OnetPresenter),
    Tetris(&'a Tetris, &'a BlocksPresenter),
    /// The rules are ahead of the picture during a cascade, so the presenter alone is shown.
    Match3(&'a SushiPresenter),
    /// With how far the snake has got into its head's cell, from 0 to 1.
    Snake(&'a Snake, &'a SnakePresenter, f32),
    Arena(ArenaScene<'a>),
}

/// A game that has a variant of [`Scene`].
pub trait HasScene: AsLevel {
    /// `tick_fraction` is how far real time has got towards the next tick, from 0 to 1.
    fn scene<'a>(&'a self, presenter: &'a Self::Presenter, tick_fraction: f32) -> Scene<'a>;
}

impl HasScene for Onet {
    fn scene<'a>(&'a self, presenter: &'a OnetPresenter, _: f32) -> Scene<'a> {
        Scene::Onet(self, presenter)
    }
}

impl HasScene for Tetris {
    fn scene<'a>(&'a self, presenter: &'a BlocksPresenter, _: f32) -> Scene<'a> {
        Scene::Tetris(self, presenter)
    }
}

impl HasScene for Match3 {
    fn scene<'a>(&'a self, presenter: &'a SushiPresenter, _: f32) -> Scene<'a> {
        Scene::Match3(presenter)
    }
}

impl HasScene for Snake {
    fn scene<'a>(&'a self, presenter: &'a SnakePresenter, tick_fraction: f32) -> Scene<'a> {
        Scene::Snake(self, presenter, SnakePresenter::head_progress(self, tick_fraction))
    }
}
