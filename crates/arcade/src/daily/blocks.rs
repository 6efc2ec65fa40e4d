//! A week of Blocks.

use grid_core::{Game, Grid, Pos, Rng, level};
use tetris::Tetris;

use super::{
    kind::{Kind, Week, draw, pick},
    sketch::Sketch,
};
use crate::{
    game_kit::{Outline, OutlineCell},
    text::Phrase as P,
};

pub(super) const WEEK: Week = [
    Kind { title: P::DailyBlocksSprint, write: |_| level("sprint", 10, 1) },
    Kind { title: P::DailyBlocksDig, write: |rng| level("dig", draw(rng, 8..=10), 1) },
    Kind { title: P::DailyBlocksNarrow, write: |rng| level("sprint", draw(rng, 6..=7), 1) },
    Kind { title: P::DailyBlocksRuins, write: ruins },
    Kind { title: P::DailyBlocksStorm, write: |rng| level("ultra", 10, draw(rng, 6..=8)) },
    Kind { title: P::DailyBlocksQuarry, write: |rng| level("dig", draw(rng, 12..=14), 2) },
    Kind { title: P::DailyBlocksCanyon, write: canyon },
];

const COLOURS: [&str; 7] = ["I", "O", "T", "S", "Z", "J", "L"];

/// Towers with windows in them, and one open street, so that no row is full.
fn ruins(rng: &mut Rng) -> String {
    const TALLEST: usize = 8;
    let (mut board, street) = (Sketch::filled(10, TALLEST, "."), draw(rng, 0..=9));
    for x in (0..10).filter(|&x| x != street) {
        let (top, colour) = (draw(rng, 0..=4), pick(rng, COLOURS));
        (top..TALLEST).for_each(|y| board.set(x, y, colour));
        if draw(rng, 0..=1) == 0 {
            board.set(x, draw(rng, top + 1..=TALLEST - 1), ".");
        }
    }
    format!("{}{board}", level("sprint", 10, 1))
}

/// A gap of four columns between cliffs, in which piece after piece can clear a row.
fn canyon(rng: &mut Rng) -> String {
    let (depth, left) = (draw(rng, 9..=12), draw(rng, 0..=6));
    let mut board = Sketch::filled(10, depth, ".");
    for y in 0..depth {
        let colour = pick(rng, COLOURS);
        (0..left).chain(left + 4..10).for_each(|x| board.set(x, y, colour));
    }
    let ledge = left + draw(rng, 0..=1);
    (ledge..ledge + 3).for_each(|x| board.set(x, depth - 1, "X"));
    format!("{}{board}", level("sprint", 10, 3))
}

fn level(mode: &str, width: usize, start_level: usize) -> String {
    format!("mode = '{mode}'\nsize = '{width}x20'\nstart-level = {start_level}\n")
}

/// The well as it starts. The holes of its garbage are not those of the day.
pub(super) fn outline(file: &str) -> Option<Outline> {
    let game = Tetris::new(&level::parse::<Tetris>(file).ok()?, 0).ok()?;
    let cell = |Pos { x, y }| {
        let row = game.size().height as i8 - 1 - y as i8;
        game.board().block(x as i8, row).map_or(OutlineCell::Plain, |_| OutlineCell::Obstacle)
    };
    Grid::from_fn(game.size(), cell).ok()
}
