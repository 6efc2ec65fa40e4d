//! Words beside the well, where they hide no cell: the name of a feat, the counters and a new level.

use arcade::{
    game_kit::{Timed, ease_out},
    games::blocks::{BlocksPresenter, Deed, StreakCounter, StreakKind},
    palette::{GOLD, Rgb},
    text::Phrase,
};
use grid_core::Named;
use tetris::{Clear, Tetris};

use super::{place::THEME, side_boxes::Side, well::Well};
use crate::{
    board::BoardPainter,
    canvas::{Canvas, Faded, Ink, Rect, TextStyle},
};

/// With less room than this, counters have their short labels.
const ROOM_FOR_LONG_LABELS: f32 = 84.0;
/// The longest name takes three lines on a phone.
const LOWEST_FEAT: f32 = 62.0;

pub fn paint(
    painter: &mut BoardPainter<'_>,
    game: &Tetris,
    presenter: &BlocksPresenter,
    well: &Well,
    [mut left, mut right]: [Side; 2],
) {
    // The size of the largest words.
    let size = (left.room.w / 4.6).clamp(14.0, 26.0);
    painter.canvas.begin_layer();
    // Its place is kept free, so that the counters do not jump.
    if let Some((place, feat)) = left.take((3.7 * size).max(LOWEST_FEAT)).zip(presenter.feat) {
        feat_name(painter, place, feat, size);
    }
    for counter in presenter.counters(game) {
        if let Some(place) = left.take(2.6 * size) {
            let flash = presenter.clearing().map_or(0.0, |progress| 1.0 - ease_out(progress));
            streak_counter(painter, place, counter, well, size, flash);
        }
    }
    if let Some((progress, place)) = presenter.level_up().zip(right.take(2.8 * size)) {
        let words = painter.language.say(Phrase::BlocksLevelUp);
        let style = TextStyle::bold(0.9 * size).centred().colour(Ink::OnAccent);
        passing(painter, place, progress, [well.neon; 2], |canvas, inside| {
            canvas.text(words, inside, style);
        });
    }
}

/// Plain rows get a dark plate, and a feat a bright one in its own colour.
fn feat_name(painter: &mut BoardPainter<'_>, place: Side, feat: Timed<Clear>, size: f32) {
    let (clear, deed, language) = (feat.what, Deed::of(feat.what), painter.language);
    let (colours, ink, name_size) = match deed {
        Deed::Rows => ([THEME.panel, THEME.edge], Ink::Text, (0.75 * size).max(13.0)),
        _ => ([deed.colour(); 2], Ink::OnAccent, size),
    };
    let name = language.option(clear.kind.name());
    let points = format!("+{}", language.number(clear.points));
    let style = |size| TextStyle::bold(size).centred().colour(ink);
    passing(painter, place, feat.progress(), colours, |canvas, mut inside| {
        canvas.text(&points, inside.cut_bottom(size), style((0.62 * size).max(11.0)));
        canvas.text(&name, inside, style(name_size));
    });
}

/// A plate that slides out from behind the rail, and back.
fn passing(
    painter: &mut BoardPainter<'_>,
    place: Side,
    progress: f32,
    [fill, edge]: [Rgb; 2],
    contents: impl FnOnce(&mut Canvas, Rect),
) {
    let out = ease_out(0.2 + 10.0 * progress).min(ease_out(8.0 * (1.0 - progress)));
    let hidden = if painter.allows_motion() { (1.0 - out) * place.room.w } else { 0.0 };
    let moved = Side { room: place.room.moved(place.inwards() * hidden, 0.0), ..place };
    painter.canvas.clip(place.room);
    moved.tab(painter.canvas, fill.into(), edge.into());
    contents(painter.canvas, moved.room.inset(3.0));
    painter.canvas.unclip();
}

/// It lights up by `flash`, from 0 to 1, as it grows.
fn streak_counter(
    painter: &mut BoardPainter<'_>,
    place: Side,
    counter: StreakCounter,
    well: &Well,
    size: f32,
    flash: f32,
) {
    let (canvas, language) = (&mut *painter.canvas, painter.language);
    let colour = if counter.kind == StreakKind::BackToBack { GOLD } else { well.neon };
    let (edge, size_of_value) = match counter.count {
        0 => (colour.faded(0.45), (0.6 * size).max(11.0)),
        _ => (colour.into(), 1.25 * size),
    };
    place.tab(canvas, THEME.well.mix(colour, 0.5 * flash).into(), edge);
    let is_narrow = place.room.w < ROOM_FOR_LONG_LABELS;
    let label = language.say(if is_narrow { counter.short_label() } else { counter.label() });
    let mut inside = place.room.inset(3.0);
    let style = TextStyle::bold((0.52 * size).max(11.0)).centred().colour(Ink::Muted);
    canvas.text(label, inside.cut_top(size), style);
    let style = TextStyle::bold(size_of_value).centred().colour(colour);
    canvas.text(&counter.value(language), inside, style);
}
