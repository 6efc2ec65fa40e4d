//! A wheel or a touchpad, as steps along a list.

use std::iter;

use super::{event::Input, step::Step};

const MAX_STEPS_AT_ONCE: usize = 10;

#[derive(Debug, Default)]
pub struct Wheel {
    /// The part of a step that is left over.
    remainder: f32,
}

impl Wheel {
    /// How far a touchpad scrolls for one step, in logical pixels.
    pub const PIXELS_PER_STEP: f32 = 50.0;

    /// Scrolls so many steps down a list, or up it if they are negative.
    pub fn scroll(&mut self, steps: f32) -> impl Iterator<Item = Input> + use<> {
        self.remainder += steps;
        let whole = self.remainder.trunc();
        self.remainder -= whole;
        let step = if whole < 0.0 { Step::Back } else { Step::Forward };
        iter::repeat_n(Input::Scroll(step), MAX_STEPS_AT_ONCE.min(whole.abs() as usize))
    }
}

#[test]
fn parts_of_a_step_add_up() {
    let mut wheel = Wheel::default();
    let inputs: Vec<_> = [0.75, 0.75, -2.5].into_iter().flat_map(|by| wheel.scroll(by)).collect();
    assert_eq!(inputs, [Step::Forward, Step::Back, Step::Back].map(Input::Scroll));
}
