//! The player's controls as keys of the rules, and those that a replay's player has down.

use std::time::Duration;

use tetris::{Action, Key, Tetris};

use crate::{
    game_kit::{Ageing, Timed, ms},
    input::Control,
};

/// In the order of the legend. A firm drop is no key, since it is never held.
const CONTROLS: &[(Control, Action)] = &[
    (Control::MoveLeft, Action::Press(Key::Left)),
    (Control::MoveRight, Action::Press(Key::Right)),
    (Control::TurnLeft, Action::Press(Key::Anticlockwise)),
    (Control::TurnRight, Action::Press(Key::Clockwise)),
    (Control::SoftDrop, Action::Press(Key::SoftDrop)),
    (Control::HardDrop, Action::Press(Key::HardDrop)),
    (Control::TurnHalf, Action::Press(Key::HalfTurn)),
    (Control::Hold, Action::Press(Key::Hold)),
    (Control::FirmDrop, Action::FirmDrop),
];

/// A tap may be over within one tick, and must still be seen.
const SHORTEST_LIGHT: Duration = ms(90);

pub(super) fn action_of(control: Control) -> Option<Action> {
    CONTROLS.iter().find(|&&(own, _)| own == control).map(|&(_, action)| action)
}

pub(super) fn control_of(action: Action) -> Option<Control> {
    CONTROLS.iter().find(|&&(_, own)| own == action).map(|&(control, _)| control)
}

pub(super) fn key_of(control: Control) -> Option<Key> {
    if let Action::Press(key) = action_of(control)? { Some(key) } else { None }
}

/// Those that work in this game.
pub(super) fn controls(game: &Tetris) -> impl Iterator<Item = &'static Control> {
    let works = |&control: &Control| match key_of(control) {
        Some(key) => game.config().has_key(key),
        None => game.config().handling().firm_drop(),
    };
    CONTROLS.iter().map(|(control, _)| control).filter(move |control| works(control))
}

/// The keys of a replay's player, which light up as they are pressed.
#[derive(Debug, Default)]
pub(super) struct KeyLights {
    taps: Vec<Timed<Control>>,
}

impl KeyLights {
    pub fn note(&mut self, action: Action) {
        self.taps.extend(control_of(action).map(|control| Timed::new(control, SHORTEST_LIGHT)));
    }

    pub fn animate(&mut self, elapsed: Duration) {
        self.taps.age(elapsed);
    }

    pub fn is_lit(&self, game: &Tetris, control: Control) -> bool {
        key_of(control).is_some_and(|key| game.is_held(key))
            || self.taps.iter().any(|tap| tap.what == control)
    }
}
