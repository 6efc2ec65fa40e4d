//! A week of Blocks.

use grid_core::Rng;

use super::{
    kind::{Kind, Week, draw, pick},
    sketch::Sketch,
};
use crate::text::Phrase as P;

pub(super) const WEEK: Week = [
    Kind::race(P::DailyBlocksSprint, |_| level("sprint", 10, 1)),
    Kind::race(P::DailyBlocksDig, |rng| level("dig", draw(rng, 8..=10), 1)),
    Kind::race(P::DailyBlocksNarrow, |rng| level("sprint", draw(rng, 6..=7), 1)),
    Kind::race(P::DailyBlocksRuins, ruins),
    Kind::for_points(P::DailyBlocksStorm, |rng| level("ultra", 10, draw(rng, 6..=8))),
    Kind::race(P::DailyBlocksQuarry, |rng| level("dig", draw(rng, 12..=14), 2)),
    Kind::race(P::DailyBlocksCanyon, canyon),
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
