//! The browser's keys, pointers and gamepads, in the arcade's terms.

use arcade::input::{Input, Key, PadId, PointerAction, PointerId, Target, Trigger, Wheel};
use wasm_bindgen::prelude::*;

use crate::shell::Arcade;

#[wasm_bindgen]
impl Arcade {
    /// Returns whether the arcade knows the key.
    pub fn key(&mut self, code: &str, is_down: bool, is_repeat: bool) -> bool {
        let input = match (is_down, is_repeat) {
            (true, false) => Input::Press,
            (true, true) => Input::Repeat,
            (false, _) => Input::Release,
        };
        let key = Key::of_code(code);
        self.take(key.map(Trigger::Key).map(input));
        key.is_some()
    }

    pub fn text(&mut self, text: &str) {
        self.take(text.chars().map(Input::Text));
    }

    /// The point is in the picture's pixels. With no `finger`, it is the mouse's. It lets no
    /// time pass, since one event may bring many points.
    pub fn point(&mut self, event_type: &str, finger: Option<u32>, x: f32, y: f32, is_down: bool) {
        let action = match event_type {
            "pointerdown" => PointerAction::Press([x, y]),
            "pointermove" => PointerAction::Move([x, y]),
            "pointerleave" => PointerAction::Leave,
            "pointercancel" => PointerAction::Cancel,
            _ => PointerAction::Release,
        };
        let id = finger.map_or(PointerId::Mouse, |finger| PointerId::Finger(finger.into()));
        let hovered = self.app.hovered();
        self.app.point(id, action, &self.painter.frame().targets);
        // A still picture need not be drawn for every pixel that the mouse passes.
        let is_hovering = matches!(action, PointerAction::Move(_)) && !is_down;
        self.needs_frame |= !is_hovering || self.app.hovered() != hovered;
    }

    #[wasm_bindgen(js_name = rightClick)]
    pub fn right_click(&mut self) {
        self.take([Input::RightClick]);
    }

    /// One event is at most one step, since a notch of a wheel comes as any number of pixels.
    pub fn scroll(&mut self, pixels_down: f32) {
        let inputs = self.wheel.scroll((pixels_down / Wheel::PIXELS_PER_STEP).clamp(-1.0, 1.0));
        self.take(inputs);
    }

    #[wasm_bindgen(js_name = readGamepad)]
    pub fn read_gamepad(&mut self, index: u32, pressed: u32, rightwards: f32, downwards: f32) {
        // A held button repeats as time passes.
        self.update();
        self.gamepads.get(PadId(index)).read_standard(pressed, rightwards, downwards);
        let inputs = self.gamepads.take_inputs();
        self.take(inputs);
    }

    #[wasm_bindgen(js_name = loseGamepad)]
    pub fn lose_gamepad(&mut self, index: u32) {
        self.gamepads.lose(PadId(index));
        let inputs = self.gamepads.take_inputs();
        self.take(inputs);
    }

    /// Works an element of the last description, as a screen reader does.
    pub fn activate(&mut self, element: usize) {
        self.take(self.target_of(element).map(Input::Click));
    }

    /// Moves the focus to an element of the last description, which scrolls it into sight.
    pub fn focus(&mut self, element: usize) {
        self.take(self.target_of(element).map(|target| Input::Hover(Some(target))));
    }

    pub fn back(&mut self) {
        self.take([Input::Click(Target::Back)]);
    }

    /// When the player leaves, the game is paused and saved.
    pub fn attend(&mut self, is_present: bool) {
        self.take([if is_present { Input::Return } else { Input::Interrupt }]);
    }

    fn target_of(&self, element: usize) -> Option<Target> {
        self.description.elements.get(element)?.target
    }

    fn take(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            // Time that passed before a key press must not be charged to what follows it.
            self.update();
            self.app.input_over(input, &self.painter.frame().targets);
            self.needs_frame = true;
        }
    }
}
