use std::{fmt::Debug, time::Duration};

use grid_core::{Game, Pos};

use super::{
    hud::{Hud, Summary},
    lesson::Lesson,
};
use crate::{
    input::{
        Control, Device,
        touch::{Phase, Touch},
    },
    settings::Settings,
    sound::Effect,
    text::Language,
};

/// An input, once bindings and the layout of the screen are out of the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Control),
    Repeat(Control),
    Release(Control),
    Hover(Option<Pos>),
    Click(Pos),
    Drag(Pos),
    Deselect,
    /// A presenter [feels](Presenter::feel) it, and is then given the gestures that it stands for.
    Touch(Touch),
    /// What the player has in hand, which decides how a lesson is shown.
    Using(Device),
}

/// A game as a player meets it: what keys and clicks mean, what is selected, what is in motion, and
/// which sound an event makes. It decides no rule and draws nothing.
pub trait Presenter<G: Game>: Debug + Send {
    /// Shows the game as it stands, with nothing in motion.
    fn new(game: &G) -> Self;

    /// As [`new`](Self::new), for a replay that is being watched.
    fn for_viewer(game: &G) -> Self
    where
        Self: Sized,
    {
        Self::new(game)
    }

    /// As [`new`](Self::new), after an undo or a redo.
    fn after_undo(game: &G) -> Self
    where
        Self: Sized,
    {
        Self::new(game)
    }

    /// Starts the animation that opens a new game.
    fn deal(&mut self) {}

    /// The action that a gesture asks for, if it completes one.
    fn interpret(
        &mut self,
        game: &G,
        gesture: Gesture,
        sounds: &mut Vec<Effect>,
    ) -> Option<G::Action>;

    /// Shows where the piece should go. Returns whether there is a hint to give.
    fn hint_piece(&mut self, _game: &G) -> bool {
        false
    }

    /// The keys and clicks that a finger stands for.
    fn feel(&mut self, _game: &G, touch: Touch) -> Vec<Gesture> {
        Vec::from_iter((touch.phase == Phase::Land).then(|| Gesture::Click(touch.cell())))
    }

    /// Whether what the last touch was for has gone, so that the rest of its keys must not be pressed.
    fn is_touch_spent(&self) -> bool {
        false
    }

    /// A lesson as it is shown to a player who uses a finger.
    fn lesson_by_touch(_game: &G, lesson: Lesson) -> Lesson {
        lesson
    }

    /// Called each frame of a person's play. It may return an action that had to wait.
    fn idle(&mut self, _game: &G, _elapsed: Duration, _settings: &Settings) -> Option<G::Action> {
        None
    }

    /// Shows that the rules refused an action.
    fn refuse(&mut self, _action: G::Action, _why: &G::Illegal, _sounds: &mut Vec<Effect>) {}

    /// Shows what the player of a replay did. Its events come next.
    fn echo(&mut self, _action: G::Action) {}

    /// Takes the events of one action or tick. `game` is as they left it.
    fn show(&mut self, game: &G, events: &[G::Event], sounds: &mut Vec<Effect>);

    fn animate(&mut self, game: &G, elapsed: Duration, sounds: &mut Vec<Effect>);

    /// Whether it is still showing a move, which the next must wait for. A time limit waits too.
    fn is_busy(&self) -> bool {
        false
    }

    /// Cuts a long show short, and goes to the position that it would have ended in.
    fn skip(&mut self, game: &G)
    where
        Self: Sized,
    {
        *self = Self::new(game);
    }

    /// Whether the game is about to be lost, which colours the screen and hurries the music.
    /// The last seconds of a clock need no word from here.
    fn is_in_danger(&self, _game: &G) -> bool {
        false
    }

    fn hud(&self, game: &G, language: Language) -> Hud;

    fn summary(game: &G, language: Language) -> Summary;
}
