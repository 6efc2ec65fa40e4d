use arcade::input::{Input, Key, Trigger};
use ggez::winit::{
    event::{ElementState, KeyEvent},
    keyboard::{KeyCode, PhysicalKey},
};

/// Keys are known by their place, since a letter can change between its press and its release.
pub fn input(event: &KeyEvent) -> Option<Input> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let trigger = Trigger::Key(key(code)?);
    Some(match event.state {
        ElementState::Pressed if event.repeat => Input::Repeat(trigger),
        ElementState::Pressed => Input::Press(trigger),
        ElementState::Released => Input::Release(trigger),
    })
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
