//! Presses, releases and text, from terminals that report releases and from those that do not.

use std::{collections::BTreeSet, time::Instant};

use arcade::input::{Input, Key, Trigger};

use super::{keys::key_of, telex::Telex};
use crate::events::{Keystroke, Motion};

/// Until the terminal is seen to report more than presses, each press is a whole tap, and a held
/// key repeats at the system's rate. Asking it would not do: some terminals answer to the kitty
/// protocol and yet send no release, which would leave every key stuck.
#[derive(Debug, Default)]
pub struct Keyboard {
    reports_releases: bool,
    held: BTreeSet<Key>,
    telex: Telex,
}

impl Keyboard {
    pub fn read(&mut self, stroke: Keystroke, now: Instant) -> Vec<Input> {
        self.telex.read(stroke, now).into_iter().flat_map(|it| self.inputs(it)).collect()
    }

    /// Where text is entered, the letters that Telex makes are wanted as they come.
    pub fn read_text(&mut self, stroke: Keystroke) -> Vec<Input> {
        self.telex = Telex::default();
        self.inputs(stroke)
    }

    /// When [`Self::expire`] is due, if a key is being held back.
    pub fn deadline(&self) -> Option<Instant> {
        self.telex.deadline()
    }

    /// Says that no more keys have come by `now`.
    pub fn expire(&mut self, now: Instant) -> Vec<Input> {
        self.telex.expire(now).into_iter().flat_map(|it| self.inputs(it)).collect()
    }

    /// Forgets the held keys, since those that come up while the player is elsewhere go unreported.
    pub fn let_go(&mut self) {
        self.held.clear();
        self.telex = Telex::default();
    }

    fn inputs(&mut self, stroke: Keystroke) -> Vec<Input> {
        let motion = stroke.motion;
        self.reports_releases |=
            cfg!(windows) || matches!(motion, Motion::Repeat | Motion::Release);
        // A release always counts, since the key may have gone down before Ctrl did.
        let key = key_of(stroke).filter(|_| !stroke.is_chord() || motion == Motion::Release);
        let mut inputs = key.map_or_else(Vec::new, |key| self.move_key(key, motion));
        inputs.extend(stroke.typed().map(Input::Text));
        inputs
    }

    fn move_key(&mut self, key: Key, motion: Motion) -> Vec<Input> {
        let trigger = Trigger::Key(key);
        let (press, release) = (Input::Press(trigger), Input::Release(trigger));
        if motion == Motion::Tap || !self.reports_releases {
            return vec![press, release];
        }
        if motion == Motion::Release {
            return if self.held.remove(&key) { vec![release] } else { Vec::new() };
        }
        // Windows reports a repeat as another press. Elsewhere that means a release was lost.
        let repeats = motion == Motion::Repeat || cfg!(windows);
        match self.held.insert(key) {
            true => vec![press],
            false if repeats => vec![Input::Repeat(trigger)],
            false => vec![release, press],
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use Motion::{Press, Release, Repeat, Tap};
    use terminput::KeyCode;

    use super::*;

    const LEFT: Trigger = Trigger::Key(Key::Left);
    const DOWN: Input = Input::Press(LEFT);
    const UP: Input = Input::Release(LEFT);

    fn inputs_of(code: KeyCode, motions: &[Motion]) -> Vec<Input> {
        let mut keyboard = Keyboard::default();
        let stroke = |&motion| Keystroke { motion, ..Keystroke::tap(code) };
        motions.iter().map(stroke).flat_map(|it| keyboard.read(it, Instant::now())).collect()
    }

    fn inputs(motions: &[Motion]) -> Vec<Input> {
        inputs_of(KeyCode::Left, motions)
    }

    #[test]
    fn presses_alone_are_taps() {
        assert_eq!(inputs(&[Press, Press]), [DOWN, UP, DOWN, UP]);
    }

    #[test]
    fn keys_are_held_once_a_release_has_been_seen() {
        assert_eq!(inputs(&[Release, Press, Repeat, Release]), [DOWN, Input::Repeat(LEFT), UP]);
    }

    #[test]
    fn the_very_first_key_is_held_from_its_first_repeat() {
        assert_eq!(inputs(&[Press, Repeat, Release]), [DOWN, UP, DOWN, UP]);
    }

    #[test]
    fn a_lost_release_does_not_jam_its_key() {
        assert_eq!(inputs(&[Release, Press, Press]), [DOWN, UP, DOWN]);
    }

    #[test]
    fn an_input_methods_text_is_never_held() {
        assert_eq!(inputs(&[Release, Tap]), [DOWN, UP]);
    }

    #[test]
    fn a_character_is_text_whether_or_not_it_is_a_key() {
        let slash = Trigger::Key(Key::Slash);
        let typed = [Input::Press(slash), Input::Release(slash), Input::Text('?')];
        assert_eq!(inputs_of(KeyCode::Char('?'), &[Tap]), typed);
        assert_eq!(inputs_of(KeyCode::Char('é'), &[Press, Repeat, Release]), [Input::Text('é'); 2]);
    }
}
