use onet_path::{Board, Direction, Illegal, Kind, Path, Pos, Size};
use proptest::prelude::*;

use crate::{any_board, any_stony_board, board, cells, pairs, plain, seeded};

fn cost(path: Path) -> (usize, u32) {
    (path.corners().len() - 1, path.length())
}

/// Walks a path cell by cell.
fn assert_is_clear(board: &Board, path: Path) {
    for segment in path.corners().windows(2) {
        let (mut at, to) = (segment[0], segment[1]);
        assert!((at.x == to.x) != (at.y == to.y), "{path:?} is not straight");
        while at != to {
            at = at.offset((to.x - at.x).signum(), (to.y - at.y).signum());
            assert!(at == path.ends().1 || plain::is_walkable(board, at), "{path:?} on {board:?}");
        }
    }
}

fn assert_paths_from(board: &Board, a: Pos) {
    let costs = plain::costs_from(board, a);
    for b in board.size().positions() {
        let path = board.path(a, b);
        assert_eq!(path.map(cost), costs.get(&b).copied(), "{a} to {b} on {board:?}");
        assert_eq!(board.connects(a, b), path.is_some(), "{a} to {b} on {board:?}");
        if let Some(path) = path {
            assert_eq!(path.ends(), (a, b));
            assert_is_clear(board, path);
        }
    }
}

/// Every way to place tiles on every board of these areas, with and without a margin.
fn check_all_boards(areas: std::ops::RangeInclusive<usize>, longest_side: u16) {
    let sides = || 1..=longest_side;
    let sizes = sides().flat_map(|width| sides().map(move |height| Size::new(width, height)));
    for size in sizes.filter(|size| areas.contains(&size.area())) {
        for (bits, margin) in (0..1 << size.area()).flat_map(|bits| [(bits, true), (bits, false)]) {
            let tile = |pos| Kind::new((bits >> size.index_of(pos).unwrap() & 1_u32) as u8);
            let board = Board::from_fn(size, tile).unwrap().with_margin(margin);
            board.tiles().for_each(|(a, _)| assert_paths_from(&board, a));
        }
    }
}

#[test]
fn all_boards_of_up_to_twelve_cells_agree_with_the_plain_search() {
    check_all_boards(1..=12, 4);
}

#[test]
#[ignore = "takes a minute"]
fn all_boards_of_up_to_sixteen_cells_agree_with_the_plain_search() {
    check_all_boards(1..=16, 8);
}

fn any_cell(board: &Board, (x, y): (u16, u16)) -> Pos {
    Pos::new((x % board.size().width) as i16, (y % board.size().height) as i16)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn large_boards_agree_with_the_plain_search(board in any_board(62, 1), start: (u16, u16)) {
        assert_paths_from(&board, any_cell(&board, start));
    }

    #[test]
    fn paths_round_stones_agree_with_the_plain_search(board in any_stony_board(62, 1), start: (u16, u16)) {
        assert_paths_from(&board, any_cell(&board, start));
    }

    #[test]
    fn moves_among_stones_are_the_plain_pairs(board in prop_oneof![12 => any_stony_board(20, 12), 1 => any_stony_board(62, 255)]) {
        let mut found = pairs(&board);
        found.sort_unstable();
        prop_assert_eq!(found, plain::pairs(&board));
    }

    #[test]
    fn swapping_the_ends_reverses_the_path(board in any_board(62, 1), start: (u16, u16)) {
        let a = any_cell(&board, start);
        for b in board.size().positions() {
            let back = board.path(b, a).map(|path| path.corners().iter().rev().copied().collect());
            prop_assert_eq!(board.path(a, b).map(|path| path.corners().to_vec()), back);
        }
    }

    #[test]
    fn mirroring_keeps_the_cost(board in any_board(62, 1), start: (u16, u16)) {
        let (size, a) = (board.size(), any_cell(&board, start));
        let mirrors: [(Size, &dyn Fn(Pos) -> Pos); 3] = [
            (size, &|pos| Pos::new(size.width as i16 - 1 - pos.x, pos.y)),
            (size, &|pos| Pos::new(pos.x, size.height as i16 - 1 - pos.y)),
            (Size::new(size.height, size.width), &|pos| Pos::new(pos.y, pos.x)),
        ];
        for (image_size, mirror) in mirrors {
            let image = Board::from_fn(image_size, |pos| board.get(mirror(pos))).unwrap();
            let image = image.with_margin(board.margin());
            for b in size.positions() {
                let mirrored = image.path(mirror(a), mirror(b));
                prop_assert_eq!(board.path(a, b).map(cost), mirrored.map(cost));
            }
        }
    }

    #[test]
    fn moves_are_the_plain_pairs(board in prop_oneof![12 => any_board(20, 12), 1 => any_board(62, 255)]) {
        let expected = plain::pairs(&board);
        prop_assert_eq!(board.moves().iter().map(Path::ends).collect::<Vec<_>>(), &expected[..]);
        prop_assert_eq!(pairs(&board).len(), expected.len());
        prop_assert!(board.any_pair().map_or(expected.is_empty(), |pair| expected.contains(&pair)));
    }

    #[test]
    fn every_path_lists_the_plain_pairs_in_their_order(
        board in prop_oneof![any_board(17, 70), any_stony_board(16, 9)],
    ) {
        assert_listed_on_each_path(&board);
    }
}

fn assert_listed_on_each_path(board: &Board) {
    let expected = plain::listed_pairs(board);
    grid_core::simd::on_each_path(|path| assert_eq!(pairs(board), expected, "{path:?}:\n{board}"));
}

/// These are the boards that vector instructions take, and those just beyond their limits.
#[test]
fn every_path_lists_the_plain_pairs_with_about_four_of_a_kind() {
    let mut rng = grid_core::Rng::new(1);
    for size in Size::new(16, 16).positions().map(|at| Size::new(at.x as u16 + 1, at.y as u16 + 1))
    {
        for seed in 0..if size.width == 16 { 8 } else { 2 } {
            let pairs = 1 + rng.index(size.area().div_ceil(2));
            let kinds = (pairs.div_ceil(2) + rng.index(3)).saturating_sub(1).max(1);
            let board = crate::uniform(size, pairs, kinds, rng.next_u64());
            let stones = size.positions().filter(|_| seed % 2 == 1 && rng.below(12) == 0);
            let board = board.with_stones(stones).with_margin(rng.below(2) == 0);
            assert_listed_on_each_path(&board);
        }
    }
}

#[test]
fn kinds_that_are_64_apart_do_not_pair() {
    assert_listed_on_each_path(&"1 65 1 129 65".parse().unwrap());
}

#[test]
fn the_pair_that_a_widely_taught_method_misses_is_found() {
    let moves = board("BAC\nA..\nD..").moves();
    assert_eq!(moves.len(), 1);
    assert_eq!(moves[0].corners(), cells([(1, 0), (1, 1), (0, 1)]));
}

#[test]
fn ties_go_to_the_topmost_row_and_then_the_leftmost_column() {
    let only_path = |drawing| board(drawing).moves()[0];
    assert_eq!(only_path("A.\n.A").corners(), cells([(0, 0), (1, 0), (1, 1)]));
    assert_eq!(only_path(".A\nA.").corners(), cells([(1, 0), (0, 0), (0, 1)]));
    assert_eq!(only_path("A\nB\nA").corners(), cells([(0, 0), (-1, 0), (-1, 2), (0, 2)]));
    assert_eq!(only_path("A.B\n...\nC.A").corners(), cells([(0, 0), (0, 1), (2, 1), (2, 2)]));
}

#[test]
fn the_far_margin_of_the_largest_board_is_usable() {
    let tile = |pos: Pos| Kind::new(if pos.x == 61 && pos.y % 61 == 0 { 255 } else { 1 });
    let board = Board::from_fn(Board::MAX_SIZE, tile).unwrap();
    let corners = cells([(61, 0), (62, 0), (62, 61), (61, 61)]);
    assert_eq!(board.path(corners[0], corners[3]).unwrap().corners(), corners);
    assert_eq!(board.with_margin(false).path(corners[0], corners[3]), None);
}

#[test]
fn tiles_are_listed_on_both_sides_of_the_limit_of_the_small_search() {
    for tiles in 254..=258 {
        // Every other row is empty, so that no tile is walled in.
        let index = |pos: Pos| pos.y / 2 * 62 + pos.x;
        let tile = |pos: Pos| {
            Kind::new(1 + (pos.x % 31) as u8).filter(|_| pos.y % 2 == 0 && index(pos) < tiles)
        };
        let board = Board::from_fn(Size::new(62, 9), tile).unwrap();
        assert!(board.moves().iter().map(Path::ends).eq(plain::pairs(&board)));
    }
}

#[test]
fn a_refused_pair_says_why() {
    let board = board("ABC\nBA.\nDEF");
    let off_the_board = Pos::new(0, 0).step(Direction::Up);
    for ([a, b], why) in [
        (cells([(0, 0), (0, 0)]), Illegal::SameTile),
        (cells([(0, 0), (1, 0)]), Illegal::DifferentKinds),
        (cells([(0, 0), (1, 1)]), Illegal::NoPath),
        (cells([(0, 0), (2, 1)]), Illegal::NoTile(Pos::new(2, 1))),
        ([off_the_board, Pos::new(0, 0)], Illegal::NoTile(off_the_board)),
    ] {
        assert_eq!(board.check_pair(a, b), Err(why));
    }
    for far in [off_the_board, Pos::new(i16::MAX, i16::MIN), Pos::new(3, 0)] {
        assert!(!board.connects(Pos::new(0, 0), far) && board.path(far, Pos::new(0, 0)).is_none());
    }
}
