//! The flat ground of a page's items, which are too many to each have the lip of a button.

use crate::{
    canvas::{Canvas, Faded, Ink, Rect},
    screens::surfaces::SHADOW,
};

const DEPTH: f32 = 3.0;
const RING: f32 = 3.0;
const HALO: f32 = 4.0;

/// A plate that stands a little above what is behind it.
pub fn raised(canvas: &mut Canvas, area: Rect, radius: f32, ink: Ink) {
    // Only the lower edge of the shadow shows.
    let foot = { area }.cut_bottom(area.h.min(2.0 * radius + DEPTH));
    canvas.rounded(foot.moved(0.0, DEPTH), radius, SHADOW.faded(0.28));
    canvas.rounded(area, radius, ink);
}

/// The edge of a plate, which is bold if it has the focus.
pub fn edge(canvas: &mut Canvas, area: Rect, radius: f32, focused: bool) {
    let (width, ink) = if focused { (RING, Ink::Accent) } else { (1.0, Ink::Edge) };
    canvas.outline(area, radius, width, ink);
}

/// A further mark of the focus, round a plate that has to stand out from pictures.
pub fn halo(canvas: &mut Canvas, area: Rect, radius: f32, ink: Ink) {
    canvas.outline(area.inset(-HALO), radius + HALO, HALO + 1.0, ink);
}
