//! Where everything goes in a match. Each way to lay it out is tried with more and more room for the
//! small stalls, and the one that shows most is kept.

use glam::{Vec2, vec2};

use super::stalls::{Group, Stall, Stalls};
use crate::{
    canvas::{Canvas, FINGER, Rect},
    screens::{painter::GAP, play::SPACE},
};

/// The large boards give up a hundredth of their size only if the small gain this many.
const WEIGHT_OF_LARGE: i32 = 7;
/// A way that reads better is kept, unless another shows this much more.
const GAIN: f32 = 1.2;
/// A rival's cells are at most this share of the player's.
const LARGEST_RIVAL: f32 = 0.78;
/// The room for the small stalls grows by this much from one try to the next.
const STEP: f32 = 1.12;
/// On a lower screen, a lone board has its plaque beside it.
const LOW: f32 = 470.0;
/// A lower screen has lower touch controls.
const TALL: f32 = 580.0;
const TOUCH_PAD: f32 = 60.0;
const THUMB: f32 = 3.0 * FINGER + 2.0 * SPACE;
const AISLE: f32 = 116.0;
const BANNER: f32 = 68.0;
const BUTTON: Vec2 = vec2(92.0, 54.0);

/// What needs room. Nothing here changes with the moves.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    /// The boards of those who play here, or the one that is shared.
    pub large: Group,
    pub small: Group,
    /// The height of the large board's heading when it stands at the side.
    pub heading_aside: f32,
    pub buttons: usize,
    pub has_touch_pad: bool,
}

#[derive(Debug, Default)]
pub struct Plan {
    pub large: Vec<Stall>,
    pub small: Vec<Stall>,
    pub banner: Rect,
    pub buttons: Vec<Rect>,
    /// For the left thumb and for the right.
    pub touch_pad: Option<[Rect; 2]>,
    merit: f32,
}

pub fn plan(canvas: &Canvas, needs: Needs, area: Rect) -> Plan {
    let planner = Planner { canvas, needs, area };
    let thumb = planner.narrowest_column();
    let ways: [(Way<'_>, f32, f32); 3] = [
        (Planner::wings, thumb.min(AISLE), area.w / 2.0),
        (Planner::column, thumb, if needs.has_touch_pad { 0.0 } else { area.w / 2.0 }),
        (Planner::bands, FINGER, area.h / 2.0),
    ];
    let mut best = Plan { merit: -1.0, ..Plan::default() };
    for (way, mut room, most) in ways {
        let mut to_beat = best.merit * GAIN;
        while room <= most {
            let plan = way(&planner, room);
            if plan.merit > to_beat {
                (to_beat, best) = (plan.merit, plan);
            }
            room = if needs.small.count == 0 { f32::MAX } else { room * STEP };
        }
    }
    best
}

/// Lays a match out with so much width or height for the small stalls.
type Way<'a> = fn(&Planner<'a>, f32) -> Plan;

struct Planner<'a> {
    canvas: &'a Canvas,
    needs: Needs,
    area: Rect,
}

impl Planner<'_> {
    /// The small stalls above, and the banner and the buttons under the thumbs.
    fn bands(&self, height: f32) -> Plan {
        let (needs, mut room) = (self.needs, self.area);
        let touch_pad = needs.has_touch_pad.then(|| {
            let height = if self.area.h < TALL { FINGER } else { TOUCH_PAD };
            let mut row = room.cut_bottom(height + SPACE).cut_bottom(height);
            let half = (row.w / 2.0 - SPACE).min(2.0 * THUMB);
            [row.cut_left(half), row.cut_right(half)]
        });
        let row = room.cut_bottom(FINGER + SPACE).cut_bottom(FINGER);
        let gap = if needs.small.count == 0 { 0.0 } else { GAP };
        let above = if needs.small.count == 0 { 0.0 } else { height + gap };
        let large = Stalls::fit(self.canvas, needs.large, room.size() - vec2(0.0, above));
        let small = self.small(&large, needs.small.count, vec2(room.w, height));

        let mut both = room.lowered(small.size().y + gap + large.size().y);
        let top = both.cut_top(small.size().y + gap).cut_top(small.size().y);
        let mut banner = row.narrowed(large.size().x.max(small.size().x).clamp(420.0, 620.0));
        let count = needs.buttons as f32;
        let each = (0.62 * banner.w / count.max(1.0)).clamp(FINGER + SPACE, BUTTON.x + SPACE);
        let mut buttons = banner.cut_right(each * count);
        buttons.cut_left(SPACE);
        Plan {
            large: large.place(self.canvas, both.centre(), 0.0),
            small: small.place(self.canvas, top.centre(), 0.0),
            banner,
            buttons: buttons.columns(needs.buttons, SPACE).collect(),
            touch_pad,
            merit: merit(&large, &small),
        }
    }

    /// All but the large boards in one column, which leaves a wide board most room.
    fn column(&self, width: f32) -> Plan {
        let large = self.large(self.area.w - width - GAP);
        let mut both = self.beside(&large, large.size().x + GAP + width);
        let mut column = both.cut_left(width + GAP).cut_left(width);
        let mut plan =
            Plan { large: large.place(self.canvas, both.centre(), 0.0), ..Plan::default() };
        self.head(&mut plan, &mut column);
        plan.buttons = self.row_of_buttons(column.cut_bottom(FINGER + GAP).cut_bottom(FINGER));
        let small = self.small(&large, self.needs.small.count, column.size());
        plan.small = small.place(self.canvas, column.centre(), 0.0);
        Plan { merit: merit(&large, &small), ..plan }
    }

    /// A column for the banner and one for the rivals. Seats that share a board stand in both.
    fn wings(&self, width: f32) -> Plan {
        let Needs { small: rivals, has_touch_pad, .. } = self.needs;
        let is_round = rivals.count > 0 && rivals.shape.is_none();
        let is_cramped = has_touch_pad || self.area.h < LOW;
        let left = if is_cramped { self.narrowest_column() } else { AISLE };
        let (left, right) = match (is_round, has_touch_pad) {
            (true, _) => (width, width.max(self.needs.buttons as f32 * (FINGER + SPACE))),
            (false, true) => (left, width.max(THUMB)),
            (false, false) => (left, if rivals.count == 0 { 0.0 } else { width }),
        };
        let large = self.large(self.area.w - left - right - 2.0 * GAP);
        let mut row = self.beside(&large, self.area.w);
        let pad = if has_touch_pad { TOUCH_PAD + SPACE } else { 0.0 };
        if is_round {
            return self.round_about(
                &large,
                row.narrowed(large.size().x + left + right + 2.0 * GAP),
                [left, right],
            );
        }
        let small = self.small(&large, rivals.count, vec2(right, row.h - pad));
        let right = if has_touch_pad { right } else { small.size().x };
        if !has_touch_pad {
            row = row.narrowed(large.size().x + left + right + 2.0 * GAP);
        }

        let mut right = row.cut_right(right + GAP).cut_right(right);
        let is_split = !has_touch_pad && rivals.count == 0 && large.columns.is_multiple_of(2);
        let mut left = if is_split {
            row.narrowed(left)
        } else if is_cramped {
            row.cut_left(left + GAP).cut_left(left)
        } else {
            row.cut_right(left + GAP).cut_right(left)
        };
        let aisle = if is_split { left.w + GAP } else { 0.0 };
        let mut plan =
            Plan { large: large.place(self.canvas, row.centre(), aisle), ..Plan::default() };
        plan.touch_pad = has_touch_pad.then(|| {
            let [left, right] =
                [&mut left, &mut right].map(|it| it.cut_bottom(pad).cut_bottom(TOUCH_PAD));
            [left, { right }.cut_right(right.w.min(1.5 * THUMB))]
        });
        self.head(&mut plan, &mut left);
        plan.buttons = if is_cramped {
            self.row_of_buttons(left.cut_bottom(FINGER))
        } else {
            (0..self.needs.buttons)
                .map(|_| left.cut_top(BUTTON.y + GAP).cut_top(BUTTON.y))
                .collect()
        };
        // Plaques line up along the top.
        let top = right.cut_top(small.size().y);
        plan.small = small.place(self.canvas, top.centre(), 0.0);
        Plan { merit: merit(&large, &small), ..plan }
    }

    /// The first half of the seats at the left of their board, and the rest at its right.
    fn round_about(&self, large: &Stalls, mut row: Rect, [left, right]: [f32; 2]) -> Plan {
        let (mut left, mut right) = (row.cut_left(left), row.cut_right(right));
        let mut plan =
            Plan { large: large.place(self.canvas, row.centre(), 0.0), ..Plan::default() };
        self.head(&mut plan, &mut left);
        plan.buttons = self.row_of_buttons(right.cut_top(FINGER));
        let (count, right) = (self.needs.small.count, Rect { y: left.y, h: left.h, ..right });
        for (wing, count) in [(right, count / 2), (left, count.div_ceil(2))] {
            let small = self.small(large, count, wing.size());
            plan.small.splice(..0, small.place(self.canvas, wing.centre(), 0.0));
            plan.merit = merit(large, &small);
        }
        plan
    }

    fn narrowest_column(&self) -> f32 {
        THUMB.max(self.needs.buttons as f32 * (FINGER + SPACE) - SPACE)
    }

    fn is_heading_aside(&self) -> bool {
        self.area.h < LOW && self.needs.large.count == 1 && self.needs.large.heading > 0.0
    }

    /// The large stalls, with columns beside them.
    fn large(&self, width: f32) -> Stalls {
        let heading = if self.is_heading_aside() { 0.0 } else { self.needs.large.heading };
        Stalls::fit(self.canvas, Group { heading, ..self.needs.large }, vec2(width, self.area.h))
    }

    fn small(&self, large: &Stalls, count: usize, room: Vec2) -> Stalls {
        let largest_cell = LARGEST_RIVAL * large.cell();
        Stalls::fit(self.canvas, Group { count, largest_cell, ..self.needs.small }, room)
    }

    /// The room of the large stalls and their columns, which are high even beside a low board.
    fn beside(&self, large: &Stalls, width: f32) -> Rect {
        self.area.narrowed(width).lowered(large.size().y.max(LOW))
    }

    /// Takes the top of a column for the banner, and for a heading that stands aside.
    fn head(&self, plan: &mut Plan, column: &mut Rect) {
        let (height, gap) = if self.area.h < LOW { (FINGER, SPACE) } else { (BANNER, GAP) };
        if let Some(stall) = plan.large.first_mut().filter(|_| self.is_heading_aside()) {
            stall.plaque = column.cut_top(self.needs.heading_aside);
            column.cut_top(gap);
        }
        plan.banner = column.cut_top(height + gap).cut_top(height);
    }

    fn row_of_buttons(&self, row: Rect) -> Vec<Rect> {
        row.columns(self.needs.buttons, SPACE).collect()
    }
}

fn merit(large: &Stalls, small: &Stalls) -> f32 {
    large.merit.powi(WEIGHT_OF_LARGE) * small.merit
}
