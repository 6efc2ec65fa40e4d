//! The keys of two people at one keyboard.

use grid_core::Named;

use super::{
    control::{Control, Scope},
    trigger::Key,
};

/// A side of the keyboard. Neither has a modifier or a numpad key, so every laptop has both, and
/// every terminal can see them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Left,
    Right,
}

impl Half {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    #[rustfmt::skip]
    pub fn keys(self, control: Control) -> &'static [Key] {
        use {Control as C, Key as K};
        let (left, right): (&[_], &[_]) = match control {
            C::Up | C::TurnRight    => (&[K::W],       &[K::Up]),
            C::Down | C::SoftDrop   => (&[K::S],       &[K::Down]),
            C::Left | C::MoveLeft   => (&[K::A],       &[K::Left]),
            C::Right | C::MoveRight => (&[K::D],       &[K::Right]),
            C::Select | C::HardDrop => (&[K::Space],   &[K::Enter, K::Slash]),
            C::Hint | C::TurnLeft   => (&[K::Q, K::Z], &[K::Period]),
            C::Shuffle | C::Hold    => (&[K::E, K::C], &[K::Comma]),
            C::TurnHalf             => (&[K::X],       &[K::M]),
            C::FirmDrop | C::PieceHint | C::Undo | C::Redo | C::Restart | C::Pause => (&[], &[]),
        };
        if self == Self::Left { left } else { right }
    }

    pub(crate) fn of(key: Key) -> Option<Self> {
        Self::BOTH.into_iter().find(|half| half.control(key, Scope::Everywhere).is_some())
    }

    /// Whether it is the first key of some control. The spare ones are also those of a lone player.
    pub(super) fn names(self, key: Key) -> bool {
        Control::ALL.iter().any(|&control| self.keys(control).first() == Some(&key))
    }

    pub(super) fn control(self, key: Key, scope: Scope) -> Option<Control> {
        let mut controls = Control::ALL.iter().copied();
        controls.find(|&control| control.scope().meets(scope) && self.keys(control).contains(&key))
    }
}

#[test]
fn no_key_has_two_uses_and_a_terminal_sees_them_all() {
    for half in Half::BOTH {
        for &control in Control::ALL {
            for &key in half.keys(control) {
                assert_eq!(Half::of(key), Some(half), "{key}");
                assert_eq!(half.control(key, control.scope()), Some(control), "{key}");
                assert!(key.reaches_terminals(), "{key}");
            }
        }
    }
}
