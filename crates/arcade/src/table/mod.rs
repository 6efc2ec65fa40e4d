//! Each game as a player meets it: what keys and clicks mean, what is selected, what is in motion,
//! and which sound an event makes. A table decides no rule and draws nothing.

mod hud;
mod match3;
mod motion;
mod onet;
mod picker;
mod snake;
mod tetris;

use std::{fmt::Debug, time::Duration};

use grid_core::{Game, Pos};

pub use self::{
    hud::{Hud, Meter, Prompt, Stat, Summary},
    match3::{Lesson, Match3Flourish, Match3Table},
    motion::{Spot, Timed, ease_out},
    onet::{Link, OnetTable, OnetTile},
    picker::Picker,
    snake::{SnakeFlourish, SnakeTable},
    tetris::{TetrisFlourish, TetrisTable},
};
use crate::{input::Control, settings::Settings, sound::Effect, text::Language};

/// An input, once bindings and the layout of the screen are out of the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Control),
    Repeat(Control),
    Release(Control),
    Hover(Option<Pos>),
    Click(Pos),
    Drag(Pos),
    Deselect,
}

/// All that a frontend needs to draw a board.
#[derive(Clone, Copy, Debug)]
pub enum Scene<'a> {
    Onet(&'a onet_path::Onet, &'a OnetTable),
    Tetris(&'a ::tetris::Tetris, &'a TetrisTable),
    /// The rules are ahead of the picture during a cascade, so the table alone is shown.
    Match3(&'a Match3Table),
    /// With how far the snake has got into its head's cell, from 0 to 1.
    Snake(&'a ::snake::Snake, &'a SnakeTable, f32),
}

pub trait Table<G: Game>: Debug + Send {
    /// A table that shows the game as it stands, with nothing in motion.
    fn new(game: &G) -> Self;

    /// Starts the animation that opens a new game.
    fn deal(&mut self) {}

    /// The action that a gesture asks for, if it completes one.
    fn interpret(
        &mut self,
        game: &G,
        gesture: Gesture,
        sounds: &mut Vec<Effect>,
    ) -> Option<G::Action>;

    /// Called each frame of a person's play. It may return an action that had to wait.
    fn idle(&mut self, _game: &G, _elapsed: Duration, _settings: &Settings) -> Option<G::Action> {
        None
    }

    /// Shows that the rules refused an action.
    fn refuse(&mut self, _action: G::Action, _why: &G::Illegal, _sounds: &mut Vec<Effect>) {}

    /// Takes the events of one action or tick. `game` is as they left it.
    fn show(&mut self, game: &G, events: &[G::Event], sounds: &mut Vec<Effect>);

    fn animate(&mut self, game: &G, elapsed: Duration, sounds: &mut Vec<Effect>);

    /// Whether game time should stand while something is shown.
    fn holds_clock(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, game: &'a G, tick_fraction: f32) -> Scene<'a>;

    fn hud(&self, game: &G, language: Language) -> Hud;

    fn summary(game: &G, language: Language) -> Summary;
}
