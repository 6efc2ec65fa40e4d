//! What stands between twins that no path joins.

use grid_core::Pos;
use onet_path::{Board, Pair};

/// The way of at most two turns that comes nearest to being open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstruction {
    pub twins: Pair,
    /// The start, each turn, and the end. A turn may lie on the margin.
    pub corners: Vec<Pos>,
    /// The tiles and stones on it, in order.
    pub blockers: Vec<Pos>,
}

impl Obstruction {
    /// The way with the fewest blockers. Of equals it has the fewest stones, since they never
    /// leave, and then the fewest turns and steps. `None` if some way is open.
    pub(super) fn between(board: &Board, twins: Pair) -> Option<Self> {
        let ways = ways(board, twins).map(|corners| {
            let is_taken = |&cell: &Pos| board.get(cell).is_some() || board.is_stone(cell);
            let blockers = steps(&corners).filter(|&cell| cell != twins.1).filter(is_taken);
            Self { twins, blockers: blockers.collect(), corners }
        });
        let best = ways.min_by_key(|way| {
            let stones = way.blockers.iter().filter(|&&cell| board.is_stone(cell)).count();
            (way.blockers.len(), stones, way.corners.len(), steps(&way.corners).count())
        });
        best.filter(|way| !way.blockers.is_empty())
    }

    /// An example of what is wrong with a board that has no move: its first tile and the nearest twin.
    pub(super) fn on_dead_board(board: &Board) -> Option<Self> {
        let mut tiles = board.tiles();
        let (first, kind) = tiles.next()?;
        let twins = tiles.filter(|&(_, other)| other == kind).map(|(cell, _)| cell);
        Self::between(board, (first, twins.min_by_key(|&cell| first.distance(cell))?))
    }
}

/// Every way leaves both tiles along their columns and crosses in some row, or the other way round.
fn ways(board: &Board, (a, b): Pair) -> impl Iterator<Item = Vec<Pos>> {
    let (size, margin) = (board.size(), i16::from(board.margin()));
    let lanes =
        |count: u16, is_needed: bool| (-margin..count as i16 + margin).filter(move |_| is_needed);
    let rows = lanes(size.height, a.x != b.x).map(move |y| [Pos { y, ..a }, Pos { y, ..b }]);
    let columns = lanes(size.width, a.y != b.y).map(move |x| [Pos { x, ..a }, Pos { x, ..b }]);
    rows.chain(columns).map(move |[first, second]| {
        let mut corners = vec![a, first, second, b];
        corners.dedup();
        corners
    })
}

/// The cells after the first corner, up to the last.
fn steps(corners: &[Pos]) -> impl Iterator<Item = Pos> {
    corners.array_windows().flat_map(|&[from, to]| {
        let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
        (1..=from.distance(to) as i16).map(move |step| from.offset(dx * step, dy * step))
    })
}

#[cfg(test)]
mod tests {
    use grid_core::{Rng, Size};
    use onet_path::Kind;

    use super::*;

    fn blockers(drawing: &str, has_margin: bool) -> Vec<(i16, i16)> {
        let board = drawing.parse::<Board>().unwrap().with_margin(has_margin);
        let mut twins = board.tiles().filter(|(_, kind)| kind.index() == 0).map(|(cell, _)| cell);
        let way = Obstruction::between(&board, (twins.next().unwrap(), twins.next().unwrap()));
        way.unwrap().blockers.iter().map(|cell| (cell.x, cell.y)).collect()
    }

    #[test]
    fn a_long_way_with_one_blocker_beats_a_short_one_with_two() {
        assert_eq!(blockers("ABBA\n.CC.\n..D.", false), [(2, 2)]);
    }

    #[test]
    fn the_margin_counts_only_where_paths_may_use_it() {
        assert_eq!(blockers("ABBC\nDDDA", true), [(3, 0)]);
        assert_eq!(blockers("ABBC\nDDDA", false).len(), 3);
    }

    #[test]
    fn a_stone_blocks_but_a_tile_is_blamed_first() {
        assert_eq!(blockers("A#A", false), [(1, 0)]);
        assert_eq!(blockers("A#A\n.B.", false), [(1, 1)]);
    }

    #[test]
    fn the_rules_find_a_path_once_the_blockers_are_gone_and_not_before() {
        let (size, mut rng, mut blocked) = (Size::new(6, 5), Rng::new(1), 0);
        let cells = Vec::from_iter(size.positions());
        for round in 0..2000 {
            let mut taken = cells.clone();
            rng.shuffle(&mut taken);
            taken.truncate(2 + round % 28);
            let (a, b) = (taken[0], taken[1]);
            let without = |gone: &[Pos]| {
                let tile =
                    |cell| Kind::new((taken.contains(&cell) && !gone.contains(&cell)).into());
                Board::from_fn(size, tile).unwrap().with_margin(round % 3 > 0)
            };
            let way = Obstruction::between(&without(&[]), (a, b));
            assert_eq!(way.is_none(), without(&[]).connects(a, b));
            let Some(Obstruction { blockers, .. }) = way else { continue };
            assert!(without(&blockers).connects(a, b));
            let is_one_enough = taken[2..].iter().any(|&cell| without(&[cell]).connects(a, b));
            assert_eq!(blockers.len() == 1, is_one_enough);
            blocked += 1;
        }
        assert!(blocked > 500, "only {blocked} boards were blocked");
    }
}
