//! Everything that a player can see.

use core::fmt;

use grid_core::{Direction, Game, Pos, Stars, Status};

use super::Snake;
use crate::{Board, Bonus, Config, Ending, LevelCell, body::Body, foods::Foods};

impl Snake {
    /// The mode or map.
    #[inline]
    pub fn config(&self) -> &Config {
        &self.setting.config
    }

    /// The walls, portals and edges.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.setting.board
    }

    /// The snake's cells, from head to tail. [`Board::direction_between`] tells how they join.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone {
        self.body.iter().map(|cell| self.board().pos(cell))
    }

    /// The first cell of the body.
    #[inline]
    pub fn head(&self) -> Pos {
        self.board().pos(self.body.head())
    }

    /// The last cell of the body.
    pub fn tail(&self) -> Pos {
        self.board().pos(self.body.tail())
    }

    /// The number of cells in the body.
    #[inline]
    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// For how many more moves the tail will stay where it is, if nothing else is eaten.
    #[inline]
    pub fn growing(&self) -> u32 {
        self.growing
    }

    /// The way of the last move, or of the crash.
    #[inline]
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// The cell that the tail left in the last move. `None` if the snake grew or crashed, or has
    /// yet to move.
    pub fn vacated(&self) -> Option<Pos> {
        self.vacated.map(|cell| self.board().pos(cell))
    }

    /// The turns that wait for their moves, the next one first.
    pub fn queued_turns(&self) -> &[Direction] {
        self.turns.as_slice()
    }

    /// Whether the first action has set the snake going.
    pub fn has_started(&self) -> bool {
        self.started
    }

    /// How far it is from the last move to the next, from 0 to 1, for smooth drawing. It is 0
    /// before the start and after the end.
    ///
    /// `tick_fraction` is [`TickAccumulator::fraction`](crate::TickAccumulator::fraction), or 0.
    pub fn progress(&self, tick_fraction: f32) -> f32 {
        if self.is_running() { self.timer.progress(tick_fraction) } else { 0.0 }
    }

    /// Whether a move this way, made now, would neither crash nor reverse.
    ///
    /// ```
    /// # use snake::{Config, Direction, Game, Snake};
    /// let game = Snake::new(&Config::default().with_grid("..>#\n...."), 1)?;
    /// assert_eq!(Direction::CLOCKWISE.map(|way| game.is_safe(way)), [false, false, true, false]);
    /// # Ok::<(), snake::ConfigError>(())
    /// ```
    #[inline]
    pub fn is_safe(&self, direction: Direction) -> bool {
        let next = self.board().exit(self.body.head(), direction);
        !self.is_reversal(direction) && next.is_some_and(|cell| !self.blocks(cell))
    }

    /// Where the food lies; of [several](Self::foods), the oldest. There is always one until the
    /// game is won.
    pub fn food(&self) -> Option<Pos> {
        self.foods().next()
    }

    /// Where each food lies, oldest first. There are as many as [`Config::foods`] says, until the
    /// board has no room for them.
    ///
    /// ```
    /// # use snake::{Config, Game, Size, Snake};
    /// let config = Config::default().with_size(Size::new(10, 9)).with_foods(5);
    /// assert_eq!(Snake::new(&config, 1)?.foods().len(), 5);
    /// assert_eq!(Snake::new(&config.with_grid("..>.."), 1)?.to_string(), "oo>**");
    /// # Ok::<(), snake::ConfigError>(())
    /// ```
    pub fn foods(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone {
        self.foods.as_slice().iter().map(|&cell| self.board().pos(cell))
    }

    /// The bonus food, while one lies on the board.
    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// The score that wins, if there is one.
    pub fn target(&self) -> Option<u32> {
        self.config().target()
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Three for a win within the [`par`](Config::par) or where there is none, two for a win within
    /// one and a half times the par, and one for any other win.
    pub fn stars(&self) -> Stars {
        match self.config().par().map(u64::from) {
            _ if self.status() != Status::Won => Stars::None,
            Some(par) if self.steps > par + par / 2 => Stars::One,
            Some(par) if self.steps > par => Stars::Two,
            _ => Stars::Three,
        }
    }

    #[inline]
    pub(crate) fn segments(&self) -> &Body {
        &self.body
    }

    #[inline]
    pub(crate) fn food_cells(&self) -> &Foods {
        &self.foods
    }

    pub(super) fn symbol_at(&self, pos: Pos) -> Option<char> {
        let cell = self.board().floor_at(pos)?;
        let symbols = [
            (cell == self.body.head(), LevelCell::Start(self.facing).symbol()),
            (self.body.covered().contains(cell), 'o'),
            (self.foods.contains(cell), '*'),
            (self.bonus.is_some_and(|bonus| bonus.pos == pos), '$'),
        ];
        symbols.into_iter().find_map(|(is_here, symbol)| is_here.then_some(symbol))
    }
}

impl fmt::Display for Snake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().draw(f, |pos| self.symbol_at(pos))
    }
}
