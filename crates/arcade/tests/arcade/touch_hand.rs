//! Fingers on a board whose cells are 30 by 30, with a button far below it.

use arcade::input::{Bounds, Control, Point, PointerAction, PointerId, Region, Target, TargetMap};
use grid_core::Pos;

use crate::test_app::TestApp;

const CELL: f32 = 30.0;
/// In cells, as are all places here.
pub const LEFT_BUTTON: Point = [1.0, 41.0];

pub fn middle(cell: Pos) -> Point {
    [cell.x, cell.y].map(|it| f32::from(it) + 0.5)
}

pub fn screen(is_turned: bool) -> TargetMap {
    let mut map = TargetMap::default();
    let board = Region::Board { origin: [0.0; 2], cell: [CELL; 2], is_turned };
    map.add(Bounds { min: [0.0; 2], max: [20.0 * CELL; 2] }, board);
    let button = Bounds { min: [0.0, 40.0 * CELL], max: [2.0 * CELL, 42.0 * CELL] };
    map.add(button, Region::Button(Target::Control(Control::MoveLeft)));
    map
}

pub struct Finger {
    id: u64,
    at: Point,
    pub screen: TargetMap,
}

impl Finger {
    pub fn land(arcade: &mut TestApp, at: Point) -> Self {
        Self::land_on(screen(false), 0, arcade, at)
    }

    pub fn land_on(screen: TargetMap, id: u64, arcade: &mut TestApp, at: Point) -> Self {
        let finger = Self { id, at, screen };
        finger.report(arcade, PointerAction::Press(at.map(|it| it * CELL)));
        finger
    }

    /// With no frames, it is there at once.
    pub fn go(mut self, arcade: &mut TestApp, by: Point, frames: u32) -> Self {
        for _ in 0..frames.max(1) {
            arcade.wait_frames(frames.min(1));
            self.at = [0, 1].map(|axis| self.at[axis] + by[axis] / frames.max(1) as f32);
            self.report(arcade, PointerAction::Move(self.at.map(|it| it * CELL)));
        }
        self
    }

    pub fn go_to(self, arcade: &mut TestApp, cell: Pos) -> Self {
        let by = [0, 1].map(|axis| middle(cell)[axis] - self.at[axis]);
        self.go(arcade, by, 8)
    }

    pub fn lift(self, arcade: &mut TestApp) {
        self.report(arcade, PointerAction::Release);
    }

    pub fn cancel(self, arcade: &mut TestApp) {
        self.report(arcade, PointerAction::Cancel);
    }

    fn report(&self, arcade: &mut TestApp, action: PointerAction) {
        arcade.app.point(PointerId::Finger(self.id), action, &self.screen);
    }
}
