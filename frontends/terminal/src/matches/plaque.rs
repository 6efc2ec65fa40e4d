//! A seat in one line: its number, name, wins and leading figure.

use arcade::{
    palette::{GOLD, MUTED, Rgb, TEXT, WALL, WELL},
    play::{MatchView, SeatView},
    text::Phrase,
};

use crate::{
    board::{self, Board},
    paint::{Area, Canvas, Ink, text},
};

/// A name keeps so many columns, whatever else has to go.
const SHORTEST_NAME: i32 = 6;
const TRACK: i32 = 8;

pub fn colour(canvas: &Canvas, seat: &SeatView) -> Rgb {
    if seat.is_out { MUTED } else { seat.rgb(canvas.theme.settings) }
}

/// A star for each win, out of those needed.
pub fn pips(contest: &MatchView, seat: &SeatView) -> String {
    let pips = (0..contest.wins_needed).filter(|_| contest.wins_needed > 1);
    pips.map(|pip| if pip < seat.wins { '★' } else { '☆' }).collect()
}

/// The seat's number on its colour. Returns the rest of the row.
pub fn draw_emblem(canvas: &mut Canvas, mut row: Area, seat: &SeatView, index: usize) -> Area {
    let sign = match seat {
        SeatView { is_out: true, .. } => 'x',
        SeatView { is_to_move: true, .. } => '►',
        SeatView { is_ahead: true, .. } => '▲',
        SeatView { is_ghost: true, .. } => '~',
        _ => ' ',
    };
    let ink = Ink::of(WELL).on(colour(canvas, seat)).bold().marked();
    let emblem = format!("{sign}{}{}", index + 1, if row.width < 16 { "" } else { " " });
    row = canvas.write(row, &emblem, ink);
    row.take_left(1);
    row
}

/// The figure always shows. The rest does as far as there is room, and a state first.
pub fn draw(canvas: &mut Canvas, row: Area, contest: &MatchView, index: usize, has_board: bool) {
    let (seat, language) = (&contest.seats[index], canvas.theme.language);
    let mut row = draw_emblem(canvas, row, seat, index);
    let standing =
        seat.standing(language).filter(|it| !has_board && text::width(it) + 4 < row.width);
    row = canvas.write_right(
        row,
        standing.as_ref().unwrap_or(&seat.figure.value),
        Ink::of(TEXT).bold(),
    );
    row.take_right(1);
    let emote = seat.emote.as_ref().map(|emote| emote.what.clone());
    let extras = [emote.or(seat.state.clone()).unwrap_or_default(), pips(contest, seat)];
    let label = if standing.is_some() { "" } else { &seat.figure.label };
    let track = seat.progress.map_or(0, |_| TRACK + 1);
    let name = text::width(&seat.name);
    let spare = row.width - name - track - extras.iter().map(|it| text::width(it) + 1).sum::<i32>();
    if !label.is_empty() && text::width(label) < spare {
        row = canvas.write_right(row, &format!(" {label}"), Ink::of(MUTED));
    }
    for (words, colour) in extras.iter().zip([MUTED, GOLD]).filter(|(words, _)| !words.is_empty()) {
        if row.width - text::width(words) > name.min(SHORTEST_NAME) {
            row = canvas.write_right(row, &format!(" {words}"), Ink::of(colour));
        }
    }
    let track = track.min(row.width - name.min(SHORTEST_NAME));
    if let Some(progress) = seat.progress.filter(|_| track > TRACK / 2) {
        canvas.bar(row.take_right(track).take_right(track - 1), progress, colour(canvas, seat));
    }
    canvas.write(row, &seat.name, Ink::of(colour(canvas, seat)).bold());
}

/// A player's other figures, side by side, as far as they fit.
pub fn draw_figures(canvas: &mut Canvas, mut row: Area, seat: &SeatView, board: &dyn Board) {
    for stat in seat.lesser_figures(canvas.theme.language) {
        // A goal's picture says what its label would.
        let has_face = stat.goal.and_then(|mark| board.goal_face(mark, canvas.theme)).is_some();
        let label = if has_face { String::new() } else { format!("{} ", stat.label) };
        if text::width(&label).max(4) + text::width(&stat.value) > row.width {
            return;
        }
        row = canvas.write(row, &label, Ink::of(MUTED));
        row = board::draw_goal(canvas, row, board, &stat);
        row = canvas.write(row, &stat.value, Ink::of(TEXT).bold());
        row.take_left(2);
    }
}

/// Whose turn it is, in that seat's colour, and how many swaps are left.
pub fn draw_turn(canvas: &mut Canvas, row: Area, contest: &MatchView) {
    let Some(turn) = &contest.turn else { return };
    let seat = &contest.seats[turn.seat];
    let swaps = canvas.theme.language.count(Phrase::BannerSwapsLeft, turn.swaps_left);
    let room = row.width - text::width(&swaps) - 7;
    let is_whole = (1..=room).contains(&text::width(&contest.headline));
    let who = text::shortened(if is_whole { &contest.headline } else { &seat.name }, room);
    let words = format!("► {who} · {swaps}");
    canvas.pattern(row, ' ', Ink::of(WALL).on(colour(canvas, seat)));
    canvas.pill(row, &words, colour(canvas, seat));
}
