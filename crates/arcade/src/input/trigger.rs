use grid_core::{Direction, Named, named_enum};

use crate::text::{Language, Phrase};

named_enum! {
    /// A key, named for its place on a US keyboard, whatever the layout.
    pub enum Key: "key" {
        A = "a", B = "b", C = "c", D = "d", E = "e", F = "f", G = "g", H = "h", I = "i", J = "j",
        K = "k", L = "l", M = "m", N = "n", O = "o", P = "p", Q = "q", R = "r", S = "s", T = "t",
        U = "u", V = "v", W = "w", X = "x", Y = "y", Z = "z", Digit0 = "0", Digit1 = "1",
        Digit2 = "2", Digit3 = "3", Digit4 = "4", Digit5 = "5", Digit6 = "6", Digit7 = "7",
        Digit8 = "8", Digit9 = "9", Numpad0 = "numpad-0", Numpad1 = "numpad-1",
        Numpad2 = "numpad-2", Numpad3 = "numpad-3", Numpad4 = "numpad-4", Numpad5 = "numpad-5",
        Numpad6 = "numpad-6", Numpad7 = "numpad-7", Numpad8 = "numpad-8", Numpad9 = "numpad-9",
        Left = "left", Right = "right", Up = "up", Down = "down", Space = "space",
        Enter = "enter", Escape = "escape", Tab = "tab", Backspace = "backspace",
        Delete = "delete", Insert = "insert", Home = "home", End = "end", PageUp = "page-up",
        PageDown = "page-down", LeftShift = "left-shift", RightShift = "right-shift",
        LeftCtrl = "left-ctrl", RightCtrl = "right-ctrl", LeftAlt = "left-alt",
        RightAlt = "right-alt", CapsLock = "caps-lock", Comma = "comma", Period = "period",
        Slash = "slash", Backslash = "backslash", Semicolon = "semicolon", Quote = "quote",
        Backquote = "backquote", Minus = "minus", Equal = "equal", LeftBracket = "left-bracket",
        RightBracket = "right-bracket",
    }
}

named_enum! {
    /// A gamepad button, named for its place. The left stick counts as the four directions.
    pub enum Button: "button" {
        Left = "left", Right = "right", Up = "up", Down = "down", South = "south", East = "east",
        West = "west", North = "north", LeftBumper = "left-bumper", RightBumper = "right-bumper",
        LeftTrigger = "left-trigger", RightTrigger = "right-trigger", Select = "select",
        Start = "start",
    }
}

/// A key or a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Trigger {
    Key(Key),
    Button(Button),
}

impl Key {
    /// Its name, if that is a word. Names that every keyboard prints, such as Enter, stay as printed.
    fn phrase(self) -> Option<Phrase> {
        Some(match self {
            Self::Space => Phrase::KeySpace,
            Self::Backspace => Phrase::KeyBackspace,
            Self::Delete => Phrase::KeyDelete,
            Self::PageUp => Phrase::KeyPageUp,
            Self::PageDown => Phrase::KeyPageDown,
            Self::LeftShift => Phrase::KeyLeftShift,
            Self::RightShift => Phrase::KeyRightShift,
            Self::LeftCtrl => Phrase::KeyLeftCtrl,
            Self::RightCtrl => Phrase::KeyRightCtrl,
            Self::LeftAlt => Phrase::KeyLeftAlt,
            Self::RightAlt => Phrase::KeyRightAlt,
            _ => return None,
        })
    }

    /// Most terminals report no modifier by itself, and send the numpad as the digits above the letters.
    pub(super) fn reaches_terminals(self) -> bool {
        !(Self::LeftShift..=Self::CapsLock).contains(&self)
            && !(Self::Numpad0..=Self::Numpad9).contains(&self)
    }
}

impl Trigger {
    /// The arrow to draw for this key or button, if it is one.
    pub fn arrow(self) -> Option<Direction> {
        Some(match self {
            Self::Key(Key::Up) | Self::Button(Button::Up) => Direction::Up,
            Self::Key(Key::Down) | Self::Button(Button::Down) => Direction::Down,
            Self::Key(Key::Left) | Self::Button(Button::Left) => Direction::Left,
            Self::Key(Key::Right) | Self::Button(Button::Right) => Direction::Right,
            _ => return None,
        })
    }

    /// The way that this moves in a menu. Menu keys are fixed, so no rebinding can lock a
    /// player out.
    pub(crate) fn menu_direction(self) -> Option<Direction> {
        match self {
            Self::Key(Key::W | Key::K) => Some(Direction::Up),
            Self::Key(Key::S | Key::J | Key::Tab) => Some(Direction::Down),
            Self::Key(Key::A | Key::H) => Some(Direction::Left),
            Self::Key(Key::D | Key::L) => Some(Direction::Right),
            _ => self.arrow(),
        }
    }

    pub(crate) fn confirms(self) -> bool {
        matches!(
            self,
            Self::Key(Key::Enter | Key::Space) | Self::Button(Button::South | Button::Start)
        )
    }

    pub(crate) fn goes_back(self) -> bool {
        matches!(
            self,
            Self::Key(Key::Escape | Key::Backspace | Key::Q) | Self::Button(Button::East)
        )
    }

    /// What to call it in running text.
    pub fn name(self, language: Language) -> String {
        let arrow = self.arrow().map(|direction| match direction {
            Direction::Up => Phrase::Up,
            Direction::Down => Phrase::Down,
            Direction::Left => Phrase::Left,
            Direction::Right => Phrase::Right,
        });
        arrow.map_or_else(|| self.caption(language), |phrase| language.say(phrase).into())
    }

    /// What is printed on it.
    pub fn caption(self, language: Language) -> String {
        let name = match self {
            Self::Key(key) if (Key::Numpad0..=Key::Numpad9).contains(&key) => {
                let digit = key as u8 - Key::Numpad0 as u8;
                return language.count(Phrase::KeyNumpad, digit);
            }
            Self::Key(key) if let Some(phrase) = key.phrase() => {
                return language.say(phrase).into();
            }
            Self::Key(Key::Escape) => "esc",
            Self::Key(Key::Comma) => ",",
            Self::Key(Key::Period) => ".",
            Self::Key(Key::Slash) => "/",
            Self::Key(Key::Backslash) => "\\",
            Self::Key(Key::Semicolon) => ";",
            Self::Key(Key::Quote) => "'",
            Self::Key(Key::Backquote) => "`",
            Self::Key(Key::Minus) => "-",
            Self::Key(Key::Equal) => "=",
            Self::Key(Key::LeftBracket) => "[",
            Self::Key(Key::RightBracket) => "]",
            Self::Key(key) => key.name(),
            Self::Button(Button::South) => "(A)",
            Self::Button(Button::East) => "(B)",
            Self::Button(Button::West) => "(X)",
            Self::Button(Button::North) => "(Y)",
            Self::Button(Button::LeftBumper) => "LB",
            Self::Button(Button::RightBumper) => "RB",
            Self::Button(Button::LeftTrigger) => "LT",
            Self::Button(Button::RightTrigger) => "RT",
            Self::Button(button) => button.name(),
        };
        name[..1].to_ascii_uppercase() + &name[1..].replace('-', " ")
    }
}
