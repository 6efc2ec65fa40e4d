use super::trigger::Trigger;

/// What the last press came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With or without a mouse.
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

impl Device {
    pub(crate) fn of(trigger: Trigger) -> Self {
        match trigger {
            Trigger::Key(_) => Self::Keyboard,
            Trigger::Button(_) => Self::Gamepad,
        }
    }
}
