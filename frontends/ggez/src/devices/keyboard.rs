//! Keys by their place, and the characters that they type.

use arcade::input::{Input, Key, Trigger};
use ggez::winit::{
    event::{ElementState, KeyEvent},
    keyboard::{KeyCode, ModifiersState, PhysicalKey},
};

use super::intent::Intent;

pub fn read(event: &KeyEvent, modifiers: ModifiersState) -> Vec<Intent> {
    let text = event.text.as_deref().filter(|_| event.state.is_pressed());
    let characters = typed(text.unwrap_or_default(), modifiers).map(Input::Text);
    let paste = is_paste(event, modifiers).then_some(Intent::Paste);
    by_place(event).into_iter().chain(characters.map(Intent::Input)).chain(paste).collect()
}

fn is_paste(event: &KeyEvent, modifiers: ModifiersState) -> bool {
    let is_v = event.logical_key == "v" || event.physical_key == KeyCode::KeyV;
    event.state.is_pressed() && !event.repeat && is_v && is_shortcut(modifiers)
}

/// On Windows, Ctrl with Alt is another way to hold `AltGr`.
fn is_shortcut(modifiers: ModifiersState) -> bool {
    modifiers.super_key() || (modifiers.control_key() && !modifiers.alt_key())
}

/// Keys are known by their place, since a letter can change between its press and its release.
fn by_place(event: &KeyEvent) -> Option<Intent> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let input = match (event.state, event.repeat, code) {
        (ElementState::Pressed, false, KeyCode::F3) => return Some(Intent::ToggleFrameTimes),
        (ElementState::Pressed, false, KeyCode::F11) => return Some(Intent::ToggleFullScreen),
        (ElementState::Pressed, false, _) => Input::Press,
        (ElementState::Pressed, true, _) => Input::Repeat,
        (ElementState::Released, ..) => Input::Release,
    };
    Some(Intent::Input(input(Trigger::Key(key(code)?))))
}

/// winit also gives text for shortcuts such as Ctrl-C, and for Enter, Tab and Backspace.
fn typed(text: &str, modifiers: ModifiersState) -> impl Iterator<Item = char> {
    text.chars().filter(move |character| !is_shortcut(modifiers) && !character.is_control())
}

fn key(code: KeyCode) -> Option<Key> {
    /// A name alone is the same on both sides.
    macro_rules! translate {
        (@key $same:ident) => { Key::$same };
        (@key $code:ident $key:ident) => { Key::$key };
        ($($code:ident $(=> $key:ident)?,)*) => {
            match code { $(KeyCode::$code => Some(translate!(@key $code $($key)?)),)* _ => None }
        };
    }
    translate! {
        KeyA => A, KeyB => B, KeyC => C, KeyD => D, KeyE => E, KeyF => F, KeyG => G, KeyH => H,
        KeyI => I, KeyJ => J, KeyK => K, KeyL => L, KeyM => M, KeyN => N, KeyO => O, KeyP => P,
        KeyQ => Q, KeyR => R, KeyS => S, KeyT => T, KeyU => U, KeyV => V, KeyW => W, KeyX => X,
        KeyY => Y, KeyZ => Z, Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7,
        Digit8, Digit9, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7,
        Numpad8, Numpad9, ArrowLeft => Left, ArrowRight => Right, ArrowUp => Up,
        ArrowDown => Down, Enter, NumpadEnter => Enter, Space, Escape, Tab, Backspace, Delete,
        Insert, Home, End, PageUp, PageDown, CapsLock, Comma, Period, Slash, Backslash, Semicolon,
        Quote, Backquote, Minus, Equal, ShiftLeft => LeftShift, ShiftRight => RightShift,
        ControlLeft => LeftCtrl, ControlRight => RightCtrl, AltLeft => LeftAlt,
        AltRight => RightAlt, BracketLeft => LeftBracket, BracketRight => RightBracket,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_typed_and_shortcuts_and_control_characters_are_not() {
        use ModifiersState as Held;
        for (text, held, wanted) in [
            ("?", Held::SHIFT, "?"),
            ("´ж", Held::empty(), "´ж"),
            ("@", Held::CONTROL | Held::ALT, "@"),
            ("\r\t\u{8}\u{1b}", Held::empty(), ""),
            ("c", Held::CONTROL, ""),
            ("q", Held::SUPER, ""),
        ] {
            assert_eq!(typed(text, held).collect::<String>(), wanted);
        }
    }
}
