//! Everything that a player can see.

use core::fmt;

use grid_core::{
    Direction, Pos, Ticks,
    matches::{Match, Seat},
};

use super::Arena;
use crate::{
    Board, Cell,
    arena::{ArenaConfig, Death, contestant::Contestant, rings::ring_of},
};

impl Arena {
    /// The seats, the map and the pace.
    pub fn config(&self) -> &ArenaConfig {
        &self.setting.config
    }

    /// The walls, portals and edges, as they were before any ring closed.
    pub fn board(&self) -> &Board {
        &self.setting.board
    }

    /// A seat's snake, alive or not.
    pub fn snake(&self, seat: Seat) -> Option<ArenaSnake<'_>> {
        self.snakes.get(seat.index()).map(|snake| ArenaSnake { arena: self, seat, snake })
    }

    /// Every snake, alive or not, in the order of the seats.
    pub fn snakes(
        &self,
    ) -> impl DoubleEndedIterator<Item = ArenaSnake<'_>> + ExactSizeIterator + Clone {
        let seats = Seat::all(self.seats()).zip(&self.snakes);
        seats.map(|(seat, snake)| ArenaSnake { arena: self, seat, snake })
    }

    /// Where each food lies, in reading order.
    pub fn foods(&self) -> impl Iterator<Item = Pos> + Clone {
        self.food.iter().map(|cell| self.board().pos(cell))
    }

    /// The time since the start of the round.
    pub fn now(&self) -> Ticks {
        self.clock.now
    }

    /// How often the snakes have moved.
    pub fn moves(&self) -> u32 {
        self.clock.moves
    }

    /// How far it is from the last move to the next, from 0 to 1, for smooth drawing. It is 0 after
    /// the end.
    ///
    /// `tick_fraction` is [`TickAccumulator::fraction`](crate::TickAccumulator::fraction), or 0.
    pub fn progress(&self, tick_fraction: f32) -> f32 {
        if self.status.is_over() { 0.0 } else { self.clock.timer.progress(tick_fraction) }
    }

    /// How many rings of cells have closed, from the edge inwards.
    pub fn closed_rings(&self) -> u16 {
        self.rings().closed(self.moves())
    }

    /// Whether the walls have closed over a cell, or over the other end of a portal on it. No head
    /// may enter it, but a body that lies there slides out unharmed.
    pub fn is_closed(&self, pos: Pos) -> bool {
        self.ring(pos) < self.closed_rings()
    }

    /// Whether a cell will close when the [`warning`](Self::warning) runs out.
    pub fn is_closing(&self, pos: Pos) -> bool {
        self.ring(pos) == self.closed_rings() && self.warning().is_some()
    }

    /// The time until the next ring closes, while one is left and the round goes on.
    pub fn time_to_closing(&self) -> Option<Ticks> {
        let due = self.rings().next_closing(self.moves()).filter(|_| !self.status.is_over())?;
        let millis = u64::from(due) * u64::from(self.config().move_time().0);
        let tick = (millis * u64::from(Ticks::PER_SECOND)).div_ceil(1000);
        Some(Ticks(tick as u32) - self.now())
    }

    /// The [`time_to_closing`](Self::time_to_closing), once it is short enough to warn of.
    pub fn warning(&self) -> Option<Ticks> {
        self.time_to_closing().filter(|_| self.rings().is_warning(self.moves()))
    }

    fn ring(&self, pos: Pos) -> u16 {
        let twin = match self.board().get(pos) {
            Some(Cell::Portal(portal)) => portal.twin(),
            _ => pos,
        };
        ring_of(self.board().size(), pos).min(ring_of(self.board().size(), twin))
    }

    fn symbol_at(&self, pos: Pos) -> Option<char> {
        let cell = self.board().floor_at(pos)?;
        match self.living().find(|(_, snake)| snake.body.covered().contains(cell)) {
            Some((seat, snake)) if snake.body.head() == cell => Some(char::from(b'A' + seat.0)),
            Some((seat, _)) => Some(char::from(b'a' + seat.0)),
            None if self.food.contains(cell) => Some('*'),
            None => self.is_closed(pos).then_some('%'),
        }
    }
}

impl fmt::Display for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().draw(f, |pos| self.symbol_at(pos))
    }
}

/// One snake of an [`Arena`].
#[derive(Clone, Copy, Debug)]
pub struct ArenaSnake<'a> {
    arena: &'a Arena,
    seat: Seat,
    snake: &'a Contestant,
}

impl<'a> ArenaSnake<'a> {
    /// Whose it is.
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// Its cells, from head to tail. Those of a dead snake are where it died, and free to others.
    pub fn body(self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone + 'a {
        self.snake.body.iter().map(move |cell| self.arena.board().pos(cell))
    }

    /// The first cell of the body.
    pub fn head(self) -> Pos {
        self.arena.board().pos(self.snake.body.head())
    }

    /// The number of cells in the body, which decides a meeting of heads.
    pub fn length(self) -> usize {
        self.snake.body.len()
    }

    /// For how many more moves the tail will stay where it is, if nothing else is eaten.
    pub fn growing(self) -> u32 {
        self.snake.growing
    }

    /// The way of the last move, or of the crash.
    pub fn facing(self) -> Direction {
        self.snake.facing
    }

    /// The cell that the tail left in the last move. `None` if the snake grew or died, or has yet
    /// to move.
    pub fn vacated(self) -> Option<Pos> {
        self.snake.vacated.map(|cell| self.arena.board().pos(cell))
    }

    /// The turns that wait for their moves, the next one first. Only its own player knows them.
    pub fn queued_turns(self) -> &'a [Direction] {
        self.snake.turns.as_slice()
    }

    /// Whether the next move this way would meet no wall and no body. Another head may yet go to
    /// the same cell.
    pub fn is_safe(self, direction: Direction) -> bool {
        let is_free = |cell| !self.arena.snakes.iter().any(|snake| snake.blocks(cell));
        let aim = self.arena.aim(self.snake.body.head(), direction);
        !self.snake.is_reversal(direction) && aim.is_ok_and(is_free)
    }

    /// How it went out, if it has.
    pub fn death(self) -> Option<Death> {
        self.snake.death
    }
}
