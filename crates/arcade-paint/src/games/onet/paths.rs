//! Lines between tiles. Each has a light and a dark part, so that it shows on grass and sky alike.

use arcade::palette::{Rgb, WHITE};
use glam::Vec2;
use grid_core::Pos;

use super::{art::Art, timing::phase};
use crate::{
    board::{BoardLayout, BoardPainter},
    canvas::Pose,
};

/// Room for paths and arrows round the tiles. It is less than a cell, so that tiles can be larger.
pub const MARGIN: f32 = 0.4;
pub const HINT: Rgb = Rgb::hex(0x8a3ff0);
pub const BLOCKED: Rgb = Rgb::hex(0xd81e3c);
const DOTS_PER_CELL: f32 = 4.0;

/// A way on the screen.
pub struct Route {
    corners: Vec<Vec2>,
}

impl Route {
    /// A path that leaves the board runs along the middle of the margin.
    pub fn new(layout: &BoardLayout, corners: &[Pos]) -> Self {
        let limit = layout.cells().inset(-layout.cell * MARGIN / 2.0);
        let corners =
            corners.iter().map(|&cell| layout.centre(cell).clamp(limit.min(), limit.max()));
        Self { corners: corners.collect() }
    }

    pub fn length(&self) -> f32 {
        self.corners.array_windows().map(|[from, to]| from.distance(*to)).sum()
    }

    /// Its corners up to a distance from the start, and last the point at that distance.
    pub fn up_to(&self, mut distance: f32) -> impl Iterator<Item = Vec2> {
        let rest = self.corners.array_windows().map_while(move |&[from, to]| {
            let reached = (distance >= 0.0).then(|| from.move_towards(to, distance));
            distance -= from.distance(to);
            reached
        });
        self.corners.first().copied().into_iter().chain(rest)
    }

    pub fn point_at(&self, distance: f32) -> Vec2 {
        self.up_to(distance).last().unwrap_or_default()
    }

    /// Dots that leave the two animals free. `march` moves them on, by one place for each whole.
    pub fn dotted(&self, painter: &mut BoardPainter<'_>, colour: Rgb, march: f32) {
        let (cell, length) = (painter.layout.cell, self.length());
        let spacing = cell / DOTS_PER_CELL;
        for dot in 0..(length / spacing) as u16 {
            let distance = (f32::from(dot) + march.fract()) * spacing;
            let zoom = phase(distance.min(length - distance) / cell, 0.3, 0.45);
            let pose = Pose::new(self.point_at(distance), 0.21 * cell).zoomed(zoom);
            painter.canvas.sprite(Art::Bead(colour), pose, WHITE);
        }
    }
}

#[test]
fn a_route_is_followed_round_its_corners_and_no_further_than_its_end() {
    let [start, corner, end] = [(0.0, 0.0), (10.0, 0.0), (10.0, 5.0)].map(Vec2::from);
    let route = Route { corners: vec![start, corner, end] };
    assert_eq!(Vec::from_iter(route.up_to(4.0)), [start, Vec2::new(4.0, 0.0)]);
    assert_eq!(Vec::from_iter(route.up_to(12.0)), [start, corner, Vec2::new(10.0, 2.0)]);
    assert_eq!((route.length(), route.point_at(99.0)), (15.0, end));
}
