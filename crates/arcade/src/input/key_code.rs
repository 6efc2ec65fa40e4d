//! Keys by the names that the W3C gives their places, such as `KeyA` and `ShiftLeft`.

use grid_core::Named;

use super::trigger::Key;

impl Key {
    /// The key that a browser reports with this `code`.
    pub fn of_code(code: &str) -> Option<Self> {
        let name = match code {
            "NumpadEnter" => "Enter",
            "ShiftLeft" => "LeftShift",
            "ShiftRight" => "RightShift",
            "ControlLeft" => "LeftCtrl",
            "ControlRight" => "RightCtrl",
            "AltLeft" => "LeftAlt",
            "AltRight" => "RightAlt",
            "BracketLeft" => "LeftBracket",
            "BracketRight" => "RightBracket",
            _ => ["Key", "Digit", "Arrow"]
                .iter()
                .find_map(|kind| code.strip_prefix(kind))
                .unwrap_or(code),
        };
        Self::ALL.iter().copied().find(|key| key.name().replace('-', "").eq_ignore_ascii_case(name))
    }
}

#[test]
fn every_key_has_a_code() {
    use std::collections::BTreeSet;

    let others = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace Delete \
        Insert Home End PageUp PageDown ShiftLeft ShiftRight ControlLeft ControlRight AltLeft \
        AltRight CapsLock Comma Period Slash Backslash Semicolon Quote Backquote Minus Equal \
        BracketLeft BracketRight";
    let codes = (('A'..='Z').map(|letter| format!("Key{letter}")))
        .chain((0..10).flat_map(|digit| [format!("Digit{digit}"), format!("Numpad{digit}")]))
        .chain(others.split(' ').map(String::from));
    let keys: BTreeSet<_> = codes.filter_map(|code| Key::of_code(&code)).collect();
    assert_eq!(keys, Key::ALL.iter().copied().collect());
    assert_eq!(["ShiftLeft", "F5", ""].map(Key::of_code), [Some(Key::LeftShift), None, None]);
}
