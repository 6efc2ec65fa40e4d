use std::{collections::BTreeSet, time::Duration};

use arcade::input::{Button, Input, Trigger};
use gilrs::{Axis, EventType, Gilrs};

/// A stick must go further to press than to stay pressed, so that it cannot flutter.
const STICK_PRESS: f32 = 0.55;
const STICK_RELEASE: f32 = 0.35;
const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_EVERY: Duration = Duration::from_millis(90);

/// Every connected gamepad, as one. Where the system offers none, it is simply quiet.
#[derive(Debug)]
pub struct Gamepads {
    gilrs: Option<Gilrs>,
    mapper: Mapper,
}

impl Gamepads {
    pub fn open() -> Self {
        Self { gilrs: Gilrs::new().ok(), mapper: Mapper::default() }
    }

    /// A gamepad cannot wake the event loop, so while there is one it must be polled often.
    pub fn any_connected(&self) -> bool {
        self.gilrs.as_ref().is_some_and(|gilrs| gilrs.gamepads().next().is_some())
    }

    pub fn poll(&mut self, elapsed: Duration) -> Vec<Input> {
        self.mapper.wait(elapsed);
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            match event.event {
                EventType::ButtonPressed(button, _) => self.mapper.button(button, true),
                EventType::ButtonReleased(button, _) => self.mapper.button(button, false),
                EventType::AxisChanged(axis, value, _) => self.mapper.axis(axis, value),
                EventType::Disconnected => self.mapper.disconnect(),
                _ => {}
            }
        }
        std::mem::take(&mut self.mapper.inputs)
    }
}

#[derive(Debug, Default)]
struct Mapper {
    inputs: Vec<Input>,
    pressed: BTreeSet<Button>,
    /// The directions that the stick holds. Those of the pad are in `pressed`.
    tilted: BTreeSet<Button>,
    /// The button pressed last, and the time until it repeats.
    repeating: Option<(Button, Duration)>,
}

impl Mapper {
    fn button(&mut self, button: gilrs::Button, down: bool) {
        use gilrs::Button as Pad;
        let button = match button {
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
            _ => return,
        };
        self.set(button, down, |mapper| &mut mapper.pressed);
    }

    fn axis(&mut self, axis: Axis, value: f32) {
        let (negative, positive) = match axis {
            Axis::LeftStickX => (Button::Left, Button::Right),
            Axis::LeftStickY => (Button::Down, Button::Up),
            _ => return,
        };
        let mut sides = [(negative, -value), (positive, value)];
        // The side that is let go comes first, so that both are never down together.
        sides.sort_by(|a, b| a.1.total_cmp(&b.1));
        for (button, tilt) in sides {
            let needed = if self.tilted.contains(&button) { STICK_RELEASE } else { STICK_PRESS };
            self.set(button, tilt >= needed, |mapper| &mut mapper.tilted);
        }
    }

    fn disconnect(&mut self) {
        *self = Self { inputs: std::mem::take(&mut self.inputs), ..Self::default() };
        self.inputs.extend([Input::Interrupt, Input::Return]);
    }

    fn wait(&mut self, elapsed: Duration) {
        if let Some((button, left)) = &mut self.repeating {
            *left = left.saturating_sub(elapsed);
            if left.is_zero() {
                *left = REPEAT_EVERY;
                self.inputs.push(Input::Repeat(Trigger::Button(*button)));
            }
        }
    }

    fn set(&mut self, button: Button, down: bool, source: fn(&mut Self) -> &mut BTreeSet<Button>) {
        let is_down =
            |mapper: &Self| mapper.pressed.contains(&button) || mapper.tilted.contains(&button);
        let was_down = is_down(self);
        if down {
            source(self).insert(button);
        } else {
            source(self).remove(&button);
        }
        match (was_down, is_down(self)) {
            (false, true) => {
                self.inputs.push(Input::Press(Trigger::Button(button)));
                self.repeating = Some((button, REPEAT_DELAY));
            }
            (true, false) => {
                self.inputs.push(Input::Release(Trigger::Button(button)));
                self.repeating.take_if(|(repeating, _)| *repeating == button);
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use Input::{Press, Release, Repeat};
    use grid_core::Named;

    use super::*;

    const LEFT: Trigger = Trigger::Button(Button::Left);
    const RIGHT: Trigger = Trigger::Button(Button::Right);

    #[test]
    fn every_button_can_be_pressed() {
        use gilrs::Button::*;
        let mut mapper = Mapper::default();
        let buttons = [
            DPadLeft,
            DPadRight,
            DPadUp,
            DPadDown,
            South,
            East,
            West,
            North,
            LeftTrigger,
            RightTrigger,
            LeftTrigger2,
            RightTrigger2,
            Select,
            Start,
            Mode,
        ];
        buttons.into_iter().for_each(|button| mapper.button(button, true));
        let expected: Vec<_> =
            Button::ALL.iter().map(|&button| Press(Trigger::Button(button))).collect();
        assert_eq!(mapper.inputs, expected);
    }

    #[test]
    fn a_stick_presses_once_and_does_not_flutter() {
        let mut mapper = Mapper::default();
        for value in [-0.3, -0.6, -0.5, -0.6, -0.4, 1.0, 0.0] {
            mapper.axis(Axis::LeftStickX, value);
        }
        mapper.axis(Axis::LeftStickY, 1.0);
        let up = Press(Trigger::Button(Button::Up));
        assert_eq!(mapper.inputs, [Press(LEFT), Release(LEFT), Press(RIGHT), Release(RIGHT), up]);
    }

    #[test]
    fn a_resting_stick_does_not_let_go_of_the_pad() {
        let mut mapper = Mapper::default();
        mapper.button(gilrs::Button::DPadLeft, true);
        mapper.axis(Axis::LeftStickX, 0.1);
        assert_eq!(mapper.inputs, [Press(LEFT)]);
    }

    #[test]
    fn a_held_button_repeats_until_it_is_let_go() {
        let mut mapper = Mapper::default();
        mapper.button(gilrs::Button::DPadLeft, true);
        [REPEAT_EVERY, REPEAT_DELAY - REPEAT_EVERY, REPEAT_EVERY]
            .into_iter()
            .for_each(|t| mapper.wait(t));
        mapper.button(gilrs::Button::DPadLeft, false);
        mapper.wait(REPEAT_DELAY);
        assert_eq!(mapper.inputs, [Press(LEFT), Repeat(LEFT), Repeat(LEFT), Release(LEFT)]);
    }

    #[test]
    fn losing_the_gamepad_pauses() {
        let mut mapper = Mapper::default();
        mapper.axis(Axis::LeftStickX, -1.0);
        mapper.disconnect();
        mapper.wait(REPEAT_DELAY);
        assert_eq!(mapper.inputs, [Press(LEFT), Input::Interrupt, Input::Return]);
    }
}
