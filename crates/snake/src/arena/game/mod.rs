//! The arena: its state, and how moves and time drive it.

mod moving;
mod view;

use alloc::{sync::Arc, vec::Vec};

use grid_core::{
    Checksum, Direction, Game, Metronome, Rng, Sink, Status, Ticks,
    matches::{Match, MatchConfig, Seat, SeatMove, Standings},
};
pub use view::ArenaSnake;

use super::{
    ArenaConfig, ArenaConfigError, ArenaEvent, ArenaIllegal, Cause, Death, contestant::Contestant,
    places, rings::Rings,
};
use crate::{Action, Board, cell_set::CellSet};

/// A round of the arena. Drive it through [`Game`] and [`Match`].
///
/// The snakes go from the first tick. An [`Action::Turn`] waits in its seat's queue, as it does in
/// a game alone. An [`Action::Step`] takes the place of that queue, and waits for the next move too.
///
/// `Display` draws it on its [`Board`]: `A` is the head of seat 0 and `a` its body, `*` is food, and
/// `%` a cell that has closed.
#[derive(Debug)]
pub struct Arena {
    setting: Arc<Setting>,
    snakes: Vec<Contestant>,
    food: CellSet,
    clock: Clock,
    status: Status,
    rng: Rng,
}

/// What the rules never change, and so is shared by an arena's clones.
#[derive(Debug)]
struct Setting {
    config: ArenaConfig,
    board: Board,
    rings: Rings,
}

#[derive(Clone, Copy, Debug)]
struct Clock {
    timer: Metronome,
    now: Ticks,
    /// How often the snakes have moved together.
    moves: u32,
    /// The moves of each snake, added up.
    steps: u64,
}

impl Clone for Arena {
    fn clone(&self) -> Self {
        Self {
            setting: self.setting.clone(),
            snakes: self.snakes.clone(),
            food: self.food.clone(),
            rng: self.rng.clone(),
            ..*self
        }
    }

    /// Allocates nothing if both have as many seats and cells.
    fn clone_from(&mut self, source: &Self) {
        let Self { setting, snakes, food, clock, status, rng } = source;
        self.setting.clone_from(setting);
        self.snakes.clone_from(snakes);
        self.food.clone_from(food);
        (self.clock, self.status, self.rng) = (*clock, *status, rng.clone());
    }
}

impl Game for Arena {
    const NAME: &'static str = "snake-arena";

    type Config = ArenaConfig;
    type Action = SeatMove<Action>;
    type Event = ArenaEvent;
    type ConfigError = ArenaConfigError;
    type Illegal = ArenaIllegal;

    fn new(config: &ArenaConfig, seed: u64) -> Result<Self, ArenaConfigError> {
        config.check_numbers()?;
        let board = config.board()?;
        let region = places::main_region(&board);
        let (mut rng, mut food) = (Rng::new(seed), CellSet::empty(board.size()));
        let mut starts = places::given(&board, config.places())?;
        if starts.is_empty() {
            starts = places::spread(&board, &region, config.seats(), config.length().into())?;
            // Not every map has starts that are all alike, so no seat has one of its own.
            rng.shuffle(&mut starts);
            if config.foods() >= starts.len() {
                let ahead = starts.iter().filter_map(|&start| places::runway(&board, start).last());
                ahead.for_each(|cell| food.insert(cell));
            }
        }
        let snakes = starts.into_iter().map(|start| Contestant::new(&board, start)).collect();
        let rings = Rings::new(&board, region, config.closing());
        let timer = Metronome::new(config.move_time());
        let mut arena = Self {
            setting: Arc::new(Setting { config: config.clone(), board, rings }),
            snakes,
            food,
            clock: Clock { timer, now: Ticks::ZERO, moves: 0, steps: 0 },
            status: Status::Playing,
            rng,
        };
        arena.serve_food(&mut ());
        Ok(arena)
    }

    fn apply(
        &mut self,
        SeatMove(seat, action): SeatMove<Action>,
        _: &mut impl Sink<ArenaEvent>,
    ) -> Result<(), ArenaIllegal> {
        match self.snakes.get_mut(seat.index()) {
            None => Err(ArenaIllegal::NoSuchSeat(seat)),
            Some(_) if self.status.is_over() => Err(ArenaIllegal::Over),
            Some(snake) if snake.is_alive() => Ok(snake.steer(action)?),
            Some(_) => Err(ArenaIllegal::Out(seat)),
        }
    }

    fn tick(&mut self, events: &mut impl Sink<ArenaEvent>) {
        if self.status.is_over() {
            return;
        }
        self.clock.now += Ticks::ONE;
        // A snake whose last rival has just retired need not survive another move.
        if self.clock.timer.tick() > 0 && self.is_contested() {
            self.advance(events);
        }
        if !self.is_contested() {
            self.status = self.standings().final_status();
            events.push(ArenaEvent::Ended { winner: self.winner() });
        }
    }

    fn legal_steps(&self, out: &mut impl Sink<SeatMove<Action>>) {
        self.legal_seat_moves(out);
    }

    fn steps(&self) -> u64 {
        self.clock.steps
    }

    /// A move costs next to nothing, and a clone as much as the map is large.
    fn steps_per_snapshot(&self) -> usize {
        self.board().size().area()
    }

    fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u64 {
        self.snakes.iter().map(|snake| snake.eaten.into()).max().unwrap_or(0)
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.number(self.status as u8).number(self.clock.now).number(self.clock.moves);
        self.clock.timer.add_to(&mut sum);
        self.snakes.iter().for_each(|snake| snake.add_to(&mut sum, self.board()));
        for pos in self.foods() {
            sum.pos(pos);
        }
        sum.rng(&self.rng).finish()
    }
}

impl Match for Arena {
    type Move = Action;

    fn seats(&self) -> usize {
        self.snakes.len()
    }

    /// Every way but backwards, clockwise from up. A step that crashes is legal.
    fn legal_moves(&self, seat: Seat, out: &mut impl Sink<Action>) {
        let snake = self.snakes.get(seat.index());
        if let Some(snake) = snake.filter(|snake| snake.is_alive() && !self.status.is_over()) {
            let ways = Direction::CLOCKWISE.into_iter().filter(|&way| !snake.is_reversal(way));
            ways.for_each(|way| out.push(Action::Step(way)));
        }
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.snakes.get(seat.index()).is_some_and(Contestant::is_alive)
    }

    /// The foods that its snake has eaten.
    fn score_of(&self, seat: Seat) -> u64 {
        self.snakes.get(seat.index()).map_or(0, |snake| snake.eaten.into())
    }

    /// The longer a snake lived, the better its place.
    fn standings(&self) -> Standings {
        Standings::by_merit(self.seats(), |seat| {
            let snake = &self.snakes[seat.index()];
            (!snake.is_retired, snake.is_alive(), snake.death.map(|death| death.tick))
        })
    }

    fn retire(&mut self, seat: Seat, events: &mut impl Sink<ArenaEvent>) {
        let snake = self.snakes.get_mut(seat.index());
        let Some(snake) = snake.filter(|_| !self.status.is_over()) else { return };
        snake.is_retired = true;
        if snake.is_alive() {
            let at = self.setting.board.pos(snake.body.head());
            let death = Death { cause: Cause::Retired, at, tick: self.clock.now };
            snake.die(death);
            events.push(ArenaEvent::Died(seat, death));
            self.leave_food(seat, events);
        }
    }
}

impl Arena {
    fn is_contested(&self) -> bool {
        self.living().count() > 1
    }

    pub(super) fn living(&self) -> impl Iterator<Item = (Seat, &Contestant)> + Clone {
        Seat::all(self.seats()).zip(&self.snakes).filter(|(_, snake)| snake.is_alive())
    }

    pub(super) fn rings(&self) -> &Rings {
        &self.setting.rings
    }

    pub(super) fn food_cells(&self) -> &CellSet {
        &self.food
    }
}
