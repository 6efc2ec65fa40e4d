use super::on_board::{Phase, Touch};
use crate::input::{control::Control, target_map::Point};

/// How far into the next cell the finger goes before the piece follows. It is over a half, so that
/// a trembling finger does not shake the piece.
const STEP: f32 = 0.7;
const TAP_SLOP: f32 = 0.45;
/// In cells a second.
const FLICK_SPEED: f32 = 16.0;
const SHORTEST_FLICK: f32 = 1.0;
/// Motion is upright when it goes this many times further up or down than across.
const STEEP: f32 = 2.0;
/// More than any well is wide or high.
const MOST_STEPS: f32 = 64.0;

/// A finger that works a falling piece.
#[derive(Debug)]
pub(crate) struct PieceDrag {
    /// The finger's place at which the piece is where it should be.
    anchor: Point,
    last_x: f32,
    /// All that it has gone to the left and to the right.
    sideways: f32,
}

impl PieceDrag {
    pub(crate) fn new(touch: Touch) -> Self {
        Self { anchor: touch.at, last_x: touch.at[0], sideways: 0.0 }
    }

    /// The key to tap, and how many times.
    pub(crate) fn follow(&mut self, touch: Touch) -> Option<(Control, usize)> {
        match touch.phase {
            Phase::Move => self.drag(touch),
            Phase::Lift if touch.is_tap(TAP_SLOP) => Some((Control::TurnRight, 1)),
            Phase::Lift => Some((self.flick(touch)?, 1)),
            Phase::Land | Phase::Cancel => None,
        }
    }

    /// A step along one axis forgives the drift along the other.
    fn drag(&mut self, touch: Touch) -> Option<(Control, usize)> {
        let [x, y] = touch.at;
        self.sideways += (x - std::mem::replace(&mut self.last_x, x)).abs();
        self.anchor[1] = self.anchor[1].min(y);
        let (across, down) = (x - self.anchor[0], y - self.anchor[1]);
        let steps = (across.abs() + 1.0 - STEP).floor();
        if steps >= 1.0 && across.abs() >= down && !is_upright(touch) {
            self.anchor = [self.anchor[0] + steps.copysign(across), y];
            let control = if across < 0.0 { Control::MoveLeft } else { Control::MoveRight };
            Some((control, steps.min(MOST_STEPS) as usize))
        } else if down >= 1.0 {
            self.anchor = [x, self.anchor[1] + down.floor()];
            Some((Control::SoftDrop, down.min(MOST_STEPS) as usize))
        } else {
            None
        }
    }

    /// The whole gesture must be upright too, since a thumb often hooks down as it leaves a drag.
    fn flick(&self, touch: Touch) -> Option<Control> {
        let speed = touch.velocity[1];
        let length = (touch.at[1] - touch.from[1]) * speed.signum();
        let is_flick = speed.abs() >= FLICK_SPEED
            && is_upright(touch)
            && length >= SHORTEST_FLICK
            && length > self.sideways;
        is_flick.then_some(if speed > 0.0 { Control::HardDrop } else { Control::Hold })
    }
}

fn is_upright(Touch { velocity: [x, y], .. }: Touch) -> bool {
    y.abs() > STEEP * x.abs()
}
