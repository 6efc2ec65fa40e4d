//! What is played, in which round, and against what clock.

use arcade::{PlayView, play::MatchView};

use super::tokens;
use crate::{
    canvas::{Colour, Ink, Rect, TextStyle},
    screens::{
        painter::ScreenPainter,
        surfaces::{self, Enamel},
    },
};

/// The first of the clock, the round and the mode is large, and the rest is small print.
pub fn paint(
    painter: &mut ScreenPainter<'_>,
    view: &PlayView<'_>,
    contest: &MatchView<'_>,
    area: Rect,
) {
    let clock = contest.clock.as_ref();
    let facts = [
        clock.map(|clock| clock.text.clone()),
        contest.round_in_words(painter.language),
        Some(view.title.clone()),
        view.badge.map(String::from),
    ];
    let mut facts = Vec::from_iter(facts.into_iter().flatten());
    let (first, canvas) = (facts.remove(0), &mut *painter.canvas);
    let (face, inks): (_, [Colour; 2]) = if clock.is_some_and(|clock| clock.urgent) {
        (surfaces::plaque(canvas, area, Enamel::ALARM), [Enamel::ALARM.ink.into(); 2])
    } else {
        (surfaces::panel(canvas, area), [Ink::Accent.into(), Ink::Muted.into()])
    };
    let mut inside = face.padded(6.0, 0.08 * face.h);
    let small = TextStyle::bold(11.5).centred().colour(inks[1]);
    while facts.len() > 1 && canvas.text_width(&facts.join(" · "), small) > inside.w {
        facts.pop();
    }
    if !facts.is_empty() {
        tokens::name(canvas, &facts.join(" · "), inside.cut_bottom(0.38 * inside.h), small);
    }
    let style = |size: f32| TextStyle::bold(size).centred().colour(inks[0]);
    let size = (0.85 * inside.h).min(if clock.is_some() { 30.0 } else { 21.0 });
    let share = (inside.w / canvas.text_width(&first, style(size))).clamp(0.66, 1.0);
    if facts.is_empty() {
        canvas.text(&first, inside, style(size * share));
    } else {
        tokens::name(canvas, &first, inside, style(size * share));
    }
}
