//! Every connected gamepad, as one.

use std::time::Duration;

use arcade::input::{Axis, Button, Gamepad, Input};
use gilrs::{EventType, Gilrs};

/// Where the system offers no gamepads, this gives no input.
#[derive(Debug)]
pub struct Gamepads {
    gilrs: Option<Gilrs>,
    pad: Gamepad,
}

impl Gamepads {
    pub fn open() -> Self {
        Self { gilrs: Gilrs::new().ok(), pad: Gamepad::default() }
    }

    /// A gamepad cannot wake the event loop, so while there is one it must be polled often.
    pub fn any_connected(&self) -> bool {
        self.gilrs.as_ref().is_some_and(|gilrs| gilrs.gamepads().next().is_some())
    }

    pub fn poll(&mut self, elapsed: Duration) -> Vec<Input> {
        self.pad.wait(elapsed);
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            match event.event {
                EventType::ButtonPressed(own, _) if let Some(button) = button(own) => {
                    self.pad.button(button, true)
                }
                EventType::ButtonReleased(own, _) if let Some(button) = button(own) => {
                    self.pad.button(button, false)
                }
                EventType::AxisChanged(gilrs::Axis::LeftStickX, value, _) => {
                    self.pad.axis(Axis::Rightwards, value)
                }
                EventType::AxisChanged(gilrs::Axis::LeftStickY, value, _) => {
                    self.pad.axis(Axis::Upwards, value)
                }
                EventType::Disconnected => self.pad.disconnect(),
                _ => {}
            }
        }
        self.pad.take_inputs()
    }
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Pad;
    Some(match button {
        Pad::South => Button::South,
        Pad::East => Button::East,
        Pad::West => Button::West,
        Pad::North => Button::North,
        Pad::LeftTrigger => Button::LeftBumper,
        Pad::RightTrigger => Button::RightBumper,
        Pad::LeftTrigger2 => Button::LeftTrigger,
        Pad::RightTrigger2 => Button::RightTrigger,
        Pad::Select => Button::Select,
        Pad::Start => Button::Start,
        Pad::DPadUp => Button::Up,
        Pad::DPadDown => Button::Down,
        Pad::DPadLeft => Button::Left,
        Pad::DPadRight => Button::Right,
        _ => return None,
    })
}

#[test]
fn every_button_can_be_pressed() {
    use gilrs::Button::*;
    use grid_core::Named;

    let thumbs = [DPadLeft, DPadRight, DPadUp, DPadDown, South, East, West, North];
    let others = [LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2, Select, Start, Mode];
    let buttons: Vec<_> = thumbs.into_iter().chain(others).filter_map(button).collect();
    assert_eq!(buttons, Button::ALL);
}
