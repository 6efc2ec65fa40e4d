//! One move of all the snakes. Every fate is read from the board as it was before any of them
//! moved, so the order of the seats cannot matter.

use grid_core::{
    Direction, Sink,
    matches::{Match, Seat},
};

use super::Arena;
use crate::{
    Event,
    arena::{ArenaEvent, Cause, Death},
    cell_set::CellId,
};

/// Where each living snake's head is going, or the wall in its way.
type Aims = [Option<Result<CellId, Cause>>; Seat::MOST];

impl Arena {
    pub(super) fn advance<S: Sink<ArenaEvent>>(&mut self, events: &mut S) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            snake.facing = snake.turns.pop().unwrap_or(snake.facing);
            self.clock.steps += 1;
        }
        let mut aims: Aims = [None; Seat::MOST];
        for (seat, snake) in self.living() {
            aims[seat.index()] = Some(self.aim(snake.body.head(), snake.facing));
        }
        let mut fates = aims;
        for (seat, _) in self.living() {
            fates[seat.index()] = aims[seat.index()].map(|aim| self.meet_snakes(seat, aim?, &aims));
        }

        self.clock.moves += 1;
        self.close_walls(events);
        let fates = Seat::all(self.seats()).zip(fates);
        for (seat, fate) in fates.clone() {
            match fate {
                Some(Ok(to)) => self.move_snake(seat, to, events),
                Some(Err(cause)) => self.crash(seat, cause, events),
                None => {}
            }
        }
        for (seat, _) in fates.filter(|(_, fate)| matches!(fate, Some(Err(_)))) {
            self.leave_food(seat, events);
        }
        self.serve_food(events);
    }

    /// The cell to which the next move this way leads, whoever lies on it.
    pub(super) fn aim(&self, from: CellId, way: Direction) -> Result<CellId, Cause> {
        let to = self.board().exit(from, way).ok_or(Cause::Wall)?;
        if self.rings().allow(from, way, self.clock.moves + 1) {
            Ok(to)
        } else {
            Err(Cause::Closing)
        }
    }

    fn meet_snakes(&self, seat: Seat, to: CellId, aims: &Aims) -> Result<CellId, Cause> {
        let own = &self.snakes[seat.index()].body;
        let goes_to = |other: Seat, cell| aims[other.index()] == Some(Ok(cell));
        let mut rivals = self.living().filter(|&(other, _)| other != seat);
        if rivals
            .clone()
            .any(|(other, rival)| to == rival.body.head() && goes_to(other, own.head()))
        {
            Err(Cause::HeadOn)
        } else if let Some((owner, _)) = self.living().find(|(_, snake)| snake.blocks(to)) {
            Err(Cause::Body(owner))
        } else if rivals.any(|(other, rival)| goes_to(other, to) && rival.body.len() >= own.len()) {
            Err(Cause::HeadOn)
        } else {
            Ok(to)
        }
    }

    fn close_walls(&mut self, events: &mut impl Sink<ArenaEvent>) {
        let (rings, moves) = (&self.setting.rings, self.clock.moves);
        let has_closed = rings.closed(moves) > rings.closed(moves - 1);
        if has_closed {
            self.food.keep_only(rings.open(moves));
            events.push(ArenaEvent::WallsClosed);
        }
        if rings.is_warning(moves) && (has_closed || !rings.is_warning(moves - 1)) {
            events.push(ArenaEvent::WallsWarned);
        }
    }

    fn move_snake<S: Sink<ArenaEvent>>(&mut self, seat: Seat, to: CellId, events: &mut S) {
        let (board, snake) = (&self.setting.board, &mut self.snakes[seat.index()]);
        let mut tell = |event| events.push(ArenaEvent::Board(seat, event));
        let from = snake.body.head();
        snake.move_to(to);
        if !S::DISCARDS {
            let (from, direction) = (board.pos(from), snake.facing);
            if let Some((entry, exit)) = board.passage(from, direction).portals {
                tell(Event::Teleported { entry, exit });
            }
            let vacated = snake.vacated.map(|cell| board.pos(cell));
            tell(Event::Moved { from, to: board.pos(to), direction, vacated });
        }
        if self.food.contains(to) {
            self.food.remove(to);
            snake.eaten += 1;
            snake.growing += u32::from(self.setting.config.growth());
            tell(Event::Ate { at: board.pos(to), points: 1 });
        }
    }

    fn crash(&mut self, seat: Seat, cause: Cause, events: &mut impl Sink<ArenaEvent>) {
        let (board, snake) = (&self.setting.board, &mut self.snakes[seat.index()]);
        let passage = board.passage(board.pos(snake.body.head()), snake.facing);
        let shut_portal = passage.portals.filter(|_| cause == Cause::Closing);
        let at = shut_portal.map_or(passage.end, |(entry, _)| entry);
        let death = Death { cause, at, tick: self.clock.now };
        snake.die(death);
        events.push(ArenaEvent::Died(seat, death));
    }

    /// Turns every other segment of a dead snake, from its head, into food.
    pub(super) fn leave_food(&mut self, seat: Seat, events: &mut impl Sink<ArenaEvent>) {
        let open = self.setting.rings.open(self.clock.moves);
        for cell in self.snakes[seat.index()].body.iter().step_by(2) {
            let is_covered = self.living().any(|(_, snake)| snake.body.covered().contains(cell));
            if open.contains(cell) && !is_covered {
                self.food.insert(cell);
                events.push(ArenaEvent::FoodAppeared(self.setting.board.pos(cell)));
            }
        }
    }

    pub(super) fn serve_food(&mut self, events: &mut impl Sink<ArenaEvent>) {
        let lasting = self.setting.rings.lasting(self.clock.moves);
        for _ in self.food.len()..self.setting.config.foods() {
            let living = self.snakes.iter().filter(|snake| snake.is_alive());
            let taken = living.map(|snake| snake.body.covered()).chain([&self.food]);
            let Some(cell) = lasting.draw_outside(taken, &mut self.rng) else { return };
            self.food.insert(cell);
            events.push(ArenaEvent::FoodAppeared(self.setting.board.pos(cell)));
        }
    }
}
