use super::{
    control::Control,
    step::Step,
    target::Target,
    trigger::{Button, Trigger},
};

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Trigger),
    /// A held key or button repeats. Menus and cursors follow; a falling piece has its own repeat.
    Repeat(Trigger),
    Release(Trigger),
    /// One gamepad of several. A button that comes as a plain press is the first gamepad's.
    Pad(PadId, PadEvent),
    /// A character was typed, by whichever keys the player's layout has it on.
    Text(char),
    /// The pointer moved onto something, or off everything.
    Hover(Option<Target>),
    Click(Target),
    /// The pointer moved onto something with its button down.
    Drag(Target),
    /// A pointer went down on a control's button, which acts as a held key until [`LetGo`](Self::LetGo).
    Hold(Control),
    LetGo(Control),
    RightClick,
    Scroll(Step),
    /// The player is elsewhere: the window lost focus, or no longer has room for the game.
    Interrupt,
    /// The window has the focus again.
    Return,
}

/// Any number that no other connected gamepad has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Found,
    Press(Button),
    Repeat(Button),
    Release(Button),
    Lost,
}

impl PadEvent {
    /// What it is to anything that takes all gamepads for one.
    pub(crate) fn plain(self) -> Option<Input> {
        match self {
            Self::Press(button) => Some(Input::Press(Trigger::Button(button))),
            Self::Repeat(button) => Some(Input::Repeat(Trigger::Button(button))),
            Self::Release(button) => Some(Input::Release(Trigger::Button(button))),
            Self::Found | Self::Lost => None,
        }
    }
}
