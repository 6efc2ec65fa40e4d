//! The small things that stand for a seat: its colour, emblem, name and wins.

use arcade::{palette::WHITE, play::SeatView};
use glam::{Vec2, vec2};

use crate::{
    canvas::{Canvas, Colour, Faded, Pose, Rect, TextStyle},
    screens::{
        ornaments::Ornament,
        painter::ScreenPainter,
        surfaces::{Enamel, SHADOW},
    },
};

/// A name shrinks to this share of its size before it loses letters.
const SHRINK: f32 = 0.82;

/// A ghost's is pale.
pub fn enamel(painter: &ScreenPainter<'_>, seat: &SeatView<'_>) -> Enamel {
    let colour = seat.rgb(painter.app.settings());
    Enamel::of_seat(colour.mix(WHITE, if seat.is_ghost { 0.6 } else { 0.0 }))
}

/// The seat's number in a disc of its colour, so that colour is not the only cue, or else a ghost.
pub fn emblem(painter: &mut ScreenPainter<'_>, seat: &SeatView<'_>, index: usize, place: Rect) {
    let (enamel, side) = (enamel(painter, seat), place.size().min_element());
    let (canvas, centre) = (&mut *painter.canvas, place.centre());
    if seat.is_ghost {
        return canvas.sprite(Ornament::Ghost, Pose::new(centre, side), WHITE);
    }
    canvas.disc(centre, side / 2.0, SHADOW);
    canvas.disc(centre, 0.42 * side, enamel.face.mix(WHITE, 0.25));
    let style = TextStyle::bold(0.6 * side).centred().colour(enamel.ink);
    canvas.text(&(index + 1).to_string(), Rect::square(centre, side), style);
}

/// It sits askew on the emblem that has `place`.
pub fn crown(canvas: &mut Canvas, place: Rect) {
    let side = place.size().min_element();
    let pose = Pose::new(place.centre() - vec2(0.2, 0.52) * side, (0.72 * side).max(16.0));
    canvas.sprite(Ornament::Crown, pose.turned(-0.35), WHITE);
}

/// Words on one line. A player may choose a name that no plaque can hold, so it may lose its end.
pub fn name(canvas: &mut Canvas, name: &str, area: Rect, style: TextStyle) {
    let mut fits = |words: &str| SHRINK * canvas.text_width(words, style) <= area.w;
    if fits(name) {
        return canvas.text(name, area, style);
    }
    let starts = name.char_indices().rev().map(|(end, _)| name[..end].trim_end());
    if let Some(short) = starts.map(|start| format!("{start}…")).find(|short| fits(short)) {
        canvas.text(&short, area, style);
    }
}

/// One for each win that is needed. A ring is still to be won.
#[derive(Clone, Copy, Debug)]
pub struct Pips {
    pub wins: u8,
    pub needed: u8,
    /// The room for each.
    pub pitch: f32,
}

impl Pips {
    /// They close up to fit `width`. A single round needs none.
    pub fn new(wins: u8, needed: u8, pitch: f32, width: f32) -> Self {
        let needed = if needed > 1 { needed } else { 0 };
        Self { wins, needed, pitch: pitch.min(width / f32::from(needed.max(1))) }
    }

    pub fn width(self) -> f32 {
        f32::from(self.needed) * self.pitch
    }

    pub fn centre_of(self, pip: u8, area: Rect) -> Vec2 {
        vec2(area.x + (f32::from(pip) + 0.5) * self.pitch, area.centre().y)
    }

    /// From the left of `area`.
    pub fn paint(self, canvas: &mut Canvas, area: Rect, ink: Colour) {
        for pip in 0..self.needed {
            // An even number of pixels keeps a ring round.
            let radius = canvas.whole_pixels(0.39 * self.pitch);
            let place = Rect::square(canvas.snapped(self.centre_of(pip, area)), 2.0 * radius);
            if pip < self.wins {
                let pose = Pose::new(place.centre(), 1.15 * self.pitch);
                canvas.sprite(Ornament::Star, pose, WHITE);
            } else {
                canvas.outline(place, place.w, (0.12 * self.pitch).min(2.0), ink.faded(0.7));
            }
        }
    }
}
