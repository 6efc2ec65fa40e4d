//! The things on screen that can be clicked.

use grid_core::Pos;

use super::{
    control::Control,
    step::Step,
    tool::Tool,
    trigger::{Button, Key, Trigger},
};
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// An item of the page, by index.
    Item(usize),
    /// One of the two arrows of an item whose value can be changed.
    Arrow(usize, Step),
    /// A point along an item's slider, from 0 to 1.
    Slider(usize, f32),
    /// The part of a scroll bar that stands for an item.
    ScrollBar(usize),
    Back,
    Cell(Pos),
    /// A button that acts as a key.
    Control(Control),
    Viewer(ViewerButton),
    /// A point along the replay's bar, from 0 to 1.
    Timeline(f32),
    /// A button of the editor.
    Tool(Tool),
}

/// A button of the replay viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerButton {
    Rewind,
    PlayPause,
    /// Plays up to the end of the next pair, piece, swap or move.
    SingleStep,
    Skip,
    Slower,
    Faster,
    /// Stops at the nearest step that way which the bot would have made much better.
    Tip(Step),
    TakeOver,
    Share,
    /// Opens the editor on this moment.
    MakeLevel,
}

impl ViewerButton {
    /// In the order shown.
    pub const ALL: [Self; 11] = [
        Self::Rewind,
        Self::PlayPause,
        Self::SingleStep,
        Self::Skip,
        Self::Slower,
        Self::Faster,
        Self::Tip(Step::Back),
        Self::Tip(Step::Forward),
        Self::TakeOver,
        Self::Share,
        Self::MakeLevel,
    ];

    /// Its label, its key and its button on a gamepad.
    pub(crate) fn spec(self) -> (Phrase, Key, Button) {
        match self {
            Self::Rewind => (Phrase::Rewind, Key::Left, Button::Left),
            Self::PlayPause => (Phrase::PlayPause, Key::Space, Button::South),
            Self::SingleStep => (Phrase::SingleStep, Key::Period, Button::West),
            Self::Skip => (Phrase::Skip, Key::Right, Button::Right),
            Self::Slower => (Phrase::Slower, Key::Down, Button::Down),
            Self::Faster => (Phrase::Faster, Key::Up, Button::Up),
            Self::Tip(Step::Back) => (Phrase::PreviousTip, Key::P, Button::LeftBumper),
            Self::Tip(Step::Forward) => (Phrase::NextTip, Key::N, Button::RightBumper),
            Self::TakeOver => (Phrase::TakeOver, Key::T, Button::North),
            Self::Share => (Phrase::Share, Key::S, Button::Select),
            Self::MakeLevel => (Phrase::EditLevel, Key::E, Button::Start),
        }
    }

    pub(crate) fn of(trigger: Trigger) -> Option<Self> {
        Self::ALL.into_iter().find(|own| {
            let (_, key, button) = own.spec();
            trigger == Trigger::Key(key) || trigger == Trigger::Button(button)
        })
    }
}
