use std::collections::BTreeMap;

use grid_core::Checksum;
use onet_path::{Board, Deal, DealError, Difficulty, Kind, Named, Shift, Size};
use proptest::prelude::*;

use crate::{
    FULL_SIZE, any_board, assert_clears, board, figures::Ease, plain, scatter_stones, seeded,
};

fn census(board: &Board) -> BTreeMap<u8, u32> {
    let mut counts = BTreeMap::new();
    board.tiles().for_each(|(_, kind)| *counts.entry(kind.get()).or_default() += 1);
    counts
}

fn every_setting() -> impl Iterator<Item = (Shift, Difficulty)> {
    Shift::ALL.iter().flat_map(|&shift| Difficulty::ALL.iter().map(move |&level| (shift, level)))
}

#[test]
fn solutions_hold_under_the_plain_rules() {
    for (seed, (shift, difficulty)) in (0..).zip(every_setting()) {
        let deal = Deal::new(FULL_SIZE, 36, shift, difficulty, seed).unwrap();
        let mut board = deal.board().clone();
        for &(a, b) in deal.solution() {
            assert!(board.get(a).is_some() && board.get(a) == board.get(b));
            assert!(plain::costs_from(&board, a).contains_key(&b));
            board = plain::after(&board, (a, b), shift);
        }
        assert_eq!(board.tiles_left(), 0);
    }
}

/// 16×9 with 36 kinds, and a stone on about one cell in eight.
fn stony_layout(seed: u64) -> Board {
    let stony = scatter_stones(Board::full(FULL_SIZE, 1).unwrap(), 12, seed);
    let mut kinds = (0..stony.tiles_left() / 2).flat_map(|pair| [1 + (pair % 36) as u8; 2]);
    let tile = |pos| stony.get(pos).and_then(|_| Kind::new(kinds.next()?));
    Board::from_fn(FULL_SIZE, tile).unwrap().with_stones(stony.stones())
}

#[test]
fn solutions_among_stones_hold_under_the_plain_rules() {
    for (seed, (shift, difficulty)) in (0..).zip(every_setting()) {
        let layout = stony_layout(seed);
        let deal = Deal::shuffled(layout.clone(), shift, difficulty, seed).unwrap();
        let mut board = deal.board().clone();
        assert_eq!(census(&board), census(&layout));
        assert_eq!(board.grid().map(Option::is_some), layout.grid().map(Option::is_some));
        assert!(board.stones().eq(layout.stones()));
        for &(a, b) in deal.solution() {
            assert!(board.get(a).is_some() && board.get(a) == board.get(b));
            assert!(plain::costs_from(&board, a).contains_key(&b));
            board = plain::after(&board, (a, b), shift);
        }
        assert_eq!(board.tiles_left(), 0);
    }
}

#[test]
fn deals_among_stones_are_pinned() {
    let mut sum = Checksum::new();
    for (seed, (shift, difficulty)) in (0..).zip(every_setting()) {
        let deal = Deal::shuffled(stony_layout(seed), shift, difficulty, 7).unwrap();
        sum.bytes(deal.board().to_string().as_bytes());
    }
    assert_eq!(sum.finish(), 15_238_370_310_927_042_112);
}

#[test]
fn extreme_sizes_are_dealt() {
    let sizes = [Size::new(2, 1), Size::new(1, 62), Size::new(62, 1), Board::MAX_SIZE];
    for (size, kinds) in sizes.into_iter().flat_map(|size| [(size, 1), (size, 255)]) {
        for shift in [Shift::None, Shift::Right, Shift::Inward] {
            let deal = Deal::new(size, kinds, shift, Difficulty::Hard, 1).unwrap();
            assert_clears(deal.board(), shift, deal.solution());
        }
    }
}

#[test]
fn kinds_are_spread_as_evenly_as_pairs_allow() {
    let counts = |size, kinds| -> Vec<u32> {
        let deal = Deal::new(size, kinds, Shift::None, Difficulty::Normal, 3).unwrap();
        census(deal.board()).into_values().collect()
    };
    assert_eq!(counts(FULL_SIZE, 36), [4; 36]);
    assert_eq!(counts(Size::new(8, 8), 21), [[4; 11].as_slice(), &[2; 10]].concat());
    assert_eq!(counts(Size::new(3, 2), 200), [2; 3]);
}

#[test]
fn impossible_settings_are_errors() {
    let deal = |size, kinds| Deal::new(size, kinds, Shift::None, Difficulty::Easy, 0);
    assert_eq!(deal(Size::new(3, 3), 2), Err(DealError::OddTiles(9)));
    assert_eq!(deal(FULL_SIZE, 0), Err(DealError::NoKinds));
    for size in [Size::new(0, 0), Size::new(63, 2), Size::new(u16::MAX, u16::MAX)] {
        assert!(matches!(deal(size, 2), Err(DealError::Size(_))));
    }
    let shuffled = |drawing| Deal::shuffled(board(drawing), Shift::None, Difficulty::Easy, 0);
    assert_eq!(shuffled(".."), Err(DealError::NoTiles));
    assert_eq!(shuffled("AABC"), Err(DealError::OddKind(Kind::new(2).unwrap())));
}

#[test]
fn harder_deals_open_less_and_are_won_less_often_at_random() {
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        .map(|difficulty| Ease::of_deals(Shift::None, difficulty, 300));
    assert!(easy.opening_moves > normal.opening_moves + 10.0);
    assert!(normal.opening_moves > hard.opening_moves + 4.0 && hard.opening_moves <= 15.0);
    assert!(easy.random_wins > normal.random_wins + 0.03);
    assert!(normal.random_wins > hard.random_wins + 0.3);
}

/// Deals are rules: if this changes, old replays no longer verify.
#[test]
fn deals_are_pinned() {
    let mut sum = Checksum::new();
    let sizes = [Size::new(4, 3), FULL_SIZE, Size::new(20, 15)];
    let mut settings: Vec<_> =
        every_setting().flat_map(|rules| sizes.map(|size| (size, rules))).collect();
    settings.push((Board::MAX_SIZE, (Shift::None, Difficulty::Hard)));
    for (size, (shift, difficulty)) in settings {
        let deal = Deal::new(size, 36, shift, difficulty, 7).unwrap();
        sum.bytes(deal.board().to_string().as_bytes());
    }
    assert_eq!(sum.finish(), 5_370_830_567_094_801_267);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_layout_is_reshuffled_with_its_own_tiles(shape in any_board(14, 20), seed: u64) {
        let mut kinds = shape.tiles().flat_map(|(_, kind)| [kind; 2]).take(shape.tiles_left() as usize & !1);
        let start = Board::from_fn(shape.size(), |pos| shape.get(pos).and_then(|_| kinds.next()));
        let start = start.unwrap().with_margin(shape.margin());
        prop_assume!(start.tiles_left() > 0);
        for (shift, difficulty) in every_setting() {
            let deal = Deal::shuffled(start.clone(), shift, difficulty, seed).unwrap();
            prop_assert_eq!(census(deal.board()), census(&start));
            prop_assert_eq!(deal.board().grid().map(Option::is_some), start.grid().map(Option::is_some));
            prop_assert_eq!(deal.board().margin(), start.margin());
            assert_clears(deal.board(), shift, deal.solution());
        }
    }
}

#[test]
fn a_full_board_has_its_kinds_in_pairs() {
    let full = Board::full(Size::new(4, 2), 3).unwrap();
    assert_eq!(Vec::from_iter(census(&full)), [(1, 4), (2, 2), (3, 2)]);
    assert_eq!(Board::full(Size::new(3, 1), 1), Err(DealError::OddTiles(3)));
}
