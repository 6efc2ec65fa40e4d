//! All that is particular to one game: its board, its art, and the pictures that menus show of it.
//!
//! A game is a folder whose `board.rs` implements [`GamePainter`], and a line in [`painter_of`].

mod blocks;
mod onet;
mod snake;
mod sushi;

use arcade::GameId;

use crate::board::{GamePainter, SketchPainter};

pub fn painter_of(game: GameId) -> &'static dyn GamePainter {
    match game {
        GameId::Onet => &onet::OnetPainter,
        GameId::Tetris => &blocks::BlocksPainter,
        GameId::Match3 => &sushi::SushiPainter,
        GameId::Snake => &snake::SnakePainter,
    }
}

pub fn sketcher_of(game: GameId) -> &'static dyn SketchPainter {
    match game {
        GameId::Onet => &onet::OnetSketcher,
        GameId::Tetris => &blocks::BlocksSketcher,
        GameId::Match3 => &sushi::SushiSketcher,
        GameId::Snake => &snake::SnakeSketcher,
    }
}

#[test]
fn text_is_readable_in_every_place() {
    <GameId as grid_core::Named>::ALL
        .iter()
        .for_each(|&game| painter_of(game).theme().assert_readable());
}

/// In software rendering, each pixel that is covered costs time.
#[test]
fn every_place_has_readable_text_and_covers_the_screen_about_once() {
    const LEVELS_OF_BLOCKS: usize = 20;
    for &game in <GameId as grid_core::Named>::ALL {
        let painter = painter_of(game);
        painter.theme().assert_readable();
        for size in [[320, 568], [390, 844], [844, 390], [1120, 700], [1920, 1080], [2560, 1080]] {
            for variant in 0..LEVELS_OF_BLOCKS {
                let paint = |canvas: &mut _, scenery| painter.backdrop(canvas, scenery);
                let (triangles, covered) = crate::board::backdrop_cost(size, variant, paint);
                let is_cheap = triangles <= 3000 && (0.999..=1.45).contains(&covered);
                assert!(is_cheap, "{game} {variant} at {size:?}: {triangles}, {covered}");
            }
        }
    }
}
