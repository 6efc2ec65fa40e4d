//! A seat's plaque: its emblem, name, wins and leading figure, in a room of any shape.

use arcade::{
    game_kit::{Stat, StatRole},
    palette::WHITE,
    play::{MatchPhase, MatchView, SeatView},
};
use glam::vec2;

use super::tokens::{self, Pips};
use crate::{
    art::Icon,
    canvas::{Align, Colour, Faded, Ink, Pose, Rect, TextStyle},
    screens::{
        ornaments::Ornament,
        painter::{GAP, ScreenPainter},
        play::{SPACE, figures},
        surfaces::{self, Enamel},
        widgets,
    },
};

/// From this width on, the figure has its label.
const ROOMY: f32 = 196.0;
/// A narrow plaque of this height has its parts one under another.
const TALL: f32 = 66.0;
/// The height of a row of lesser figures, and the least width of each.
pub const FIGURES: f32 = 32.0;
const NARROWEST_FIGURE: f32 = 46.0;

struct Plaque<'a> {
    seat: &'a SeatView<'a>,
    figure: Stat,
    wins_needed: u8,
    ink: Colour,
}

/// It has the seat's colour, unless the seat is out or waits for its turn.
pub fn paint(painter: &mut ScreenPainter<'_>, contest: &MatchView<'_>, index: usize, area: Rect) {
    let seat = &contest.seats[index];
    let is_playing = matches!(contest.phase, MatchPhase::Playing);
    let enamel = if seat.is_out { Enamel::SLATE } else { tokens::enamel(painter, seat) };
    let (face, ink) = if is_playing && contest.turn.is_some() && !seat.is_to_move {
        (surfaces::panel(painter.canvas, area), Ink::Text.into())
    } else {
        (surfaces::plaque(painter.canvas, area, enamel), enamel.ink.into())
    };
    // With no board to stamp it on, the seat's place stands for its figure.
    let standing = seat.standing(painter.language).filter(|_| seat.scene.is_none());
    let figure = standing.map_or_else(|| seat.figure.clone(), |words| Stat::new("", words));
    let plaque = Plaque { seat, figure, wins_needed: contest.wins_needed, ink };
    let mut inside = face.padded(if face.w < ROOMY { 5.0 } else { GAP }, 3.0);
    if let Some(progress) = seat.progress {
        track(painter, progress, inside.cut_bottom(7.0).padded(SPACE, 0.0), ink);
    }
    let emblem = if area.w >= ROOMY {
        plaque.roomy(painter, inside)
    } else if area.h >= TALL && area.w < 1.5 * area.h {
        plaque.upright(painter, inside)
    } else {
        plaque.compact(painter, inside)
    };
    tokens::emblem(painter, seat, index, emblem);
    if seat.is_ahead && !seat.is_out {
        tokens::crown(painter.canvas, emblem);
    }
    if seat.is_in_danger && is_playing && !seat.is_out {
        let corner = vec2(area.max().x - 5.0, area.y + 4.0);
        painter.canvas.disc(corner, 9.0, Enamel::ALARM.face);
        painter.icon(Icon::Warning, corner - vec2(0.0, 1.0), 12.0, WHITE);
    }
}

/// Each form returns the place of the emblem.
impl Plaque<'_> {
    fn roomy(&self, painter: &mut ScreenPainter<'_>, mut inside: Rect) -> Rect {
        let emblem = inside.cut_left(inside.h.min(34.0));
        inside.cut_left(6.0);
        let label = TextStyle::bold(10.5).align(Align::Right).colour(self.ink);
        let label_width = painter.canvas.text_width(&self.figure.label, label);
        let name = painter.canvas.text_width(&self.seat.name, TextStyle::bold(16.0));
        let spare = (0.5 * inside.w).min(inside.w - name - SPACE);
        let has_label = inside.h >= 33.0 && (1.0..=spare).contains(&label_width);
        let size = if has_label { inside.h - 12.0 } else { 0.8 * inside.h }.min(26.0);
        let (size, width) = self.fitted(painter, size, 0.5 * inside.w);
        let mut figure = inside.cut_right(width.max(if has_label { label_width } else { 0.0 }));
        if has_label {
            painter.canvas.text(&self.figure.label, figure.cut_bottom(12.0), label);
        }
        self.value(painter, figure, size, Align::Right);
        inside.cut_right(SPACE);
        let pips = self.pips(15.0, inside.w);
        if pips.needed > 0 {
            pips.paint(painter.canvas, inside.cut_bottom(0.42 * inside.h), self.ink);
        }
        self.name(painter, inside, (0.75 * inside.h).clamp(13.0, 19.0), Align::Left);
        emblem
    }

    fn compact(&self, painter: &mut ScreenPainter<'_>, mut inside: Rect) -> Rect {
        let mut top = inside.cut_top(inside.h / 2.0);
        let emblem = top.cut_left(top.h.min(22.0));
        top.cut_left(3.0);
        self.name(painter, top, (0.72 * top.h).clamp(11.5, 15.0), Align::Left);
        let size = (0.95 * inside.h).clamp(12.0, 20.0);
        let (size, width) = self.fitted(painter, size, 0.62 * inside.w);
        self.value(painter, inside.cut_right(width).padded(1.0, 0.0), size, Align::Right);
        self.pips(13.0, inside.w - 2.0).paint(painter.canvas, inside.moved(1.0, 0.0), self.ink);
        emblem
    }

    fn upright(&self, painter: &mut ScreenPainter<'_>, mut inside: Rect) -> Rect {
        let pips = self.pips(12.0, inside.w);
        if pips.needed > 0 {
            pips.paint(painter.canvas, inside.cut_bottom(13.0).narrowed(pips.width()), self.ink);
        }
        let emblem = inside.cut_top(0.38 * inside.h).padded(0.0, 1.0);
        self.name(painter, inside.cut_top(0.48 * inside.h).padded(-2.0, 0.0), 12.0, Align::Centre);
        let (size, _) = self.fitted(painter, 17.0, inside.w);
        self.value(painter, inside, size, Align::Centre);
        emblem
    }

    fn pips(&self, pitch: f32, width: f32) -> Pips {
        Pips::new(self.seat.wins, self.wins_needed, pitch, width)
    }

    fn name(&self, painter: &mut ScreenPainter<'_>, area: Rect, size: f32, align: Align) {
        let style = TextStyle::bold(size.round()).align(align).colour(self.ink);
        tokens::name(painter.canvas, &self.seat.name, area, style);
    }

    /// The size and the width of the figure, which shrinks to fit its room.
    fn fitted(&self, painter: &mut ScreenPainter<'_>, size: f32, room: f32) -> (f32, f32) {
        let width =
            painter.canvas.text_width(&self.figure.value, TextStyle::bold(size)).max(14.0) + 3.0;
        ((size * (room / width).min(1.0)).floor(), width.min(room))
    }

    fn value(&self, painter: &mut ScreenPainter<'_>, area: Rect, size: f32, align: Align) {
        painter.counters.lead = Some(area.centre());
        figures::value(painter, &self.figure, area, TextStyle::bold(size).align(align), self.ink);
    }
}

/// The way to a race's goal, with a flag at its end.
fn track(painter: &mut ScreenPainter<'_>, progress: f32, mut area: Rect, ink: Colour) {
    let flag = area.cut_right(10.0).centre();
    let track = area.lowered(4.0);
    painter.canvas.rounded(track, 2.0, ink.faded(0.25));
    painter.canvas.rounded(Rect { w: track.w * progress, ..track }, 2.0, ink);
    let runner = vec2(track.x + track.w * progress, track.centre().y);
    painter.canvas.sprite(Ornament::Flag, Pose::new(flag + vec2(2.0, 1.0), 11.0), WHITE);
    painter.canvas.disc(runner, 4.0, ink);
    painter.canvas.disc(runner, 2.5, WHITE);
}

/// In as many rows as `area` has. Those with no room are left out.
pub fn figures(painter: &mut ScreenPainter<'_>, figures: &[Stat], mut area: Rect) {
    surfaces::pill(painter.canvas, area);
    let most = ((area.w - GAP) / NARROWEST_FIGURE).max(1.0) as usize;
    let rows = figures.len().div_ceil(most).min((area.h / FIGURES).round() as usize).max(1);
    let height = area.h / rows as f32;
    for row in figures.chunks(figures.len().div_ceil(rows).clamp(1, most)).take(rows) {
        let places = area.cut_top(height).padded(SPACE, 0.0).columns(row.len(), 2.0);
        row.iter().zip(places).for_each(|(stat, place)| figure(painter, stat, place));
    }
}

fn figure(painter: &mut ScreenPainter<'_>, stat: &Stat, mut place: Rect) {
    let ink = if stat.role == StatRole::Lead { Ink::Accent } else { Ink::Text };
    let (label, mut style) = (TextStyle::regular(12.5).colour(Ink::Muted), TextStyle::bold(18.0));
    let value = painter.canvas.text_width(&stat.value, style).max(18.0) + 2.0;
    let words = painter.canvas.text_width(&stat.label, label) + 6.0;
    place = place.lowered(FIGURES);
    if stat.goal.is_some() && value + 18.0 <= place.w {
        // Its picture says what the label would.
        place = place.narrowed(value + 26.0);
        widgets::stat_picture(painter, stat, &mut place.cut_left(24.0), 24.0);
    } else if words + value <= place.w {
        place = place.narrowed(words + value);
        painter.canvas.text(&stat.label, place.cut_left(words), label);
    } else {
        let label = TextStyle::regular(10.5).centred().colour(Ink::Muted);
        tokens::name(painter.canvas, &stat.label, place.cut_bottom(14.0).moved(0.0, -1.0), label);
        style = TextStyle::bold(14.0);
    }
    figures::value(painter, stat, place, style.centred(), ink.into());
}

/// A short state, such as "away", hangs from the plaque's foot, and an emote pops up under that.
pub fn tags(painter: &mut ScreenPainter<'_>, seat: &SeatView<'_>, plaque: Rect) {
    let (canvas, foot) = (&mut *painter.canvas, vec2(plaque.centre().x, plaque.max().y));
    let state = seat.state.as_ref().map(|state| (state, 11.0, 2.0, 1.0));
    let emote = seat.emote.as_ref().map(|it| (&it.what, 18.0, 28.0, 8.0 * (1.0 - it.progress())));
    for (words, size, drop, opacity) in state.into_iter().chain(emote) {
        let style = TextStyle::bold(size).centred();
        let size = vec2(canvas.text_width(words, style) + 1.4 * size, 1.6 * size);
        let area = Rect::around(foot + vec2(0.0, drop), size).kept_within(canvas.screen());
        canvas.begin_layer();
        canvas.with_opacity(opacity.min(1.0), |canvas| {
            surfaces::pill(canvas, area);
            canvas.text(words, area, style);
        });
    }
}
