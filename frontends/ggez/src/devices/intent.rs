use arcade::input::{Input, PointerAction, PointerId};

/// What the player means by an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Input(Input),
    Point(PointerId, PointerAction),
    Paste,
    ToggleFrameTimes,
    ToggleFullScreen,
}
