//! Boards without a game: each fast method against a plain twin, and on drawn examples.

mod deals;
mod editing;
mod figures;
mod paths;
mod plain;
mod shifts;
mod solver;
mod stones;
mod text;

use grid_core::Rng;
use onet_path::{Board, Kind, Pair, Pos, Shift, Size};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

const FULL_SIZE: Size = Size::new(16, 9);

fn board(drawing: &str) -> Board {
    drawing.parse().unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Boards of any size up to `side`, from empty to full, with the margin on or off.
fn any_board(side: u16, kinds: u32) -> impl Strategy<Value = Board> {
    let side = prop_oneof![4 => 1..=side, 1 => Just(side)];
    (side.clone(), side, 0..=110_u32, 1..=kinds, any::<bool>(), any::<u64>()).prop_map(
        |(width, height, percent, kinds, margin, seed)| {
            let mut rng = Rng::new(seed);
            let tile =
                |_| Kind::new(1 + rng.below(kinds) as u8).filter(|_| rng.below(100) < percent);
            Board::from_fn(Size::new(width, height), tile).unwrap().with_margin(margin)
        },
    )
}

/// Puts a stone on about this share of the cells.
fn scatter_stones(board: Board, percent: u32, seed: u64) -> Board {
    let (mut rng, cells) = (Rng::new(seed), board.size().positions());
    board.with_stones(cells.filter(|_| rng.below(100) < percent))
}

/// As [`any_board`], with from a few stones to mostly stones.
fn any_stony_board(side: u16, kinds: u32) -> impl Strategy<Value = Board> {
    let percent = prop_oneof![3 => 1..20_u32, 1 => 20..90_u32];
    (any_board(side, kinds), percent, any::<u64>())
        .prop_map(|(board, percent, seed)| scatter_stones(board, percent, seed))
}

/// `pairs` pairs, of `kinds` kinds in turn, with every arrangement equally likely.
fn uniform(size: Size, pairs: usize, kinds: usize, seed: u64) -> Board {
    let tile = |index| Kind::new((index / 2 % kinds + 1) as u8).filter(|_| index < 2 * pairs);
    let mut cells: Vec<_> = (0..size.area()).map(tile).collect();
    Rng::new(seed).shuffle(&mut cells);
    Board::from_fn(size, |_| cells.pop().flatten()).unwrap()
}

fn pairs(board: &Board) -> Vec<Pair> {
    let mut pairs = Vec::new();
    board.pairs(&mut pairs);
    pairs
}

fn cells<const N: usize>(cells: [(i16, i16); N]) -> [Pos; N] {
    cells.map(Pos::from)
}

#[track_caller]
fn assert_clears(board: &Board, shift: Shift, solution: &[Pair]) {
    let mut rest = board.clone();
    for &(a, b) in solution {
        rest.remove_pair(a, b, shift, &mut ()).unwrap();
    }
    assert_eq!(rest.tiles_left(), 0, "{shift} on {board:?}");
}
