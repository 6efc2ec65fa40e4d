use grid_core::Direction;

use super::on_board::Touch;
use crate::input::{control::Control, target_map::Point};

/// How many cells make a stroke.
const STROKE: f32 = 0.7;
/// A later stroke must go this many times further along than across, so that a finger which
/// wanders along a diagonal does not zigzag.
const CLEARLY: f32 = 1.5;

/// A finger that steers, stroke after stroke, without lifting.
#[derive(Debug)]
pub(crate) struct Swipe {
    /// Where the present stroke began.
    start: Point,
    way: Option<Direction>,
}

impl Swipe {
    pub(crate) fn new(touch: Touch) -> Self {
        Self { start: touch.at, way: None }
    }

    /// The arrow that the finger has just turned towards.
    pub(crate) fn follow(&mut self, touch: Touch) -> Option<Control> {
        let (way, along, across) = touch.way_from(self.start);
        let is_stroke = along >= STROKE && (self.way.is_none() || along >= CLEARLY * across);
        if is_stroke || along >= 2.0 * STROKE {
            self.start = touch.at;
        }
        let has_turned = is_stroke && self.way.replace(way) != Some(way);
        Control::ARROWS.iter().copied().find(|arrow| has_turned && arrow.direction() == Some(way))
    }
}
