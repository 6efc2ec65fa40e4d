//! What words stand on, so that they can be read in any place. Each has a lip, as a toy has, and
//! returns its face.

use arcade::palette::{Rgb, WHITE};

use crate::canvas::{Canvas, Faded, Ink, Rect};

/// The thickness that shows under a face.
pub const LIP: f32 = 4.0;
pub const SHADOW: Rgb = Rgb::hex(0x0a0612);
const RADIUS: f32 = 14.0;

/// An ink in shadow, from 0 to 1.
pub fn shade(canvas: &Canvas, ink: Ink, share: f32) -> Rgb {
    canvas.theme.rgb(ink).mix(SHADOW, share)
}

/// The ink that can be read on a plaque or a button of this one.
pub fn ink_on(surface: Ink) -> Ink {
    match surface {
        Ink::Accent => Ink::OnAccent,
        Ink::Text | Ink::Muted | Ink::Gold | Ink::Danger => Ink::Panel,
        _ => Ink::Text,
    }
}

pub fn panel(canvas: &mut Canvas, area: Rect) -> Rect {
    let radius = if area.size().min_element() > 200.0 { 1.6 * RADIUS } else { RADIUS };
    let face = slab(canvas, area, radius, Ink::Panel, shade(canvas, Ink::Edge, 0.3));
    canvas.outline(face, radius, 2.0, Ink::Edge);
    face
}

/// A flat panel, for a line or two of small print.
pub fn pill(canvas: &mut Canvas, area: Rect) {
    canvas.rounded(area, RADIUS, Ink::Panel);
    canvas.outline(area, RADIUS, 1.0, Ink::Edge);
}

/// A glossy block of one strong ink.
pub fn plaque(canvas: &mut Canvas, area: Rect, ink: Ink) -> Rect {
    let face = slab(canvas, area, RADIUS, ink, shade(canvas, ink, 0.42));
    canvas.outline(face, RADIUS, 2.0, canvas.theme.rgb(ink).mix(WHITE, 0.28));
    let gloss = face.padded(RADIUS, 4.0).cut_top(3.0).cut_left((face.w * 0.14).min(26.0));
    canvas.rounded(gloss, 1.5, WHITE.faded(0.7));
    face
}

/// A button with a face of this ink. When it is down, the face sinks onto its lip.
pub fn button(canvas: &mut Canvas, area: Rect, ink: Ink, is_down: bool) -> Rect {
    if is_down {
        let face = Rect { y: area.y + LIP, h: area.h - LIP, ..area };
        canvas.rounded(face, RADIUS, ink);
        canvas.outline(face, RADIUS, 2.0, Ink::Accent);
        face
    } else if ink == Ink::Accent {
        plaque(canvas, area, ink)
    } else {
        let face = slab(canvas, area, RADIUS, ink, shade(canvas, Ink::Edge, 0.3));
        canvas.outline(face, RADIUS, 1.5, Ink::Edge);
        face
    }
}

/// Shows that the keys would choose this button.
pub fn focus_ring(canvas: &mut Canvas, area: Rect) {
    canvas.outline(area.inset(-4.0), RADIUS + 4.0, 2.5, Ink::Text);
}

fn slab(canvas: &mut Canvas, area: Rect, radius: f32, ink: Ink, lip: Rgb) -> Rect {
    // Only the foot of the lip and of the shadow would show, so no more is painted.
    let foot = { area }.cut_bottom(area.h.min(2.0 * radius + LIP));
    canvas.rounded(foot.moved(0.0, 2.0), radius, SHADOW.faded(0.2));
    canvas.rounded(foot, radius, lip);
    let face = Rect { h: area.h - LIP, ..area };
    canvas.rounded(face, radius, ink);
    face
}
