//! The game: its state, and how actions and time drive it.

mod feeding;
mod moving;
mod racing;
mod restart;
mod view;
mod walls;

use alloc::sync::Arc;
use core::mem;

use grid_core::{Checksum, Direction, Game, Metronome, Rng, Sink, Status, Ticks};
pub use walls::WallError;

use crate::{
    Action, Board, Bonus, Config, ConfigError, Ending, Event, Illegal,
    body::Body,
    cell_set::{CellId, CellSet},
    foods::Foods,
    start::Starts,
    turns::TurnQueue,
};

/// A game of Snake. Drive it through [`Game`].
///
/// `Display` draws it on its [`Board`], with `o` for the body, `*` for food and `$` for a bonus.
///
/// ```
/// # use snake::{Action, Config, Direction, Game, Snake};
/// let mut game = Snake::new(&Config::default().with_grid("..>."), 1)?;
/// assert_eq!(game.to_string(), "oo>*");
/// game.apply(Action::Step(Direction::Right), &mut ())?;
/// assert_eq!(game.to_string(), "ooo>");
/// assert_eq!(game.ending(), Some(snake::Ending::FilledBoard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Snake {
    setting: Arc<Setting>,
    body: Body,
    /// Where food may appear.
    reach: CellSet,
    facing: Direction,
    /// Segments that were eaten and have yet to grow.
    growing: u32,
    vacated: Option<CellId>,
    turns: TurnQueue,
    timer: Metronome,
    started: bool,
    foods: Foods,
    bonus: Option<Bonus>,
    foods_eaten: u32,
    score: u64,
    steps: u64,
    ending: Option<Ending>,
    rng: Rng,
}

/// What the rules never change, and so is shared by a game's clones.
#[derive(Clone, Debug)]
struct Setting {
    config: Config,
    board: Board,
    starts: Starts,
    /// The setting as the config gave it, once [`Snake::set_wall`] has changed this one.
    original: Option<Arc<Self>>,
}

impl Clone for Snake {
    fn clone(&self) -> Self {
        self.clone_with(self.body.clone(), self.reach.clone())
    }

    /// Allocates nothing if both boards have as many cells.
    fn clone_from(&mut self, source: &Self) {
        let (mut body, mut reach) = (mem::take(&mut self.body), mem::take(&mut self.reach));
        body.clone_from(&source.body);
        reach.clone_from(&source.reach);
        *self = source.clone_with(body, reach);
    }
}

impl Game for Snake {
    const NAME: &'static str = "snake";

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type ConfigError = ConfigError;
    type Illegal = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, ConfigError> {
        config.check_numbers()?;
        let board = config.board()?;
        let starts = Starts::find(&board, config)?;
        let mut rng = Rng::new(seed);
        let start = starts.choose(&mut rng);
        let (mut body, mut reach) = (Body::empty(board.size()), CellSet::empty(board.size()));
        start.mark_reach(&board, &mut reach, &mut body);
        body.extend(start.cells(&board));
        let mut game = Self {
            setting: Arc::new(Setting { config: config.clone(), board, starts, original: None }),
            body,
            reach,
            foods: Foods::none(),
            facing: start.facing,
            growing: 0,
            vacated: None,
            turns: TurnQueue::EMPTY,
            timer: Metronome::new(config.move_time()),
            started: false,
            bonus: None,
            foods_eaten: 0,
            score: 0,
            steps: 0,
            ending: None,
            rng,
        };
        game.serve_first_foods();
        Ok(game)
    }

    #[inline]
    fn apply(&mut self, action: Action, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::GameOver);
        }
        match action {
            Action::Turn(way) => {
                self.queue_turn(way)?;
                self.start(events);
            }
            Action::Step(way) if self.is_reversal(way) => return Err(Illegal::Reversal),
            Action::Step(way) => {
                self.start(events);
                self.turns.clear();
                self.timer.restart();
                self.advance(way, events);
            }
        }
        Ok(())
    }

    #[inline]
    fn tick(&mut self, events: &mut impl Sink<Event>) {
        if self.is_running() && self.timer.tick() > 0 {
            let way = self.turns.pop().unwrap_or(self.facing);
            self.advance(way, events);
        }
    }

    /// Every way but backwards, clockwise from up. A step that crashes is legal.
    fn legal_steps(&self, out: &mut impl Sink<Action>) {
        for way in Direction::CLOCKWISE {
            if self.ending.is_none() && !self.is_reversal(way) {
                out.push(Action::Step(way));
            }
        }
    }

    /// The moves made, a crash included.
    #[inline]
    fn steps(&self) -> u64 {
        self.steps
    }

    /// As long as can pass after a step without the timer making a move of its own.
    #[inline]
    fn step_cost(&self) -> Ticks {
        self.timer.quiet_ticks()
    }

    /// A move costs next to nothing, and a clone as much as the map is large.
    fn steps_per_snapshot(&self) -> usize {
        self.setting.board.size().area()
    }

    fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    #[inline]
    fn status(&self) -> Status {
        self.ending.map_or(Status::Playing, Ending::status)
    }

    #[inline]
    fn score(&self) -> u64 {
        self.score
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.number(self.status() as u8).number(self.started).number(self.steps);
        sum.number(self.score).number(self.foods_eaten).number(self.growing);
        sum.number(self.facing as u8).number(self.queued_turns().len() as u64);
        for &turn in self.queued_turns() {
            sum.number(turn as u8);
        }
        sum.number(self.length() as u64).number(self.foods().len() as u64);
        for pos in self.body().chain(self.foods()).chain(self.bonus.map(Bonus::pos)) {
            sum.pos(pos);
        }
        sum.number(self.bonus.map_or(0, Bonus::moves_left));
        self.timer.add_to(&mut sum);
        sum.rng(&self.rng).finish()
    }
}

impl Snake {
    /// How many turns can wait for their moves.
    pub const MAX_QUEUED_TURNS: usize = TurnQueue::CAPACITY;

    fn clone_with(&self, body: Body, reach: CellSet) -> Self {
        Self { setting: self.setting.clone(), body, reach, rng: self.rng.clone(), ..*self }
    }

    #[inline]
    fn start(&mut self, events: &mut impl Sink<Event>) {
        if !self.started {
            self.started = true;
            events.push(Event::Started);
        }
    }

    #[inline]
    fn is_running(&self) -> bool {
        self.started && self.ending.is_none()
    }

    /// Lets as much of `time` pass as can with no move, and returns how much that was.
    #[inline]
    pub(crate) fn skip_quiet_ticks(&mut self, time: Ticks) -> Ticks {
        if self.is_running() { self.timer.skip_quiet(time) } else { time }
    }

    /// A snake of one cell has no neck, and may go any way.
    #[inline]
    pub(crate) fn is_reversal(&self, way: Direction) -> bool {
        way == self.facing.opposite() && self.body.len() > 1
    }

    /// The way that the snake faces is no turn, but it does set the snake going.
    fn queue_turn(&mut self, way: Direction) -> Result<(), Illegal> {
        if !self.started && way == self.facing {
            return Ok(());
        }
        self.turns.push(way, self.facing, self.body.len() > 1)
    }
}
