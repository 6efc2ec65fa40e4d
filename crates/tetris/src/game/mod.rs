//! The game: its state here, and what changes it in the files beside this one.

mod falling;
mod garbage;
mod goal;
mod hash;
mod keys;
mod locking;
mod race;
mod spawning;
mod steps;
mod time;
mod view;

use core::mem;

use grid_core::{Checksum, Game, GameConfig, Named, Restart, Rng, Sink, Size, Status, Ticks};

use crate::{
    Action, Board, Config, ConfigError, Ending, Event, Finesse, Illegal, Mode, Piece, Statistics,
    Streaks, dealer::Dealer, dig::Dig, keyboard::Keyboard, meter::Meter,
};
use falling::Falling;

/// Two and a half pieces a second. It is less than the lock delay and than a fall of `classic`,
/// so no piece locks while a bot waits.
pub(crate) const STEP_COST: Ticks = Ticks(24);

/// A game of falling blocks. [`Game`] plays it, and the methods here show it.
///
/// Its cells are [`Pos`](crate::Pos)itions on the screen: row 0 is the top visible one, and the
/// hidden rows above it are negative.
#[derive(Debug)]
pub struct Tetris {
    config: Config,
    size: Size,
    board: Board,
    dealer: Dealer,
    dig: Option<Dig>,
    meter: Meter,
    /// `None` during the countdown and after the end.
    falling: Option<Falling>,
    hold: Option<Piece>,
    hold_used: bool,
    keyboard: Keyboard,
    /// Since the start, the countdown included.
    clock: Ticks,
    score: u64,
    streaks: Streaks,
    statistics: Statistics,
    last_finesse: Option<Finesse>,
    ending: Option<Ending>,
}

impl Tetris {
    fn mode(&self) -> Mode {
        self.config.mode()
    }

    fn before_first_piece(config: Config, board: Board, size: Size, seed: u64) -> Self {
        let mode = config.mode();
        let (piece_rng, garbage_rng) = generators(seed);
        let garbage_rows = mode.goal().filter(|_| mode == Mode::Dig);
        Self {
            size,
            board,
            dealer: Dealer::new(&config, piece_rng),
            dig: garbage_rows.map(|rows| Dig::new(rows, size, garbage_rng.clone())),
            meter: Meter::new(garbage_rng),
            falling: None,
            hold: config.hold(),
            hold_used: false,
            keyboard: Keyboard::default(),
            clock: Ticks::ZERO,
            score: 0,
            streaks: Streaks::default(),
            statistics: Statistics::default(),
            last_finesse: None,
            ending: None,
            config,
        }
    }

    fn begin(&mut self) {
        self.raise_garbage(&mut ());
        if self.countdown_left().is_none() {
            self.spawn_next(&mut ());
        }
    }

    fn clone_with(&self, config: Config) -> Self {
        Self {
            config,
            board: self.board.clone(),
            dealer: self.dealer.clone(),
            dig: self.dig.clone(),
            meter: self.meter.clone(),
            statistics: self.statistics.clone(),
            ..*self
        }
    }

    fn end(&mut self, ending: Ending, events: &mut impl Sink<Event>) {
        self.ending = Some(ending);
        self.falling = None;
        events.push(Event::Ended(ending));
    }
}

impl Clone for Tetris {
    fn clone(&self) -> Self {
        self.clone_with(self.config.clone())
    }

    /// Only a level's config has anything on the heap, and rollback never changes that.
    fn clone_from(&mut self, source: &Self) {
        let is_same = self.config == source.config;
        let config = if is_same { mem::take(&mut self.config) } else { source.config.clone() };
        *self = source.clone_with(config);
    }
}

impl Restart for Tetris {
    fn restart(&mut self, seed: u64) -> Result<(), ConfigError> {
        let board = self.config.board()?.without_full_rows();
        *self = Self::before_first_piece(mem::take(&mut self.config), board, self.size, seed);
        self.begin();
        Ok(())
    }
}

/// The generators of the pieces and of the garbage.
fn generators(seed: u64) -> (Rng, Rng) {
    let mut pieces = Rng::new(seed);
    let garbage = Rng::new(pieces.next_u64());
    (pieces, garbage)
}

impl Game for Tetris {
    const NAME: &'static str = "tetris";

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type ConfigError = ConfigError;
    type Illegal = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, ConfigError> {
        let (board, size) = config.checked_well()?;
        let mut game = Self::before_first_piece(config.clone(), board, size, seed);
        if Piece::ALL.iter().any(|&piece| game.entry(game.board.stack(), piece, None).is_none()) {
            return Err(ConfigError::NoRoom);
        }
        game.begin();
        Ok(game)
    }

    fn apply(&mut self, action: Action, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::GameOver);
        }
        match action {
            Action::Press(key) => self.press(key, events),
            Action::Release(key) => self.release(key),
            Action::ReleaseAll => {
                self.keyboard.release_all();
                Ok(())
            }
            Action::Place(placement) => self.place(placement, events),
            Action::HoldAndPlace(placement) => self.hold_and_place(placement, events),
            Action::FirmDrop => self.firm_drop(events),
        }
    }

    fn tick(&mut self, events: &mut impl Sink<Event>) {
        if self.ending.is_none() {
            self.advance(events);
        }
    }

    fn legal_steps(&self, out: &mut impl Sink<Action>) {
        self.list_steps(out);
    }

    fn steps(&self) -> u64 {
        self.statistics.pieces()
    }

    fn step_cost(&self) -> Ticks {
        STEP_COST
    }

    fn reseed(&mut self, seed: u64) {
        let (piece_rng, garbage_rng) = generators(seed);
        self.dealer.reseed(piece_rng);
        if let Some(dig) = &mut self.dig {
            dig.reseed(garbage_rng.clone());
        }
        self.meter.reseed(garbage_rng);
    }

    fn status(&self) -> Status {
        self.ending.map_or(Status::Playing, Ending::status)
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.bytes(self.config.mode_name().as_bytes());
        sum.number(self.clock).number(self.score).number(self.level());
        sum.number(self.ending.map_or(0, |ending| ending as u8 + 1));
        sum.number(self.hold.map_or(0, |piece| piece as u8 + 1)).number(self.hold_used);
        self.board.add_to(&mut sum);
        self.dealer.add_to(&mut sum);
        self.keyboard.add_to(&mut sum);
        self.streaks.add_to(&mut sum);
        self.statistics.add_to(&mut sum);
        if let Some(falling) = &self.falling {
            falling.add_to(&mut sum);
            // Only there do the rules go by them.
            if self.mode() == Mode::Finesse {
                sum.number(falling.presses);
            }
        }
        if let Some(dig) = &self.dig {
            dig.add_to(&mut sum);
        }
        self.meter.add_to(&mut sum);
        sum.finish()
    }
}
