//! Each gamepad's buttons and stick, as presses, repeats and releases.

use std::{collections::BTreeSet, mem, time::Duration};

use litemap::LiteMap;

use super::{
    event::{Input, PadEvent, PadId},
    stick,
    trigger::Button,
};

const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_EVERY: Duration = Duration::from_millis(90);

/// The buttons of the W3C's standard gamepad, each with its index.
#[rustfmt::skip]
const STANDARD: [(u32, Button); 14] = [
    (0, Button::South), (1, Button::East), (2, Button::West), (3, Button::North),
    (4, Button::LeftBumper), (5, Button::RightBumper),
    (6, Button::LeftTrigger), (7, Button::RightTrigger),
    (8, Button::Select), (9, Button::Start),
    (12, Button::Up), (13, Button::Down), (14, Button::Left), (15, Button::Right),
];

/// Of the left stick. Each runs from -1 to 1.
#[derive(Clone, Copy, Debug)]
pub enum Axis {
    Rightwards,
    Upwards,
}

/// All that are connected.
#[derive(Debug, Default)]
pub struct Gamepads {
    connected: LiteMap<PadId, Gamepad>,
    lost: Vec<PadId>,
}

impl Gamepads {
    /// One that is new has been found.
    pub fn get(&mut self, id: PadId) -> &mut Gamepad {
        let found = || Gamepad { events: vec![PadEvent::Found], ..Gamepad::default() };
        self.connected.entry(id).or_insert_with(found)
    }

    pub fn lose(&mut self, id: PadId) {
        self.connected.remove(&id);
        self.lost.push(id);
    }

    pub fn wait(&mut self, elapsed: Duration) {
        self.connected.iter_mut().for_each(|(_, pad)| pad.wait(elapsed));
    }

    pub fn take_inputs(&mut self) -> Vec<Input> {
        let lost = self.lost.drain(..).map(|id| Input::Pad(id, PadEvent::Lost));
        let events = self.connected.iter_mut().flat_map(|(&id, pad)| {
            pad.take_events().into_iter().map(move |event| Input::Pad(id, event))
        });
        lost.chain(events).collect()
    }
}

#[derive(Debug, Default)]
pub struct Gamepad {
    events: Vec<PadEvent>,
    pressed: BTreeSet<Button>,
    axes: [f32; 2],
    axes_moved: [bool; 2],
    /// The direction that the stick holds. Those of the pad are in `pressed`.
    tilted: Option<Button>,
    /// What the arcade has been told is down.
    reported: BTreeSet<Button>,
    /// The button pressed last, and the time until it repeats.
    repeating: Option<(Button, Duration)>,
}

impl Gamepad {
    pub fn button(&mut self, button: Button, down: bool) {
        if down {
            self.pressed.insert(button);
        } else {
            self.pressed.remove(&button);
        }
        self.report_changes();
    }

    /// The two axes are reported one after the other, and half of a push points the wrong way. So
    /// the stick is read only when an axis comes a second time, or when the inputs are taken.
    pub fn axis(&mut self, axis: Axis, value: f32) {
        let index = axis as usize;
        if self.axes_moved[index] {
            self.read_stick();
        }
        (self.axes[index], self.axes_moved[index]) = (value, true);
    }

    /// The whole state of one that is polled. `pressed` has a bit for each standard button.
    pub fn read_standard(&mut self, pressed: u32, rightwards: f32, downwards: f32) {
        for (index, button) in STANDARD {
            self.button(button, pressed & (1 << index) != 0);
        }
        self.axis(Axis::Rightwards, rightwards);
        self.axis(Axis::Upwards, -downwards);
    }

    fn take_events(&mut self) -> Vec<PadEvent> {
        self.read_stick();
        mem::take(&mut self.events)
    }

    fn wait(&mut self, elapsed: Duration) {
        if let Some((button, left)) = &mut self.repeating {
            *left = left.saturating_sub(elapsed);
            if left.is_zero() {
                *left = REPEAT_EVERY;
                self.events.push(PadEvent::Repeat(*button));
            }
        }
    }

    fn read_stick(&mut self) {
        self.axes_moved = [false; 2];
        self.tilted = stick::direction(self.tilted, self.axes);
        self.report_changes();
    }

    fn report_changes(&mut self) {
        let down: BTreeSet<_> = self.pressed.iter().copied().chain(self.tilted).collect();
        for &button in self.reported.difference(&down) {
            self.events.push(PadEvent::Release(button));
            self.repeating.take_if(|(repeating, _)| *repeating == button);
        }
        for &button in down.difference(&self.reported) {
            self.events.push(PadEvent::Press(button));
            self.repeating = Some((button, REPEAT_DELAY));
        }
        self.reported = down;
    }
}

#[cfg(test)]
mod tests {
    use PadEvent::{Found, Lost, Press, Release, Repeat};

    use super::*;

    const LEFT: Button = Button::Left;
    const RIGHT: Button = Button::Right;

    #[test]
    fn a_stick_presses_once_and_does_not_flutter() {
        let mut pad = Gamepad::default();
        for value in [-0.3, -0.6, -0.5, -0.6, -0.4, 1.0, 0.0] {
            pad.axis(Axis::Rightwards, value);
        }
        pad.axis(Axis::Upwards, 1.0);
        let up = Press(Button::Up);
        assert_eq!(
            pad.take_events(),
            [Press(LEFT), Release(LEFT), Press(RIGHT), Release(RIGHT), up]
        );
    }

    #[test]
    fn a_sideways_push_that_strays_up_is_only_sideways_whichever_axis_comes_first() {
        let (x, y) = ((Axis::Rightwards, 0.82), (Axis::Upwards, 0.57));
        let (no_x, no_y) = ((x.0, 0.0), (y.0, 0.0));
        for events in [[x, y, no_x, no_y], [y, x, no_y, no_x]] {
            let mut pad = Gamepad::default();
            events.into_iter().for_each(|(axis, value)| pad.axis(axis, value));
            assert_eq!(pad.take_events(), [Press(RIGHT), Release(RIGHT)]);
        }
    }

    #[test]
    fn a_resting_stick_does_not_let_go_of_the_pad() {
        let mut pad = Gamepad::default();
        pad.button(Button::Left, true);
        pad.axis(Axis::Rightwards, 0.1);
        assert_eq!(pad.take_events(), [Press(LEFT)]);
    }

    #[test]
    fn a_held_button_repeats_until_it_is_let_go() {
        let mut pad = Gamepad::default();
        pad.button(Button::Left, true);
        [REPEAT_EVERY, REPEAT_DELAY - REPEAT_EVERY, REPEAT_EVERY]
            .into_iter()
            .for_each(|t| pad.wait(t));
        pad.button(Button::Left, false);
        pad.wait(REPEAT_DELAY);
        assert_eq!(pad.take_events(), [Press(LEFT), Repeat(LEFT), Repeat(LEFT), Release(LEFT)]);
    }

    #[test]
    fn each_gamepad_holds_its_own_buttons_until_it_is_lost() {
        let (mut pads, [first, second]) = (Gamepads::default(), [PadId(0), PadId(7)]);
        pads.get(first).read_standard(0, -1.0, 0.0);
        pads.get(second).read_standard(0, 1.0, 0.0);
        let pressed =
            [(first, Found), (first, Press(LEFT)), (second, Found), (second, Press(RIGHT))];
        assert_eq!(pads.take_inputs(), pressed.map(|(id, event)| Input::Pad(id, event)));
        pads.lose(first);
        pads.wait(REPEAT_DELAY);
        assert_eq!(
            pads.take_inputs(),
            [Input::Pad(first, Lost), Input::Pad(second, Repeat(RIGHT))]
        );
    }
}
