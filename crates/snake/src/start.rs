//! Where the snake starts, and where it can get to from there.

use alloc::{vec, vec::Vec};
use core::iter;

use grid_core::{Direction, Pos, Rng};

use crate::{
    Board, Config, ConfigError, Mode,
    cell_set::{CellId, CellSet},
};

/// The ways to face when no start is marked, best first.
const FACINGS: [Direction; 4] = [Direction::Right, Direction::Left, Direction::Down, Direction::Up];

/// A snake that lies straight behind its head.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub(crate) head: CellId,
    pub(crate) facing: Direction,
    pub(crate) length: usize,
}

impl Start {
    /// The marked start if there is one, a random one in `strict`, or else the most central.
    pub(crate) fn choose(
        board: &Board,
        config: &Config,
        rng: &mut Rng,
    ) -> Result<Self, ConfigError> {
        let length = config.length();
        let at = |pos, facing| {
            board.floor_at(pos).map(|head| Self { head, facing, length: length.into() })
        };
        if let Some((pos, facing)) = board.marked_start() {
            let fits = |start: &Self| FACINGS.iter().any(|&way| start.can_go(board, way));
            return at(pos, facing).filter(fits).ok_or_else(|| {
                let line = Board::line_of(config.grid().unwrap_or_default(), pos);
                ConfigError::NoRoomAtStart { line, length, at: pos }
            });
        }

        let fitting = |pos| {
            FACINGS.iter().find_map(|&way| at(pos, way).filter(|start| start.can_go(board, way)))
        };
        let starts = board.size().positions().filter_map(fitting);
        let chosen = if config.mode() == Mode::Strict {
            rng.choose(&starts.collect::<Vec<_>>()).copied()
        } else {
            let size = board.size();
            let centre = Pos::new(size.width as i16 / 2, size.height as i16 / 2);
            starts.min_by_key(|start| {
                (start.facing != Direction::Right, board.pos(start.head).distance(centre))
            })
        };
        chosen.ok_or(ConfigError::NoRoom { length })
    }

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

    /// The cells that the head can enter, never reversing. Food appears only on these.
    pub(crate) fn reach(self, board: &Board) -> CellSet {
        let mut reached = CellSet::empty(board.size());
        let mut entered_going = vec![[false; 4]; board.size().area()];
        let neck = (self.length > 1).then_some(self.facing.opposite());
        let mut pending = vec![(self.head, neck)];
        while let Some((cell, neck)) = pending.pop() {
            for (way, next) in board.exits(cell) {
                let entered = &mut entered_going[next.index()][way as usize];
                if Some(way) != neck && !*entered {
                    *entered = true;
                    reached.insert(next);
                    pending.push((next, Some(way.opposite())));
                }
            }
        }
        reached
    }
}
