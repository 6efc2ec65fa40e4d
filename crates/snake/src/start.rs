//! Where the snake starts, and where it can get to from there.

use alloc::vec::Vec;
use core::iter;

use grid_core::{Direction, Pos, Rng};

use crate::{
    Board, Config, ConfigError, Mode,
    body::Body,
    cell_set::{CellId, CellSet},
};

/// The ways to face when no start is marked, best first.
const FACINGS: [Direction; 4] = [Direction::Right, Direction::Left, Direction::Down, Direction::Up];

/// Where the games of a config start.
#[derive(Clone, Debug)]
pub(crate) enum Starts {
    Fixed(Start),
    /// At least one, of which the seed picks.
    Drawn(Vec<Start>),
}

impl Starts {
    /// The marked start if there is one, any in `strict`, or else the most central.
    pub(crate) fn find(board: &Board, config: &Config) -> Result<Self, ConfigError> {
        let length = config.length();
        let at = |pos, facing| {
            board.floor_at(pos).map(|head| Start { head, facing, length: length.into() })
        };
        if let Some((pos, facing)) = board.marked_start() {
            let fits = |start: &Start| FACINGS.iter().any(|&way| start.can_go(board, way));
            return at(pos, facing).filter(fits).map(Self::Fixed).ok_or_else(|| {
                let line = Board::line_of(config.grid().unwrap_or_default(), pos);
                ConfigError::NoRoomAtStart { line, length, at: pos }
            });
        }

        let fitting = |pos| {
            FACINGS.iter().find_map(|&way| at(pos, way).filter(|start| start.can_go(board, way)))
        };
        let size = board.size();
        let starts = size.positions().filter_map(fitting);
        let found = if config.mode() == Mode::Strict {
            Some(starts.collect::<Vec<_>>()).filter(|all| !all.is_empty()).map(Self::Drawn)
        } else {
            let centre = Pos::new(size.width as i16 / 2, size.height as i16 / 2);
            let flaws = |start: &Start| {
                (start.facing != Direction::Right, board.pos(start.head).distance(centre))
            };
            let flawless = fitting(centre).filter(|start| start.facing == Direction::Right);
            flawless.or_else(|| starts.min_by_key(flaws)).map(Self::Fixed)
        };
        found.ok_or(ConfigError::NoRoom { length })
    }

    pub(crate) fn choose(&self, rng: &mut Rng) -> Start {
        match self {
            Self::Fixed(start) => *start,
            Self::Drawn(starts) => starts[rng.index(starts.len())],
        }
    }
}

/// A snake that lies straight behind its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub(crate) head: CellId,
    pub(crate) facing: Direction,
    pub(crate) length: usize,
}

impl Start {
    /// From head to tail. They run out early at a wall, or where they come round to the head.
    pub(crate) fn cells(self, board: &Board) -> impl Iterator<Item = CellId> {
        let behind = move |&cell: &CellId| {
            board.exit(cell, self.facing.opposite()).filter(|&behind| behind != self.head)
        };
        iter::successors(Some(self.head), behind).take(self.length)
    }

    /// Whether the whole body fits, and a first move this way leads to a free cell.
    fn can_go(self, board: &Board, way: Direction) -> bool {
        board.exit(self.head, way).is_some_and(|next| {
            self.cells(board).filter(|&cell| cell != next).count() == self.length
        })
    }

    /// Makes `reach` the cells that the head can enter, never reversing. Food appears only on
    /// these. An empty body lends its ring as the `queue`, so that nothing is allocated.
    pub(crate) fn mark_reach(self, board: &Board, reach: &mut CellSet, queue: &mut Body) {
        let size = board.size();
        if board.is_all_floor() && size.width > 1 && size.height > 1 {
            return reach.insert_all(size);
        }
        reach.clear();
        let back = (self.length > 1).then_some(self.facing.opposite());
        let can_turn_round = flood(board, self.head, back, reach, queue);
        if !can_turn_round {
            reach.remove(self.head);
        } else if let Some(neck) = self.cells(board).nth(1) {
            flood(board, neck, None, reach, queue);
        }
    }
}

/// Adds to `seen` all that `first` leads to, without leaving it the `barred` way. Returns whether
/// those cells hold a loop.
fn flood(
    board: &Board,
    first: CellId,
    barred: Option<Direction>,
    seen: &mut CellSet,
    queue: &mut Body,
) -> bool {
    let (mut discoveries, mut moves) = (0, 0);
    seen.insert(first);
    queue.push_head(first);
    while queue.len() > 0 {
        let cell = queue.pop_tail();
        for (_, next) in board.exits(cell).filter(|&(way, _)| cell != first || Some(way) != barred)
        {
            moves += 1;
            if !seen.contains(next) {
                discoveries += 1;
                seen.insert(next);
                queue.push_head(next);
            }
        }
    }
    // With no loop, the only moves are those that discover a cell, and their reverses.
    moves > 2 * discoveries
}

#[cfg(test)]
mod tests {
    use alloc::{collections::BTreeSet, format, vec};

    use grid_core::{Grid, Named, Size};

    use super::*;
    use crate::{LevelCell, PortalNumber, Wrap};

    fn random_board(rng: &mut Rng) -> Board {
        let size = Size::new(1 + rng.below(9) as u16, 1 + rng.below(9) as u16);
        let walls = rng.below(6);
        let cell = |_| if rng.below(10) < walls { LevelCell::Wall } else { LevelCell::Floor };
        let mut cells = Grid::from_fn(size, cell).unwrap();
        let pairs = rng.index(3).min(size.area() / 2);
        let ends = cells.cells_mut().chunks_mut(2);
        for (ends, number) in ends.zip(PortalNumber::all()).take(pairs) {
            ends.fill(LevelCell::Portal(number));
        }
        rng.shuffle(cells.cells_mut());
        Board::from_cells(&cells).unwrap().with_wrap(*rng.choose(Wrap::ALL).unwrap())
    }

    /// Follows every move but a reversal, from every cell and way of entering it.
    fn plain_reach(start: Start, board: &Board) -> BTreeSet<CellId> {
        let mut entries = BTreeSet::new();
        let mut pending = vec![(start.head, (start.length > 1).then_some(start.facing.opposite()))];
        while let Some((cell, back)) = pending.pop() {
            for way in Direction::CLOCKWISE.into_iter().filter(|&way| Some(way) != back) {
                if let Some(next) = board.floor_at(board.passage(board.pos(cell), way).end)
                    && entries.insert((next, way as u8))
                {
                    pending.push((next, Some(way.opposite())));
                }
            }
        }
        entries.into_iter().map(|(cell, _)| cell).collect()
    }

    #[test]
    fn the_table_of_exits_is_each_move_followed() {
        let mut rng = Rng::new(1);
        for board in iter::repeat_with(|| random_board(&mut rng)).take(1_000) {
            for (index, from) in board.size().positions().enumerate() {
                for way in Direction::CLOCKWISE {
                    let end = board.floor_at(from).map(|_| board.passage(from, way).end);
                    let followed = end.and_then(|end| board.floor_at(end));
                    assert_eq!(board.exit(CellId::new(index), way), followed, "{from}\n{board}");
                }
            }
        }
    }

    #[test]
    fn the_reach_is_where_a_snake_that_never_reverses_can_go() {
        let (mut rng, mut verdicts) = (Rng::new(2), [0; 2]);
        for _ in 0..3_000 {
            let board = random_board(&mut rng);
            let config = Config::new(Mode::Strict).with_length(1 + rng.below(3) as u16);
            let Ok(starts) = Starts::find(&board, &config) else { continue };
            let start = starts.choose(&mut rng);
            let mut reach = CellSet::empty(board.size());
            start.mark_reach(&board, &mut reach, &mut Body::empty(board.size()));
            let case = format!("{start:?}, {:?}\n{board}", board.wrap());
            assert!(reach.iter().eq(plain_reach(start, &board)), "{case}");
            verdicts[usize::from(reach.contains(start.head))] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
    }
}
