//! Which key a terminal means.

use arcade::input::Key;
use grid_core::Named;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers, ModifierKeyCode,
};

/// What every terminal program does for a key with Ctrl, whatever is bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    Quit,
    Redraw,
}

impl Chord {
    pub fn of(event: KeyEvent) -> Option<Self> {
        if event.kind == KeyEventKind::Release || !event.modifiers.contains(KeyModifiers::CONTROL) {
            return None;
        }
        match key_of(event)? {
            Key::C => Some(Self::Quit),
            Key::L => Some(Self::Redraw),
            _ => None,
        }
    }
}

pub(super) fn key_of(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        KeyCode::Char(digit @ '0'..='9') if event.state.contains(KeyEventState::KEYPAD) => {
            Key::from_name(&format!("numpad-{digit}")).ok()?
        }
        KeyCode::Char(character) => key_that_types(character)?,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::CapsLock => Key::CapsLock,
        KeyCode::Modifier(ModifierKeyCode::LeftShift) => Key::LeftShift,
        KeyCode::Modifier(ModifierKeyCode::RightShift) => Key::RightShift,
        KeyCode::Modifier(ModifierKeyCode::LeftControl) => Key::LeftCtrl,
        KeyCode::Modifier(ModifierKeyCode::RightControl) => Key::RightCtrl,
        KeyCode::Modifier(ModifierKeyCode::LeftAlt) => Key::LeftAlt,
        KeyCode::Modifier(ModifierKeyCode::RightAlt) => Key::RightAlt,
        _ => return None,
    })
}

/// Shift and Caps Lock change nothing, so that a key comes up under the name it went down with.
fn key_that_types(character: char) -> Option<Key> {
    const SHIFTED_DIGITS: &str = ")!@#$%^&*(";
    Some(match character {
        ' ' => Key::Space,
        ',' | '<' => Key::Comma,
        '.' | '>' => Key::Period,
        '/' | '?' => Key::Slash,
        '\\' | '|' => Key::Backslash,
        ';' | ':' => Key::Semicolon,
        '\'' | '"' => Key::Quote,
        '`' | '~' => Key::Backquote,
        '-' | '_' => Key::Minus,
        '=' | '+' => Key::Equal,
        '[' | '{' => Key::LeftBracket,
        ']' | '}' => Key::RightBracket,
        _ => {
            let digit = SHIFTED_DIGITS.find(character).map(|digit| digit.to_string());
            Key::from_name(&digit.unwrap_or_else(|| character.to_lowercase().collect())).ok()?
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_of_a_us_keyboard_has_a_key() {
        assert!((' '..='~').all(|character| key_that_types(character).is_some()));
        let keys = ['z', 'Z', '2', '@', '>', 'đ'].map(key_that_types);
        let (z, two) = (Some(Key::Z), Some(Key::Digit2));
        assert_eq!(keys, [z, z, two, two, Some(Key::Period), None]);
    }
}
