//! Presses and releases, from terminals that report both and from those that do not.

use std::collections::BTreeSet;

use arcade::input::{Input, Key, Trigger};
use ratatui::crossterm::event::{KeyEvent, KeyEventKind};

use super::keys::key_of;

/// Until the terminal is seen to report more than presses, each press is a whole tap, and a held
/// key repeats at the system's rate. Seeing is safer than asking: some terminals answer to the kitty
/// protocol and yet send no release, which would leave every key stuck.
#[derive(Debug, Default)]
pub struct Keyboard {
    reports_releases: bool,
    held: BTreeSet<Key>,
}

impl Keyboard {
    pub fn read(&mut self, event: KeyEvent) -> Vec<Input> {
        self.reports_releases |= cfg!(windows) || event.kind != KeyEventKind::Press;
        let Some(key) = key_of(event) else { return Vec::new() };
        let trigger = Trigger::Key(key);
        let (press, release) = (Input::Press(trigger), Input::Release(trigger));
        if !self.reports_releases {
            return vec![press, release];
        }
        if event.kind == KeyEventKind::Release {
            return if self.held.remove(&key) { vec![release] } else { Vec::new() };
        }
        // Windows reports a repeat as another press. Elsewhere that means a release was lost.
        let repeats = event.kind == KeyEventKind::Repeat || cfg!(windows);
        match self.held.insert(key) {
            true => vec![press],
            false if repeats => vec![Input::Repeat(trigger)],
            false => vec![release, press],
        }
    }

    /// Keys that come up while the player is elsewhere are never reported.
    pub fn let_go(&mut self) {
        self.held.clear();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use KeyEventKind::{Press, Release, Repeat};
    use ratatui::crossterm::event::{KeyCode, KeyModifiers};

    use super::*;

    const LEFT: Trigger = Trigger::Key(Key::Left);
    const DOWN: Input = Input::Press(LEFT);
    const UP: Input = Input::Release(LEFT);

    fn inputs(kinds: &[KeyEventKind]) -> Vec<Input> {
        let mut keyboard = Keyboard::default();
        let event = |kind| KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, kind);
        kinds.iter().flat_map(|&kind| keyboard.read(event(kind))).collect()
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
}
