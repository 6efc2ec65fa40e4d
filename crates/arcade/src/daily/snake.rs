//! A week of Snake. Hedges stand in sixteen plots with paths two cells wide between them, so a
//! garden has no dead end.

use std::ops::RangeInclusive;

use grid_core::Rng;

use super::{
    kind::{Kind, Week, draw, pick},
    sketch::Sketch,
};
use crate::text::Phrase as P;

pub(super) const WEEK: Week = [
    Kind::race(P::DailySnakePicnic, picnic),
    Kind::race(P::DailySnakeHedges, hedges),
    Kind::race(P::DailySnakePortals, portals),
    Kind::race(P::DailySnakeOpen, open_edges),
    Kind::race(P::DailySnakeQuick, quick),
    Kind::race(P::DailySnakeGolden, golden),
    Kind::race(P::DailySnakeFeast, feast),
];

const SIDE: usize = 22;
const MIDDLE: usize = SIDE / 2;
/// The top left corners of the plots in the top left quarter.
const PLOTS: [(usize, usize); 4] = [(2, 2), (7, 2), (2, 7), (7, 7)];
/// What may stand in a plot, row by row.
const HEDGES: [[&str; 3]; 10] = [
    ["...", "###", "..."],
    [".#.", ".#.", ".#."],
    ["###", "#..", "#.."],
    ["..#", "..#", "###"],
    ["###", "..#", "..#"],
    ["#..", "#..", "###"],
    [".#.", "###", ".#."],
    ["##.", "##.", "..."],
    ["...", ".##", ".##"],
    ["###", ".#.", ".#."],
];

/// Every rule is spelt out, since a key that is left out would follow the campaign's preset.
struct Rules {
    move_ms: usize,
    target: RangeInclusive<usize>,
    /// The par is this many moves for each point of the target.
    moves_a_point: usize,
    foods: usize,
    growth: usize,
    wrap: &'static str,
}

const USUAL: Rules =
    Rules { move_ms: 150, target: 15..=20, moves_a_point: 20, foods: 1, growth: 1, wrap: "none" };

fn picnic(rng: &mut Rng) -> String {
    level(garden(rng, 1), Rules { target: 24..=30, moves_a_point: 10, foods: 5, ..USUAL }, rng)
}

fn hedges(rng: &mut Rng) -> String {
    level(garden(rng, 4), USUAL, rng)
}

/// A wall parts the garden, and only portals cross it.
fn portals(rng: &mut Rng) -> String {
    let mut board = Sketch::filled(SIDE, SIDE, ".");
    plant(&mut board, PLOTS[0], rng);
    (0..SIDE).for_each(|y| board.set_mirrored(MIDDLE - 1..MIDDLE, y, "#"));
    let (x, y) = (draw(rng, 5..=7), draw(rng, 7..=8));
    for (y, digit) in [(y, "1"), (SIDE - 1 - y, "2")] {
        board.set(x, y, digit);
        board.set(SIDE - 1 - x, SIDE - 1 - y, digit);
    }
    level(board, Rules { target: 14..=18, moves_a_point: 17, ..USUAL }, rng)
}

fn open_edges(rng: &mut Rng) -> String {
    let rules = Rules { move_ms: 130, target: 20..=25, moves_a_point: 15, wrap: "both", ..USUAL };
    level(garden(rng, 3), rules, rng)
}

fn quick(rng: &mut Rng) -> String {
    level(garden(rng, 1), Rules { move_ms: 95, target: 12..=15, ..USUAL }, rng)
}

fn golden(rng: &mut Rng) -> String {
    let rules = Rules { move_ms: 135, target: 30..=36, moves_a_point: 12, ..USUAL };
    level(garden(rng, 2), rules, rng) + "[bonus]\nevery = 2\nmoves = 35\npoints = 3\n"
}

fn feast(rng: &mut Rng) -> String {
    let rules = Rules { target: 16..=20, moves_a_point: 17, foods: 2, growth: 4, ..USUAL };
    level(garden(rng, 2), rules, rng)
}

/// With hedges in so many plots of each quarter.
fn garden(rng: &mut Rng, planted: usize) -> Sketch {
    let (mut board, mut plots) = (Sketch::filled(SIDE, SIDE, "."), PLOTS);
    rng.shuffle(&mut plots);
    plots[..planted].iter().for_each(|&plot| plant(&mut board, plot, rng));
    board
}

fn plant(board: &mut Sketch, (left, top): (usize, usize), rng: &mut Rng) {
    for (y, row) in (top..).zip(pick(rng, HEDGES)) {
        row.match_indices('#').for_each(|(x, _)| board.set_fourfold(left + x, y, "#"));
    }
}

fn level(mut board: Sketch, rules: Rules, rng: &mut Rng) -> String {
    board.set(3, MIDDLE, ">");
    let Rules { move_ms, target, moves_a_point, foods, growth, wrap } = rules;
    let target = draw(rng, target);
    let par = (target * moves_a_point).next_multiple_of(10);
    format!(
        "mode = 'campaign'\nmove-ms = {move_ms}\ntarget = {target}\npar = {par}\nfoods = {foods}\n\
         growth = {growth}\nwrap = '{wrap}'\nlength = 3\ntail = 'safe'\n{board}"
    )
}
