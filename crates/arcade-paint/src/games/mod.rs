//! All that is particular to one game: its board, its art, and the pictures that menus show of it.
//!
//! A game is a folder whose `board.rs` implements [`GamePainter`], and a line in [`painter_of`].

mod blocks;
mod onet;
mod snake;
mod sushi;

use arcade::GameId;

use crate::board::GamePainter;

pub fn painter_of(game: GameId) -> &'static dyn GamePainter {
    match game {
        GameId::Onet => &onet::OnetPainter,
        GameId::Tetris => &blocks::BlocksPainter,
        GameId::Match3 => &sushi::SushiPainter,
        GameId::Snake => &snake::SnakePainter,
    }
}

#[test]
fn text_is_readable_in_every_place() {
    <GameId as grid_core::Named>::ALL
        .iter()
        .for_each(|&game| painter_of(game).theme().assert_readable());
}
