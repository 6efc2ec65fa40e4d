//! `Board` against a plain scan, and as text.

use std::collections::BTreeSet;

use match3::{Axis, Board, Direction, Grid, Kind, Pos, Shape, Size};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};

type Tiles = Grid<Option<Kind>>;

/// The tiles alike that lie in one line with `pos`.
fn run_through(tiles: &Tiles, pos: Pos, way: Direction) -> Vec<Pos> {
    let alike = |other: &Pos| tiles[pos].is_some() && tiles.get(*other) == Some(&tiles[pos]);
    let walk = |way| std::iter::successors(Some(pos), move |pos| Some(pos.step(way)));
    let before = walk(way.opposite()).skip(1).take_while(alike);
    before.chain(walk(way).take_while(alike)).collect()
}

fn lines_through(tiles: &Tiles, pos: Pos) -> Vec<Vec<Pos>> {
    let runs = [Direction::Right, Direction::Down].map(|way| run_through(tiles, pos, way));
    runs.into_iter().filter(|run| run.len() >= 3).collect()
}

fn plain_matched(tiles: &Tiles) -> Vec<Pos> {
    tiles.size().positions().filter(|&pos| !lines_through(tiles, pos).is_empty()).collect()
}

fn plain_swaps(tiles: &Tiles) -> Vec<(Pos, Pos)> {
    let pairs = |way| tiles.size().positions().map(move |pos| (pos, pos.step(way)));
    let makes_chain = |&(a, b): &(Pos, Pos)| {
        let (Some(at_a), Some(&Some(at_b))) = (tiles[a], tiles.get(b)) else { return false };
        let mut swapped = tiles.clone();
        (swapped[a], swapped[b]) = (Some(at_b), Some(at_a));
        at_a != at_b && [a, b].iter().any(|&pos| !lines_through(&swapped, pos).is_empty())
    };
    pairs(Direction::Right).chain(pairs(Direction::Down)).filter(makes_chain).collect()
}

fn plain_chains(tiles: &Tiles) -> Vec<(Vec<Pos>, Shape, Pos)> {
    let (mut chains, mut seen) = (Vec::new(), BTreeSet::new());
    for start in plain_matched(tiles) {
        let (mut cells, mut open) = (Vec::new(), vec![start]);
        while let Some(pos) = open.pop() {
            if seen.insert(pos) {
                cells.push(pos);
                open.extend(lines_through(tiles, pos).concat());
            }
        }
        cells.sort();
        if !cells.is_empty() {
            let (shape, centre) = plain_shape(tiles, &cells);
            chains.push((cells, shape, centre));
        }
    }
    chains
}

fn plain_shape(tiles: &Tiles, cells: &[Pos]) -> (Shape, Pos) {
    let longest =
        cells.iter().flat_map(|&pos| lines_through(tiles, pos)).map(|run| run.len()).max();
    let crossing = cells.iter().copied().find(|&pos| lines_through(tiles, pos).len() == 2);
    let axis = if cells[0].y == cells[1].y { Axis::Row } else { Axis::Column };
    let arms = |pos: Pos| {
        lines_through(tiles, pos).concat().iter().filter(|arm| arm.distance(pos) == 1).count()
    };
    let shape = match (longest.unwrap(), crossing.map(arms)) {
        (5.., _) => Shape::Five,
        (_, Some(2)) => Shape::L,
        (_, Some(3)) => Shape::T,
        (_, Some(_)) => Shape::Plus,
        (4, None) => Shape::Four(axis),
        (_, None) => Shape::Three(axis),
    };
    (shape, crossing.unwrap_or(cells[(cells.len() - 1) / 2]))
}

fn tiles(size: Size) -> impl Strategy<Value = Tiles> {
    (2..=8_u8, vec(any::<u8>(), size.area())).prop_map(move |(kinds, draws)| {
        let kind = |draw: u8| Kind::new(if draw < 20 { 0 } else { draw % kinds + 1 });
        Grid::from_fn(size, |pos| kind(draws[size.index_of(pos).unwrap()])).unwrap()
    })
}

#[test]
fn the_bitboards_agree_with_a_plain_scan_at_every_size() {
    for (seed, corner) in (0..).zip(Board::MAX_SIZE.positions()) {
        let size = Size::new(corner.x as u16 + 1, corner.y as u16 + 1);
        let (cases, rng_seed) = (12, RngSeed::Fixed(seed));
        let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
        let agree = |tiles: Tiles| {
            let board = Board::from_grid(&tiles)?;
            let (matched, swaps) = (plain_matched(&tiles), plain_swaps(&tiles));
            prop_assert_eq!(board.matched().len(), matched.len());
            prop_assert_eq!(board.matched().is_empty(), matched.is_empty());
            prop_assert_eq!(Vec::from_iter(board.matched().iter()), matched);
            prop_assert_eq!(board.swaps().len(), swaps.len());
            prop_assert_eq!(board.swaps().is_empty(), swaps.is_empty());
            grid_core::simd::on_each_path(|path| {
                assert_eq!(Vec::from_iter(board.swaps().iter()), swaps, "{path:?}");
            });

            let chains = board.chains().map(|c| (c.cells.iter().collect(), c.shape, c.centre));
            prop_assert_eq!(Vec::from_iter(chains), plain_chains(&tiles));
            prop_assert!(board.chains().all(|chain| tiles[chain.centre] == Some(chain.kind)));
            prop_assert_eq!(board.to_string().parse(), Ok(board));
            Ok(())
        };
        TestRunner::new(config).run(&tiles(size), agree).unwrap();
    }
}

fn shapes(drawing: &str) -> Vec<Shape> {
    drawing.parse::<Board>().unwrap().chains().map(|chain| chain.shape).collect()
}

#[test]
fn shapes_are_named_as_they_look() {
    assert_eq!(shapes("AAAA"), [Shape::Four(Axis::Row)]);
    assert_eq!(shapes("A\nA\nA"), [Shape::Three(Axis::Column)]);
    assert_eq!(shapes("AAA\nA..\nA.."), [Shape::L]);
    assert_eq!(shapes("AAA\n.A.\n.A."), [Shape::T]);
    assert_eq!(shapes(".A.\nAAA\n.A."), [Shape::Plus]);
    assert_eq!(shapes("AAAAA\n..A..\n..A.."), [Shape::Five]);
}

#[test]
fn lines_that_only_touch_are_two_chains() {
    assert_eq!(shapes("AAA\nAAA"), [Shape::Three(Axis::Row); 2]);
}

#[test]
fn any_eight_kinds_will_do() {
    let board: Board = "r,r,R\n200,0,y".parse().unwrap();
    assert_eq!(board.to_string(), "R   R   R\n200 .   Y");
    assert_eq!(board.size(), Size::new(3, 2));
    assert_eq!(board.get(Pos::new(0, 1)), Kind::new(200));
    assert_eq!(board.get(Pos::new(-1, 0)), None);
}

#[test]
fn sets_compare_and_print_by_their_cells() {
    let matched = |drawing: &str| drawing.parse::<Board>().unwrap().matched();
    assert_eq!(matched("AAAB"), matched("CCC............"));
    assert_ne!(matched("AAAB"), matched("BAAA"));
    assert!(matched("AAAB").contains(Pos::new(2, 0)) && !matched("AAAB").contains(Pos::new(3, 0)));
    let row = BTreeSet::from_iter((0..3).map(|x| Pos::new(x, 0)));
    assert_eq!(format!("{:?}", matched("AAAB")), format!("{row:?}"));
    let swaps = "AABA".parse::<Board>().unwrap().swaps();
    assert_eq!(format!("{swaps:?}"), "{(Pos { x: 2, y: 0 }, Pos { x: 3, y: 0 })}");
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    let error = |drawing: &str| drawing.parse::<Board>().unwrap_err();
    assert_eq!(
        error("ABCDEFGH\nABCDEFGI").to_string(),
        "line 2: the tile at [7, 1] is of a ninth kind; use at most 8 kinds"
    );
    assert!(
        error(&"A\n".repeat(17)).to_string().starts_with("line 17: the board is larger than 16x16")
    );
    let drawings = ["// Nine\nABCDEFGHI", "A\nA\n#", &"A".repeat(17)];
    assert_eq!(drawings.map(|drawing| error(drawing).line()), [Some(2), Some(3), Some(1)]);
    assert!(error("AB\nA#").to_string().starts_with("line 2: cell 2, `#`"));
}

#[test]
fn a_pasted_board_loses_its_title_and_its_dashes() {
    assert_eq!(Board::from_pasted("Stuck:\nA-B\nB-A"), "A.B\nB.A".parse());
}
