//! A week of Onet. Every board is its own mirror image and evenly wide, so its tiles pair up.

use grid_core::Rng;

use super::{
    kind::{Kind, Week, draw, pick},
    sketch::{Edge, Sketch},
};
use crate::text::Phrase as P;

pub(super) const WEEK: Week = [
    Kind::for_points(P::DailyOnetShape, shape),
    Kind::for_points(P::DailyOnetFalling, falling),
    Kind::for_points(P::DailyOnetStones, stones),
    Kind::for_points(P::DailyOnetWind, wind),
    Kind::for_points(P::DailyOnetClock, clock),
    Kind::for_points(P::DailyOnetRelay, relay),
    Kind::for_points(P::DailyOnetWhirl, whirl),
];

fn shape(rng: &mut Rng) -> String {
    let mut board = Sketch::rounded(rng, 12, 8, 3);
    let (half_width, top) = (draw(rng, 1..=3), draw(rng, 2..=3));
    (top..top + draw(rng, 2..=3)).for_each(|y| board.set_mirrored(6 - half_width..6, y, "."));
    level(&board, "none", 8)
}

fn falling(rng: &mut Rng) -> String {
    let (mut board, (shift, narrow_end)) =
        (Sketch::filled(12, 7, "?"), pick(rng, [("down", Edge::Top), ("up", Edge::Bottom)]));
    board.cut_corners(narrow_end, draw(rng, 2..=4));
    level(&board, shift, 8)
}

/// No two stones touch, even at a corner, so no tile is walled in.
fn stones(rng: &mut Rng) -> String {
    let mut board = Sketch::filled(12, 7, "?");
    let mut places = [(2, 1), (4, 1), (1, 3), (4, 3), (2, 5), (4, 5)];
    rng.shuffle(&mut places);
    for &(x, y) in &places[..draw(rng, 3..=5)] {
        board.set_mirrored(x..x + 1, y, "#");
    }
    level(&board, "none", 8) + "stones = true\n"
}

fn wind(rng: &mut Rng) -> String {
    let (width, height) = pick(rng, [(10, 8), (12, 7), (14, 6)]);
    let shift = pick(rng, ["left", "right", "split-columns", "gather-columns"]);
    level(&Sketch::filled(width, height, "?"), shift, 8)
}

/// The clock is short, and each pair winds it back.
fn clock(rng: &mut Rng) -> String {
    let board = Sketch::rounded(rng, 10, 8, 2);
    rules(&board, "none", draw(rng, 8..=10) * 5) + "difficulty = 'easy'\nseconds-per-pair = 4\n"
}

fn relay(rng: &mut Rng) -> String {
    let mut shifts = ["down", "up", "left", "right", "split-rows", "gather-rows", "inward"];
    rng.shuffle(&mut shifts);
    let [first, second, third, ..] = shifts;
    level(&Sketch::filled(8, 5, "?"), first, 6)
        + &format!("later-shifts = ['{second}', '{third}']\n")
}

fn whirl(rng: &mut Rng) -> String {
    let board = Sketch::rounded(rng, 14, 8, 2);
    level(&board, pick(rng, ["inward", "outward", "gather-rows", "split-rows"]), 7)
}

/// A normal deal, with a clock that gives so long for each pair.
fn level(board: &Sketch, shift: &str, seconds_a_pair: usize) -> String {
    let seconds = (board.count("?") / 2 * seconds_a_pair).next_multiple_of(10);
    rules(board, shift, seconds) + "difficulty = 'normal'\n"
}

fn rules(board: &Sketch, shift: &str, seconds: usize) -> String {
    let kinds = board.count("?") / 4;
    format!(
        "mode = 'campaign'\nkinds = {kinds}\nshift = '{shift}'\nseconds = {seconds}\n\
         points-per-second = 1\nhints = 3\nshuffles = 3\nfree-reshuffle = true\nstreak = true\n\
         {board}"
    )
}
