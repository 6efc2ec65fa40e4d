//! The surfaces that text stands on, since a backdrop promises it no contrast.

use arcade::palette::Rgb;

use crate::canvas::{Canvas, Faded, Ink, Rect};

const SHADOW: Rgb = Rgb::hex(0x0a0618);
const DEPTH: f32 = 3.0;
const RING: f32 = 3.0;

/// A plate that stands a little above what is behind it.
pub fn raised(canvas: &mut Canvas, area: Rect, radius: f32, ink: Ink) {
    // Only the lower edge of the shadow shows.
    let foot = { area }.cut_bottom(area.h.min(2.0 * radius + DEPTH));
    canvas.rounded(foot.moved(0.0, DEPTH), radius, SHADOW.faded(0.28));
    canvas.rounded(area, radius, ink);
}

/// Marks the plate that has the focus.
pub fn ring(canvas: &mut Canvas, area: Rect, radius: f32) {
    canvas.outline(area, radius, RING, Ink::Accent);
}

/// A bolder mark for a large plate, in two inks so that it shows on any backdrop.
pub fn halo(canvas: &mut Canvas, area: Rect, radius: f32) {
    canvas.outline(area.inset(-RING), radius + RING, RING + 1.0, Ink::Text);
    ring(canvas, area, radius);
}
