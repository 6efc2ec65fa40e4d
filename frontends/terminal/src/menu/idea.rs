//! What is new in a level, with its example, beside the level's card.

use arcade::{
    games::Scene,
    menu::Idea,
    palette::{GOLD, GROUND, TEXT},
};

use crate::{
    board, games,
    paint::{Area, Canvas, Ink, text},
};

/// Clears the screen, and returns the half that it leaves for the card.
pub fn draw_aside(canvas: &mut Canvas, idea: &Idea, example: Option<Scene>) -> Area {
    let mut card = canvas.area().narrowed(88);
    canvas.fill(canvas.area(), GROUND);
    let room = card.take_right(card.width / 2).inset(1, 0);
    let mut room = room.inset(0, (room.height - 20).max(0) / 2);
    canvas.write_centred(room.take_top(1), &idea.title, Ink::of(GOLD).bold());
    let mut words = room.take_top(text::wrap(idea.text, room.width).len() as i32 + 1);
    canvas.centred_paragraph(&mut words, idea.text, Ink::of(TEXT));
    if let Some(shown) = example.map(games::board_of) {
        let grid = board::demo_grid(&*shown, canvas.theme, room.inset(1, 1));
        board::draw_frame(canvas, grid);
        shown.draw(canvas, grid);
    }
    card
}
