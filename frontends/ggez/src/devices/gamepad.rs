//! The connected gamepads.

use std::time::Duration;

use arcade::input::{self, Axis, Button, Input, PadId};
use gilrs::{EventType, GamepadId, Gilrs};

/// Where the system offers no gamepads, this gives no input.
#[derive(Debug)]
pub struct Gamepads {
    gilrs: Option<Gilrs>,
    pads: input::Gamepads,
}

impl Gamepads {
    pub fn open() -> Self {
        let (gilrs, mut pads) = (Gilrs::new().ok(), input::Gamepads::default());
        // Those that are there from the start send no event to say so.
        for (id, _) in gilrs.iter().flat_map(Gilrs::gamepads) {
            pads.get(pad_id(id));
        }
        Self { gilrs, pads }
    }

    /// A gamepad cannot wake the event loop, so while there is one it must be polled often.
    pub fn any_connected(&self) -> bool {
        self.gilrs.as_ref().is_some_and(|gilrs| gilrs.gamepads().next().is_some())
    }

    pub fn poll(&mut self, elapsed: Duration) -> Vec<Input> {
        self.pads.wait(elapsed);
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let id = pad_id(event.id);
            match event.event {
                EventType::ButtonPressed(own, _) if let Some(button) = button(own) => {
                    self.pads.get(id).button(button, true)
                }
                EventType::ButtonReleased(own, _) if let Some(button) = button(own) => {
                    self.pads.get(id).button(button, false)
                }
                EventType::AxisChanged(gilrs::Axis::LeftStickX, value, _) => {
                    self.pads.get(id).axis(Axis::Rightwards, value)
                }
                EventType::AxisChanged(gilrs::Axis::LeftStickY, value, _) => {
                    self.pads.get(id).axis(Axis::Upwards, value)
                }
                EventType::Connected => _ = self.pads.get(id),
                EventType::Disconnected => self.pads.lose(id),
                _ => {}
            }
        }
        self.pads.take_inputs()
    }
}

fn pad_id(id: GamepadId) -> PadId {
    PadId(usize::from(id) as u32)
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
