//! What marks a seat: its number, on its colour.

use arcade::{
    menu::{Page, SeatCard},
    palette::{GOLD, TEXT, WELL},
};

use crate::paint::{Area, Canvas, Ink};

/// The columns before a seat's name.
pub const BADGE_WIDTH: i32 = 4;

/// With no card, the seat is free.
pub fn draw_badge(canvas: &mut Canvas, row: Area, card: Option<SeatCard>) {
    let (mark, ink) = match card {
        Some(SeatCard { number, colour, .. }) => {
            (format!(" {number} "), Ink::of(WELL).on(canvas.theme.settings.hue(colour.into())))
        }
        None => (" + ".into(), Ink::of(canvas.theme.accent)),
    };
    canvas.write(row, &mark, ink.bold());
}

/// The lines of a match's last card.
pub fn scores(page: &Page) -> impl Iterator<Item = (Option<String>, Ink)> {
    page.scores.iter().map(|score| match score.is_winner {
        true => (Some(format!("★ {}", score.in_words())), Ink::of(GOLD).bold()),
        false => (Some(score.in_words()), Ink::of(TEXT)),
    })
}
