mod edit;
mod restart;

use alloc::sync::Arc;

pub use edit::CellError;
use grid_core::{Checksum, Game, Named, Pos, Rng, Sink, Size, Stars, Status, Ticks};

use crate::{
    Action, Cell, Config, ConfigError, Event, Illegal, Limit, Progress, View,
    config::Setup,
    goal::Tally,
    rules::{self, AnyField, Turn},
    scan::by_size,
};

/// About what a quick person takes to find a swap.
const STEP_COST: Ticks = Ticks(90);

grid_core::named_enum! {
    /// Why a game ended.
    #[non_exhaustive]
    pub enum Ending: "ending" {
        /// Every goal was met.
        GoalsMet = "goals-met",
        /// The last move was made. With no goals, that is a win.
        OutOfMoves = "out-of-moves",
        /// The clock ran out. With no goals, that is a win.
        OutOfTime = "out-of-time",
        /// There was no move, and no reshuffle gave one.
        DeadBoard = "dead-board",
    }
}

/// A game of match-3. Cloning it allocates nothing.
#[derive(Clone, Debug)]
pub struct Match3 {
    setup: Arc<Setup>,
    field: AnyField,
    rng: Rng,
    tally: Tally,
    steps: u64,
    moves_left: Option<u16>,
    time_left: Option<Ticks>,
    spare_moves: u16,
    ending: Option<Ending>,
}

impl Match3 {
    /// From this wave of a cascade on, new tiles wait until the board is still, and are chosen to
    /// make no chain. That is why every cascade ends.
    pub const CALM_FROM_WAVE: u16 = rules::CALM_FROM_WAVE;

    /// The mode or level.
    pub fn config(&self) -> &Config {
        &self.setup.config
    }

    /// The width and height of the board.
    pub fn size(&self) -> Size {
        self.setup.cells.size()
    }

    /// What is in a cell, or `None` off the board.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        self.size().contains(pos).then(|| by_size!(&self.field, field => field.cell(pos)))
    }

    /// A picture of the board as it stands.
    pub fn view(&self) -> View {
        let mut cells = self.setup.cells.clone();
        for pos in self.size().positions() {
            cells[pos] = by_size!(&self.field, field => field.cell(pos));
        }
        View(cells)
    }

    /// How each goal stands: score, jelly, ingredients, wasabi, and then the kinds to collect.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Progress> {
        self.setup.targets.iter().map(|&target| self.tally.progress(target))
    }

    /// The moves left, if they are limited. The finale spends them all.
    pub fn moves_left(&self) -> Option<u16> {
        self.moves_left
    }

    /// The moves that were left when the goals were met; until then, 0.
    pub fn spare_moves(&self) -> u16 {
        self.spare_moves
    }

    /// The time left, if it is limited.
    pub fn time_left(&self) -> Option<Ticks> {
        self.time_left
    }

    /// The time that the game began with, if it is limited.
    pub fn time_limit(&self) -> Option<Ticks> {
        time_limit(self.config())
    }

    /// One for a win, and more if the score reaches [`Config::stars`].
    pub fn stars(&self) -> Stars {
        match self.config().stars() {
            _ if self.status() != Status::Won => Stars::None,
            Some(scores) if self.score() >= scores.three.into() => Stars::Three,
            Some(scores) if self.score() >= scores.two.into() => Stars::Two,
            _ => Stars::One,
        }
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// A good swap to show as a hint, unless the game is over. Asking changes nothing.
    ///
    /// Show its direction too: that of two specials may decide what they hit.
    pub fn suggest(&self) -> Option<Action> {
        let (a, b) = by_size!(&self.field, field => field.hint())?;
        self.ending.is_none().then_some(Action::Swap(a, b))
    }

    pub(crate) fn field(&self) -> &AnyField {
        &self.field
    }

    pub(crate) fn tiles_cleared(&self) -> u64 {
        self.tally.collected.iter().sum()
    }

    /// Lets as much of `time` pass as can before the clock runs out, and returns how much that was.
    pub(crate) fn skip_quiet_ticks(&mut self, time: Ticks) -> Ticks {
        let Some(time_left) = &mut self.time_left else { return time };
        let skipped = time.min(*time_left - Ticks::ONE);
        *time_left -= skipped;
        skipped
    }

    /// Plays out a legal swap and all that follows, and returns how that ends the game, if it does.
    fn play_out(&mut self, from: Pos, to: Pos, events: &mut impl Sink<Event>) -> Option<Ending> {
        let Self { setup, field, rng, tally, moves_left, spare_moves, .. } = self;
        let targets = &setup.targets[..];
        by_size!(field, field => {
            let wasabi_cleared = tally.wasabi_cleared;
            let mut turn = Turn { field, rng, tally, targets, events };
            turn.swap(from, to);
            if turn.goals_are_met() {
                *spare_moves = moves_left.as_mut().map_or(0, core::mem::take);
                turn.finale(*spare_moves);
                Some(Ending::GoalsMet)
            } else if *moves_left == Some(0) {
                Some(Ending::OutOfMoves)
            } else if turn.ensure_move() {
                if setup.config.wasabi() && turn.tally.wasabi_cleared == wasabi_cleared {
                    turn.spread_wasabi();
                }
                None
            } else {
                Some(Ending::DeadBoard)
            }
        })
    }

    fn end(&mut self, ending: Ending, events: &mut impl Sink<Event>) {
        self.ending = Some(ending);
        events.push(Event::Ended(ending));
    }
}

fn move_limit(config: &Config) -> Option<u16> {
    let Limit::Moves(moves) = config.limit()? else { return None };
    Some(moves)
}

fn time_limit(config: &Config) -> Option<Ticks> {
    let Limit::Seconds(seconds) = config.limit()? else { return None };
    Some(Ticks::from_secs(seconds.into()))
}

impl Game for Match3 {
    const NAME: &'static str = "match3";

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type ConfigError = ConfigError;
    type Illegal = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, ConfigError> {
        let setup = Setup::check(config)?;
        let mut rng = Rng::new(seed);
        let field = setup.deal(&mut rng)?;
        Ok(Self {
            setup: Arc::new(setup),
            field,
            rng,
            tally: Tally::default(),
            steps: 0,
            moves_left: move_limit(config),
            time_left: time_limit(config),
            spare_moves: 0,
            ending: None,
        })
    }

    fn apply(&mut self, action: Action, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::GameOver);
        }
        let Action::Swap(from, to) = action;
        by_size!(&self.field, field => field.check_swap(from, to))?;
        self.steps += 1;
        self.moves_left = self.moves_left.map(|moves| moves - 1);
        events.push(Event::Swapped { from, to, moves_left: self.moves_left });
        if let Some(ending) = self.play_out(from, to, events) {
            self.end(ending, events);
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut impl Sink<Event>) {
        if let (None, Some(time_left)) = (self.ending, &mut self.time_left) {
            *time_left -= Ticks::ONE;
            if *time_left == Ticks::ZERO {
                self.end(Ending::OutOfTime, events);
            }
        }
    }

    /// Each swap is listed once, with its upper or left cell first.
    fn legal_steps(&self, out: &mut impl Sink<Action>) {
        if self.ending.is_none() {
            by_size!(&self.field, field => {
                field.legal_swaps().pairs().for_each(|(a, b)| out.push(Action::Swap(a, b)));
            });
        }
    }

    /// Two striped or wrapped tiles are also listed the other way round, which centres their blast
    /// on the other cell. Every other swap does the same in both directions.
    fn all_steps(&self, out: &mut impl Sink<Action>) {
        self.legal_steps(out);
        if self.ending.is_none() {
            by_size!(&self.field, field => {
                field.reversed_swaps().for_each(|(a, b)| out.push(Action::Swap(a, b)));
            });
        }
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn step_cost(&self) -> Ticks {
        STEP_COST
    }

    fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    fn status(&self) -> Status {
        match self.ending {
            None => Status::Playing,
            Some(Ending::GoalsMet) => Status::Won,
            Some(Ending::OutOfMoves | Ending::OutOfTime) if self.goals().len() == 0 => Status::Won,
            Some(_) => Status::Lost,
        }
    }

    fn score(&self) -> u64 {
        self.tally.score
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.number(self.size().width).number(self.size().height).number(self.config().kinds());
        for cell in self.size().positions().filter_map(|pos| self.cell(pos)) {
            cell.add_to(&mut sum);
        }
        for progress in self.goals() {
            sum.number(progress.done).number(progress.target);
        }
        sum.number(self.score()).number(self.steps).number(self.spare_moves);
        sum.number(self.moves_left.unwrap_or(u16::MAX));
        sum.number(self.time_left.unwrap_or(Ticks(u32::MAX)));
        sum.bytes(self.ending.map_or("", Named::name).as_bytes()).rng(&self.rng).finish()
    }
}
