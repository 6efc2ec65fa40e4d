//! Three rows of buildings, each darker and larger than the one behind it.

use super::{
    building::{Building, Depth},
    view::{View, chance},
};
use crate::canvas::{Canvas, Rect};

struct Row {
    depth: Depth,
    /// The least and the most, in units.
    widths: [f32; 2],
    /// The least and the most, as shares of the view's height.
    heights: [f32; 2],
}

const ROWS: [Row; 3] = [
    Row { depth: Depth::Far, widths: [4.0, 7.0], heights: [0.29, 0.45] },
    Row { depth: Depth::Middle, widths: [6.0, 10.0], heights: [0.17, 0.39] },
    Row { depth: Depth::Near, widths: [9.0, 14.0], heights: [0.08, 0.26] },
];

/// From the back to the front.
pub struct Skyline([Vec<Building>; 3]);

impl Skyline {
    pub fn new(view: &View) -> Self {
        Self(ROWS.map(|row| row.buildings(view)))
    }

    /// No sky shows below this.
    pub fn lowest_sky(&self) -> f32 {
        self.0[0].iter().map(|building| building.body.y).fold(0.0, f32::max)
    }

    pub fn paint(&self, canvas: &mut Canvas, view: &View) {
        let water = Rect { y: view.shore, ..view.area };
        for (index, row) in self.0.iter().enumerate() {
            let in_front = match self.0.get(index + 1) {
                Some(next) => next.iter().map(|building| building.body).collect(),
                None => vec![water],
            };
            for building in row {
                building.paint(canvas, view, &strips_in_sight(building.body, &in_front));
            }
        }
    }
}

/// What shows of `body` above each thing in front of it. Only that is painted, since covered pixels
/// are what costs.
fn strips_in_sight(body: Rect, in_front: &[Rect]) -> Vec<Rect> {
    let above = |other: &Rect| Rect { y: body.y, h: other.y - body.y, ..*other };
    let strips = in_front.iter().map(|other| body.intersection(above(other)));
    strips.filter(|strip| strip.w > 0.0).collect()
}

impl Row {
    /// Wall to wall, and tall and low by turns.
    fn buildings(&self, view: &View) -> Vec<Building> {
        let between = |[least, most]: [f32; 2], share: f32| least + (most - least) * share;
        let (mut buildings, mut x) = (Vec::new(), view.area.x - 2.0 * view.unit);
        while x < view.area.max().x {
            let number = 100 * self.depth as u16 + buildings.len() as u16;
            let w = view.unit * between(self.widths, chance(number, 0));
            let tallness = 0.55 * chance(number, 1) + 0.45 * f32::from(number % 2);
            let h = view.area.h * between(self.heights, tallness);
            let body = Rect::new(x, view.shore - h, w, h);
            buildings.push(Building { body, depth: self.depth, number });
            x += w;
        }
        buildings
    }
}
