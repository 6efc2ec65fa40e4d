//! The map: what the rules never change.

mod level_cell;
mod text;

use alloc::boxed::Box;

use grid_core::{Direction, Grid, Pos, Size, SizeError};

use crate::cell_set::CellId;
pub use level_cell::{LevelCell, PortalNumber};
pub use text::BoardError;

/// What a cell of the map is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// The snake may lie here.
    Floor,
    /// Hitting it loses.
    Wall,
    /// A move into it comes out beyond its twin, going the same way. Nothing ever lies on it.
    Portal(Portal),
}

/// One end of a pair of portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Portal {
    number: PortalNumber,
    twin: Pos,
}

impl Portal {
    /// The digit that marks both ends in the map, from 1 to 9.
    pub fn number(self) -> u8 {
        self.number.get()
    }

    /// Where the other end is.
    pub fn twin(self) -> Pos {
        self.twin
    }
}

grid_core::named_enum! {
    /// Which edges lead to the opposite edge. Beyond the others stands the outer wall.
    pub enum Wrap: "wrap" {
        /// All four edges are walled.
        None = "none",
        /// The left and right edges are joined.
        Horizontal = "horizontal",
        /// The top and bottom edges are joined.
        Vertical = "vertical",
        /// There is no outer wall.
        Both = "both",
    }
}

impl Wrap {
    /// Whether a snake that leaves the board going this way comes back on the other side.
    pub fn joins(self, direction: Direction) -> bool {
        match self {
            Self::None => false,
            Self::Horizontal => direction.is_horizontal(),
            Self::Vertical => !direction.is_horizontal(),
            Self::Both => true,
        }
    }
}

/// A map of floor, walls and portals. The outer wall lies outside its [`size`](Self::size).
///
/// As text, `.` is floor, `#` a wall, a digit from `1` to `9` one of two portals, and one of
/// `^ > v <` the floor on which the head starts.
///
/// ```
/// # use snake::{Board, Direction, Pos, Wrap};
/// let board: Board = "
///     .1.#.
///     ...1.
/// ".parse()?;
/// assert_eq!(board.neighbour(Pos::new(0, 0), Direction::Right), Some(Pos::new(4, 1)));
/// assert_eq!(board.neighbour(Pos::new(2, 0), Direction::Right), None);
///
/// let board = board.with_wrap(Wrap::Horizontal);
/// assert_eq!(board.neighbour(Pos::new(0, 0), Direction::Left), Some(Pos::new(4, 0)));
/// # Ok::<(), snake::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    cells: Grid<Cell>,
    wrap: Wrap,
    start: Option<(Pos, Direction)>,
    /// Where a move from each cell leads, by direction, with edges and portals worked out.
    exits: Box<[[Option<CellId>; 4]]>,
    is_all_floor: bool,
}

/// One move, followed through any portals.
pub(crate) struct Passage {
    /// The floor that it reaches, or the wall that it hits.
    pub(crate) end: Pos,
    /// The first portal that it goes into and the last that it comes out of.
    pub(crate) portals: Option<(Pos, Pos)>,
}

impl Board {
    pub(crate) fn open(size: Size, wrap: Wrap) -> Result<Self, SizeError> {
        Ok(Self::new(Grid::filled(size, Cell::Floor)?, wrap, None))
    }

    fn new(cells: Grid<Cell>, wrap: Wrap, start: Option<(Pos, Direction)>) -> Self {
        let is_all_floor = cells.cells().iter().all(|&cell| cell == Cell::Floor);
        let mut board = Self { cells, wrap, start, exits: Box::default(), is_all_floor };
        board.exits = board.work_out_exits();
        board
    }

    /// Most moves lead to the next cell. Only those at an edge, or beside a wall or a portal, are
    /// followed one by one.
    fn work_out_exits(&self) -> Box<[[Option<CellId>; 4]]> {
        let size = self.size();
        let strides = [size.width.wrapping_neg(), 1, size.width, 1_u16.wrapping_neg()];
        let next_cells = |index: usize| {
            strides.map(|stride| Some(CellId::new(stride.wrapping_add(index as u16).into())))
        };
        let mut exits: Box<[_]> = (0..size.area()).map(next_cells).collect();

        let mut follow = |from: Pos, way: Direction| {
            if let Some(index) = size.index_of(from) {
                exits[index][way as usize] =
                    self.floor_at(from).and_then(|_| self.floor_at(self.passage(from, way).end));
            }
        };
        let (right, bottom) = (size.width as i16 - 1, size.height as i16 - 1);
        for x in 0..=right {
            follow(Pos::new(x, 0), Direction::Up);
            follow(Pos::new(x, bottom), Direction::Down);
        }
        for y in 0..=bottom {
            follow(Pos::new(0, y), Direction::Left);
            follow(Pos::new(right, y), Direction::Right);
        }
        if !self.is_all_floor {
            for (pos, _) in self.iter().filter(|&(_, cell)| cell != Cell::Floor) {
                for way in Direction::CLOCKWISE {
                    follow(pos, way);
                    follow(pos.step(way), way.opposite());
                }
            }
        }
        exits
    }

    /// The same map with these edges joined.
    #[must_use]
    pub fn with_wrap(self, wrap: Wrap) -> Self {
        if wrap == self.wrap { self } else { Self::new(self.cells, wrap, self.start) }
    }

    /// Changes floor to wall or back. A start that is walled up is no longer marked.
    pub(crate) fn set(&mut self, pos: Pos, cell: Cell) {
        let mut cells = self.cells.clone();
        cells[pos] = cell;
        *self = Self::new(cells, self.wrap, self.start.filter(|&(head, _)| head != pos));
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// Which edges are joined.
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// What a cell is, or `None` off the board.
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        self.cells.get(pos).copied()
    }

    /// Every cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Cell)> + Clone {
        self.cells.iter().map(|(pos, &cell)| (pos, cell))
    }

    /// The floor that one move from the floor at `from` leads to, across a joined edge or through
    /// portals if need be. `None` if the move hits a wall.
    pub fn neighbour(&self, from: Pos, direction: Direction) -> Option<Pos> {
        self.exit(self.floor_at(from)?, direction).map(|cell| self.pos(cell))
    }

    /// The way in which one move leads from `from` to `to`. It tells how two segments of the body
    /// join, also where an edge or a portal lies between them.
    pub fn direction_between(&self, from: Pos, to: Pos) -> Option<Direction> {
        let mut ways = from.direction_to(to).into_iter().chain(Direction::CLOCKWISE);
        ways.find(|&way| self.neighbour(from, way) == Some(to))
    }

    pub(crate) fn is_all_floor(&self) -> bool {
        self.is_all_floor
    }

    pub(crate) fn marked_start(&self) -> Option<(Pos, Direction)> {
        self.start
    }

    #[inline]
    pub(crate) fn exit(&self, from: CellId, direction: Direction) -> Option<CellId> {
        self.exits[from.index()][direction as usize]
    }

    /// The moves from a cell that hit no wall.
    pub(crate) fn exits(&self, from: CellId) -> impl Iterator<Item = (Direction, CellId)> + use<> {
        let exits = Direction::CLOCKWISE.into_iter().zip(self.exits[from.index()]);
        exits.filter_map(|(way, exit)| Some((way, exit?)))
    }

    pub(crate) fn floor_at(&self, pos: Pos) -> Option<CellId> {
        self.size().index_of(pos).filter(|_| self.cells[pos] == Cell::Floor).map(CellId::new)
    }

    #[inline]
    pub(crate) fn pos(&self, cell: CellId) -> Pos {
        let (index, width) = (cell.index() as u16, self.size().width);
        Pos::new((index % width) as i16, (index / width) as i16)
    }

    /// Every move can be retraced, so one that starts on the floor cannot be caught in a loop of
    /// portals: the loop would have to lead back to that floor.
    pub(crate) fn passage(&self, floor: Pos, direction: Direction) -> Passage {
        let mut passage = Passage { end: self.beside(floor, direction), portals: None };
        while let Some(Cell::Portal(portal)) = self.get(passage.end) {
            let entry = passage.portals.map_or(passage.end, |(entry, _)| entry);
            let end = self.beside(portal.twin, direction);
            passage = Passage { end, portals: Some((entry, portal.twin)) };
        }
        passage
    }

    fn beside(&self, pos: Pos, direction: Direction) -> Pos {
        let (next, size) = (pos.step(direction), self.size());
        if size.contains(next) || !self.wrap.joins(direction) {
            return next;
        }
        Pos::new(next.x.rem_euclid(size.width as i16), next.y.rem_euclid(size.height as i16))
    }
}
