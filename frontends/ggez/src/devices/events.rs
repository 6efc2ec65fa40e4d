//! Sorts the window's events by device, and reads those of the mouse and of fingers.

use arcade::input::{Input, Point, PointerAction, PointerId, Wheel};
use ggez::winit::{
    event::{
        ElementState::Pressed, Ime, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
    },
    keyboard::ModifiersState,
};

use super::{intent::Intent, keyboard};

#[derive(Debug, Default)]
pub struct Devices {
    modifiers: ModifiersState,
    /// Where the mouse is, since a click does not say.
    mouse: Option<Point>,
    is_mouse_down: bool,
    wheel: Wheel,
}

impl Devices {
    pub fn read(&mut self, event: &WindowEvent, scale_factor: f64) -> Vec<Intent> {
        match *event {
            // Regaining the focus repeats the presses of keys that are down.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                keyboard::read(event, self.modifiers)
            }
            WindowEvent::Ime(Ime::Commit(ref text)) => {
                text.chars().map(Input::Text).map(Intent::Input).collect()
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Vec::new()
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel.scroll(steps_down(delta, scale_factor)).map(Intent::Input).collect()
            }
            WindowEvent::MouseInput { state: Pressed, button: MouseButton::Right, .. } => {
                vec![Intent::Input(Input::RightClick)]
            }
            WindowEvent::Touch(touch) => vec![finger(touch)],
            _ => Vec::from_iter(self.mouse(event).map(|did| Intent::Point(PointerId::Mouse, did))),
        }
    }

    /// Whether this is only the mouse moving with its button up.
    pub fn is_hovering(&self, id: PointerId, action: PointerAction) -> bool {
        matches!((id, action), (PointerId::Mouse, PointerAction::Move(_))) && !self.is_mouse_down
    }

    fn mouse(&mut self, event: &WindowEvent) -> Option<PointerAction> {
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                let point = position.into();
                // A window that opens under a resting mouse must not take that for a choice.
                (self.mouse.replace(point)? != point).then_some(PointerAction::Move(point))
            }
            WindowEvent::CursorLeft { .. } => Some(PointerAction::Leave),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.is_mouse_down = state.is_pressed();
                let press = self.mouse.map(PointerAction::Press);
                if self.is_mouse_down { press } else { Some(PointerAction::Release) }
            }
            _ => None,
        }
    }
}

fn steps_down(delta: MouseScrollDelta, scale_factor: f64) -> f32 {
    match delta {
        MouseScrollDelta::LineDelta(_, lines) => -lines,
        MouseScrollDelta::PixelDelta(pixels) => {
            -pixels.to_logical::<f32>(scale_factor).y / Wheel::PIXELS_PER_STEP
        }
    }
}

fn finger(touch: Touch) -> Intent {
    let action = match touch.phase {
        TouchPhase::Started => PointerAction::Press(touch.location.into()),
        TouchPhase::Moved => PointerAction::Move(touch.location.into()),
        TouchPhase::Ended => PointerAction::Release,
        TouchPhase::Cancelled => PointerAction::Cancel,
    };
    Intent::Point(PointerId::Finger(touch.id), action)
}

#[cfg(test)]
mod tests {
    use PointerAction::{Move, Press, Release};
    use PointerId::{Finger, Mouse};
    use ggez::winit::event::DeviceId;

    use super::*;

    fn read<const N: usize>(events: [WindowEvent; N]) -> Vec<Intent> {
        let mut devices = Devices::default();
        events.iter().flat_map(|event| devices.read(event, 2.0)).collect()
    }

    #[test]
    fn each_finger_is_pressed_moved_and_released_by_itself() {
        let touch = |id, phase, x| {
            let (device_id, location) = (DeviceId::dummy(), [x, 5.0].into());
            WindowEvent::Touch(Touch { device_id, phase, location, force: None, id })
        };
        let intents = read([
            touch(7, TouchPhase::Started, 1.0),
            touch(8, TouchPhase::Started, 2.0),
            touch(7, TouchPhase::Moved, 3.0),
            touch(8, TouchPhase::Cancelled, 2.0),
            touch(7, TouchPhase::Ended, 3.0),
        ]);
        let at = |x| [x, 5.0];
        let wanted = [
            (7, Press(at(1.0))),
            (8, Press(at(2.0))),
            (7, Move(at(3.0))),
            (8, PointerAction::Cancel),
            (7, Release),
        ];
        assert_eq!(intents, wanted.map(|(id, action)| Intent::Point(Finger(id), action)));
    }

    #[test]
    fn a_swipe_scrolls_as_far_on_a_dense_screen() {
        for scale in [1.0, 1.5, 2.0, 3.0] {
            let delta = MouseScrollDelta::PixelDelta([0.0, -100.0 * scale].into());
            assert_eq!(steps_down(delta, scale), 2.0, "at {scale}");
        }
    }

    #[test]
    fn a_resting_mouse_points_at_nothing_but_can_click() {
        let (device_id, button) = (DeviceId::dummy(), MouseButton::Left);
        let at = |x| WindowEvent::CursorMoved { device_id, position: [x, 5.0].into() };
        let press = WindowEvent::MouseInput { device_id, state: Pressed, button };
        assert_eq!(
            read([at(1.0), at(1.0), press, at(2.0)]),
            [Press([1.0, 5.0]), Move([2.0, 5.0])].map(|action| Intent::Point(Mouse, action))
        );
    }
}
