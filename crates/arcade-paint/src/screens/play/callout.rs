//! Countdowns, and words that flash up. They keep within their place, however they spring.

use std::f32::consts::TAU;

use arcade::{
    game_kit::{Callout, Loudness, Timed, ease_out},
    palette::{GOLD, WHITE},
};
use glam::{Vec2, vec2};

use crate::{
    art::Icon,
    canvas::{Canvas, Colour, Ink, Pose, Rect, TextStyle},
    screens::{
        ornaments::{Ornament, spring},
        painter::ScreenPainter,
        surfaces::{self, Enamel, LIP},
    },
};

const PADDING: Vec2 = vec2(12.0, 5.0);
const SMALLEST: f32 = 12.0;

/// How words of one loudness look.
struct Voice {
    size: f32,
    /// Without a plaque, it stands on a panel.
    plaque: Option<Enamel>,
    ink: Colour,
    /// How far it rocks, in logical units at each end.
    rock: f32,
    sparks: u8,
}

impl Voice {
    fn of(canvas: &Canvas, loudness: Loudness) -> Self {
        let (size, plaque, rock, sparks) = match loudness {
            Loudness::Quiet => (17.0, None, 0.0, 0),
            Loudness::Good => (22.0, None, 0.0, 0),
            Loudness::Great => (28.0, Some(Enamel::accent(&canvas.theme)), 3.0, 6),
            Loudness::Superb => (38.0, Some(Enamel::GOLD), 5.0, 14),
        };
        let on_panel = if loudness == Loudness::Quiet { Ink::Text } else { Ink::Gold };
        Self { size, plaque, ink: plaque.map_or(on_panel.into(), |it| it.ink.into()), rock, sparks }
    }
}

pub fn count(canvas: &mut Canvas, count: u32, place: Rect) {
    let side = place.size().min_element().min(124.0);
    let (centre, radius) = (place.centre() - vec2(0.0, LIP / 2.0), (side - LIP) / 2.0);
    canvas.disc(centre + vec2(0.0, LIP), radius, Enamel::GOLD.shade(0.42));
    canvas.disc(centre, radius, Enamel::GOLD.face);
    canvas.disc(centre, radius * 0.86, Enamel::GOLD.face.mix(WHITE, 0.4));
    let style = TextStyle::bold(side * 0.62).centred().colour(Enamel::GOLD.ink);
    canvas.text(&count.to_string(), Rect::square(centre, side), style);
}

fn opacity(progress: f32) -> f32 {
    (12.0 * progress).min(7.0 * (1.0 - progress)).min(1.0)
}

/// Covers a panel on which words are to stand, so that no ends of its own show round them.
pub fn blank(canvas: &mut Canvas, callout: &Timed<Callout>, panel: Rect) {
    canvas.with_opacity(opacity(callout.progress()), |canvas| {
        surfaces::panel(canvas, panel);
    });
    canvas.begin_layer();
}

/// The first line is large, and the others run together under it.
pub fn words(painter: &mut ScreenPainter<'_>, callout: &Timed<Callout>, place: Rect) {
    let Some((first, others)) = callout.what.lines.split_first() else { return };
    let (voice, others) = (Voice::of(painter.canvas, callout.what.loudness), others.join(" · "));
    let is_quiet = callout.what.loudness == Loudness::Quiet;
    let is_lively = !is_quiet && !painter.app.settings().reduced_motion;
    let (canvas, progress) = (&mut *painter.canvas, callout.progress());

    let body = if is_quiet { place.size() } else { place.size() / 1.1 - vec2(0.0, voice.rock) };
    let lines =
        Lines::fitted(canvas, [first, &others], &voice, body - 2.0 * PADDING - vec2(0.0, LIP));
    let area = Rect::around(place.centre(), lines.size() + 2.0 * PADDING + vec2(0.0, LIP));
    canvas.with_opacity(opacity(progress), |canvas| {
        if is_lively {
            sparks(canvas, area, place, voice.sparks, progress);
        }
        let mark = canvas.mark();
        let face = match voice.plaque {
            Some(enamel) => surfaces::plaque(canvas, area, enamel),
            None => surfaces::panel(canvas, area),
        };
        let mut inside = face.padded(PADDING.x - 1.0, PADDING.y);
        for (text, style, height) in lines.lines {
            canvas.paragraph(text, inside.cut_top(height), style);
        }
        if is_lively {
            let sway = (progress * 2.5 * TAU).cos() * (1.0 - progress).powi(2);
            let angle = -2.0 * voice.rock / area.w * sway;
            canvas.zoom_since(mark, area.centre(), spring(progress * 5.0), angle);
        }
    });
}

/// Two paragraphs, each with its style and its height.
struct Lines<'a> {
    lines: [(&'a str, TextStyle, f32); 2],
    width: f32,
}

impl<'a> Lines<'a> {
    /// At the largest size that has room and breaks no word.
    fn fitted(canvas: &mut Canvas, texts: [&'a str; 2], voice: &Voice, room: Vec2) -> Self {
        let mut size = voice.size;
        loop {
            let sizes = [size, (size * 0.55).clamp(11.0, 16.0)];
            let (mut width, mut breaks_a_word) = (0.0_f32, false);
            let lines = [0, 1].map(|index| {
                let (text, style) = (texts[index], TextStyle::bold(sizes[index]).centred());
                width = width.max(canvas.text_width(text, style).min(room.x));
                breaks_a_word |=
                    text.split(' ').any(|word| canvas.text_width(word, style) > room.x);
                let height = canvas.paragraph_height(text, room.x, style);
                (text, style.colour(voice.ink), if text.is_empty() { 0.0 } else { height })
            });
            let fitted = Self { lines, width };
            if size <= SMALLEST || (fitted.size().y <= room.y && !breaks_a_word) {
                return fitted;
            }
            size -= 2.0;
        }
    }

    fn size(&self) -> Vec2 {
        vec2(self.width, self.lines.iter().map(|&(.., height)| height).sum())
    }
}

/// Stars that fly from behind the words to the edge of their place.
fn sparks(canvas: &mut Canvas, from: Rect, place: Rect, count: u8, progress: f32) {
    const SIDE: f32 = 22.0;
    let reach = (place.size() - SIDE).min(from.size() + 5.0 * SIDE) / 2.0;
    for spark in 0..count {
        let way = Vec2::from_angle(TAU * (f32::from(spark) + 0.4) / f32::from(count));
        let flown = way / way.abs().max_element() * reach * ease_out(progress * 2.5);
        let pose = Pose::new(from.centre() + flown, SIDE).zoomed(1.0 - progress.powi(3));
        match spark % 2 {
            0 => canvas.sprite(Ornament::Star, pose.turned(progress * 4.0), WHITE),
            _ => canvas.sprite(Icon::Sparkle, pose, GOLD),
        }
    }
}
