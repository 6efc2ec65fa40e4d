//! What opens a round and what ends it: the count with a seat's keys, and the score card.

use arcade::{
    Legend,
    input::{Control, Target},
    palette::{GOLD, MUTED, PANEL, TEXT},
    play::{Hurry, MatchPhase, MatchView},
    text::Phrase,
};

use super::plaque;
use crate::{
    legend,
    paint::{Area, Canvas, Extent, Ink, text},
};

const WIDTH: i32 = 50;
const WIDEST_KEYS: i32 = 24;

/// Takes the upper part of a board's cells.
pub fn draw_count(canvas: &mut Canvas, cells: &mut Area, count: u32) {
    let place = cells.take_top((cells.height / 3).max(5)).centred(Extent::new(8, 5));
    canvas.fill(place, PANEL);
    canvas.write_big(place.inset(0, 1), &count.to_string(), |_| GOLD);
}

/// Takes the next rows of those cells.
pub fn draw_goal(canvas: &mut Canvas, cells: &mut Area, words: &str) {
    let width = cells.narrowed(WIDEST_KEYS).width;
    let mut place = cells.take_top(text::wrap(words, width).len() as i32).narrowed(width);
    canvas.fill(place, PANEL);
    canvas.centred_paragraph(&mut place, words, Ink::of(GOLD).bold());
}

/// The button that skips to the round's result.
pub fn draw_hurry(canvas: &mut Canvas, row: Area, hurry: Hurry) {
    let words = canvas.theme.say(hurry.phrase());
    if hurry == Hurry::Offered {
        canvas.pill(row, words, canvas.theme.accent);
        canvas.add_button(row, Target::Control(Control::Select));
    } else {
        canvas.pill(row, words, MUTED);
    }
}

/// A seat's name over its keys, from the top of `area`.
pub fn draw_keys(
    canvas: &mut Canvas,
    area: Area,
    contest: &MatchView,
    seat: usize,
    keys: &[Legend],
) {
    let mut area = area.narrowed(WIDEST_KEYS).take_top(keys.len() as i32 + 1);
    canvas.fill(area, PANEL);
    let name = plaque::draw_emblem(canvas, area.take_top(1), &contest.seats[seat], seat);
    canvas.write(name, &contest.seats[seat].name, Ink::of(TEXT).bold());
    for line in keys {
        let keys = format!("{} ", legend::keys(line));
        let label = canvas.write(area.take_top(1), &keys, Ink::of(TEXT).bold());
        canvas.write(label, &line.label, Ink::of(MUTED));
    }
}

/// Who has won, and everyone's place and wins, once the deciding blow has been seen.
pub fn draw_score(canvas: &mut Canvas, contest: &MatchView) {
    let (winner, takes_press) = match contest.phase {
        MatchPhase::RoundOver { winner, age, takes_press } if age >= MatchPhase::CARD_DELAY => {
            (winner, takes_press)
        }
        MatchPhase::Over { winner, age } if age >= MatchPhase::CARD_DELAY => (winner, false),
        _ => return,
    };
    let is_last = matches!(contest.phase, MatchPhase::Over { .. });
    let rows = contest.seats.len() as i32 + if is_last { 4 } else { 6 };
    let area = canvas.area().centred(Extent::new(WIDTH, rows));
    let colour = winner.map_or(MUTED, |seat| contest.seats[seat].rgb(canvas.theme.settings));
    canvas.fill(area, PANEL);
    canvas.border(area, Ink::of(colour));
    let stars = if is_last && winner.is_some() { "★" } else { "" };
    let title = format!("{stars} {} {stars}", text::shortened(&contest.headline, WIDTH - 8));
    canvas.pill(area.row(0), title.trim(), colour);
    let mut inside = area.inset(2, 2);
    for seat in 0..contest.seats.len() {
        plaque::draw(canvas, inside.take_top(1), contest, seat, false);
    }
    let foot = area.row(area.height - 2).inset(2, 0);
    if takes_press {
        canvas.pill(foot, canvas.theme.say(Phrase::NextRound), canvas.theme.accent);
        canvas.add_button(foot, Target::Control(Control::Select));
    } else if contest.seats.iter().any(|seat| seat.is_local && seat.is_ready) && !is_last {
        canvas.write_centred(foot, canvas.theme.say(Phrase::BannerWaiting), Ink::of(MUTED));
    }
}
