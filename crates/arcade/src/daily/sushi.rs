//! A week of Sushi Match. The limits are generous, and the stars are what is hard.

use grid_core::Rng;

use super::{
    kind::{Kind, Week, draw, pick},
    sketch::{Edge, Sketch},
};
use crate::text::Phrase as P;

pub(super) const WEEK: Week = [
    Kind::for_points(P::DailySushiOrder, order),
    Kind::for_points(P::DailySushiJelly, jelly),
    Kind::for_points(P::DailySushiCrates, crates),
    Kind::for_points(P::DailySushiDelivery, delivery),
    Kind::race(P::DailySushiRush, rush),
    Kind::for_points(P::DailySushiLocks, locks),
    Kind::for_points(P::DailySushiWasabi, wasabi),
];

const SIDE: usize = 8;
const MIDDLE: usize = SIDE / 2;

fn order(rng: &mut Rng) -> String {
    let (board, mut kinds) = (plate(rng, 2), ['A', 'B', 'C', 'D', 'E', 'F']);
    rng.shuffle(&mut kinds);
    let orders: Vec<_> =
        kinds[..3].iter().map(|kind| format!("{kind} = {}", draw(rng, 5..=6) * 5)).collect();
    let goal = format!("collect = {{ {} }}", orders.join(", "));
    level(&board, "kinds = 6\nmoves = 36", [14_000, 18_000], &goal)
}

fn jelly(rng: &mut Rng) -> String {
    let mut board = plate(rng, 1);
    for y in 1..MIDDLE {
        let half_width = draw(rng, 1..=3);
        (MIDDLE - half_width..MIDDLE).for_each(|x| board.set_fourfold(x, y, "~"));
    }
    board.set_fourfold(MIDDLE - 1, MIDDLE - 1, "~~");
    level(&board, "kinds = 6\nmoves = 36", [17_000, 22_000], "jelly = true")
}

/// Stacks on the floor, with jelly under the top of each.
fn crates(rng: &mut Rng) -> String {
    let mut board = Sketch::filled(SIDE, SIDE, "?");
    board.cut_corners(Edge::Top, draw(rng, 0..=1));
    for x in 1..MIDDLE {
        let top = draw(rng, 4..=6);
        (top + 1..SIDE).for_each(|y| board.set_mirrored(x..x + 1, y, "#"));
        board.set_mirrored(x..x + 1, top, pick(rng, ["#~", "##~"]));
    }
    level(&board, "kinds = 5\nmoves = 30", [16_000, 20_000], "jelly = true")
}

fn delivery(rng: &mut Rng) -> String {
    let mut board = Sketch::filled(SIDE, 7, "?");
    board.cut_corners(Edge::Top, draw(rng, 0..=2));
    board.cut_corners(Edge::Bottom, draw(rng, 1..=2));
    (2..MIDDLE).for_each(|x| board.set_mirrored(x..x + 1, draw(rng, 0..=2), "@"));
    level(&board, "kinds = 5\nmoves = 40", [22_000, 27_000], "ingredients = true")
}

fn rush(rng: &mut Rng) -> String {
    let mut board = plate(rng, 2);
    // Two colour bombs lie ready.
    let x = draw(rng, 1..=2);
    board.set_mirrored(x..x + 1, draw(rng, 2..=5), "*");
    level(&board, "kinds = 6\nseconds = 120", [9_000, 10_000], "score = 9000")
}

fn locks(rng: &mut Rng) -> String {
    let (mut board, mut places) = (plate(rng, 1), [(1, 2), (2, 2), (2, 3), (3, 2), (3, 3)]);
    rng.shuffle(&mut places);
    for (&(x, y), symbol) in places.iter().zip(["!~", "!~", "~", "~~"]) {
        board.set_fourfold(x, y, symbol);
    }
    level(&board, "kinds = 5\nmoves = 30", [17_000, 22_000], "jelly = true")
}

fn wasabi(rng: &mut Rng) -> String {
    let mut board = Sketch::filled(SIDE, SIDE, "?");
    board.cut_corners(Edge::Top, draw(rng, 0..=1));
    board.cut_corners(Edge::Bottom, 1);
    let top = draw(rng, 3..=4);
    (top..top + 3).for_each(|y| board.set_mirrored(draw(rng, 1..=3)..MIDDLE, y, "W"));
    let goal =
        format!("wasabi = true\ncollect = {{ {} = 40 }}", pick(rng, ['A', 'B', 'C', 'D', 'E']));
    level(&board, "kinds = 5\nmoves = 32\nwasabi = true", [18_000, 23_000], &goal)
}

fn plate(rng: &mut Rng, deepest_cut: usize) -> Sketch {
    Sketch::rounded(rng, SIDE, SIDE, deepest_cut)
}

fn level(board: &Sketch, keys: &str, [two, three]: [u32; 2], goal: &str) -> String {
    format!("mode = 'campaign'\n{keys}\nstars = [{two}, {three}]\n{board}[goal]\n{goal}\n")
}
