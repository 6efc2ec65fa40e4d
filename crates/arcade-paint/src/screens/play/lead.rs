//! The figure that dominates, and the signs of danger that go with it.

use std::f32::consts::PI;

use arcade::{
    game_kit::Stat,
    palette::{Rgb, WHITE},
};
use glam::vec2;

use super::figures;
use crate::{
    art::Icon,
    canvas::{Faded, Rect, TextStyle},
    screens::{
        painter::ScreenPainter,
        surfaces::{self, Enamel},
        widgets,
    },
};

const BEATS_A_SECOND: f32 = 1.6;
const BLUSH: Rgb = Rgb::hex(0xff2438);
/// The width of a digit, as a share of the font's size.
const DIGIT: f32 = 0.58;

/// A heartbeat, from 0 to 1. It stays at 0 with reduced motion.
fn beat(painter: &ScreenPainter<'_>) -> f32 {
    if painter.app.settings().reduced_motion {
        return 0.0;
    }
    (painter.motion.scenery_seconds() * BEATS_A_SECOND * PI).sin().powi(4)
}

/// Reddens the edges of the screen.
pub fn blush(painter: &mut ScreenPainter<'_>) {
    let (screen, strength) = (painter.canvas.screen(), 0.8 + 0.2 * beat(painter));
    painter.canvas.vignette(screen, screen.size().min_element() * 0.08, BLUSH.faded(strength));
}

pub fn paint(painter: &mut ScreenPainter<'_>, stat: &Stat, is_in_danger: bool, area: Rect) {
    let enamel = if is_in_danger { Enamel::ALARM } else { Enamel::accent(&painter.canvas.theme) };
    let (mark, colour) = (painter.canvas.mark(), enamel.ink);
    let mut face = surfaces::plaque(painter.canvas, area, enamel).padded(8.0, area.h * 0.07);
    if let Some(left) = stat.gauge {
        let track = face.cut_bottom(4.0).padded(8.0, 0.0);
        painter.canvas.rounded(Rect { w: track.w * left, ..track }, 2.0, colour);
    }
    let label = (area.h * 0.15).clamp(11.5, 15.0);
    let style = TextStyle::bold(label).centred().colour(colour);
    painter.canvas.text(&stat.label, face.cut_bottom(label * 1.4), style);

    // The size follows the count of digits and not their widths, so that a clock does not quiver.
    let width = |letter: char| if letter.is_ascii_digit() { DIGIT } else { DIGIT * 0.55 };
    let width = stat.value.chars().map(width).sum::<f32>();
    let size = face.h.min(face.w / (width + stat.goal.map_or(0.0, |_| 0.9)));
    if stat.goal.is_some() {
        face = face.narrowed(size * (width + 0.9));
        widgets::stat_picture(painter, stat, &mut face, size * 0.8);
    }
    painter.counters.lead = Some(face.centre());
    figures::value(painter, stat, face, TextStyle::bold(size).centred(), colour.into());

    if is_in_danger {
        let corner = area.min() + vec2(11.0, 11.0);
        painter.canvas.disc(corner, 14.0, enamel.face);
        painter.canvas.disc(corner, 12.0, WHITE);
        painter.icon(Icon::Warning, corner - vec2(0.0, 1.0), 16.0, enamel.face);
        painter.canvas.zoom_since(mark, area.centre(), 1.0 + 0.06 * beat(painter), 0.0);
    }
}
