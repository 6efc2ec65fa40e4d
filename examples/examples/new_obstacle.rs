//! A new obstacle for Sushi Match, from outside its crate: frost, which locks one more tile after
//! every third move. Wrapping the game in a `Game` of our own gives the rule replays and undo.

use std::error::Error;

use grid_core::{
    Checksum, Game, Pos, RandomBot, Rng, Session, Sink, Status, Ticks, conformance::Suite,
};
use match3::{Action, Config, ConfigError, Illegal, LevelCell, Match3};

const MOVES_PER_FROST: u64 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    Suite::<Frosty>::new([Config::default()]).run()?;
    println!("Frost passes the conformance suite.");

    let mut session = Session::<Frosty>::new(Config::default(), 7)?;
    session.play(&mut RandomBot::new(1), 12)?;
    session.replay().verify()?;
    let view = session.game().sushi.view();
    assert!(view.grid().cells().iter().any(|cell| cell.locked));
    println!("After twelve moves, with `!` for a frozen tile:\n{view}");
    Ok(())
}

#[derive(Clone, Debug)]
struct Frosty {
    sushi: Match3,
    rng: Rng,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Event {
    Sushi(match3::Event),
    Froze(Pos),
}

impl Frosty {
    /// The game refuses a lock that would leave no move, so another tile is tried.
    fn freeze_a_tile(&mut self) -> Option<Pos> {
        let mut cells: Vec<_> = self.sushi.size().positions().collect();
        self.rng.shuffle(&mut cells);
        cells.into_iter().find(|&pos| {
            self.sushi.cell(pos).map(LevelCell::from).is_some_and(|cell| {
                let frozen = cell.with_lock(true);
                frozen != cell && self.sushi.set_cell(pos, frozen).is_ok()
            })
        })
    }
}

impl Game for Frosty {
    const NAME: &'static str = "frosty-sushi";

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type ConfigError = ConfigError;
    type Illegal = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, ConfigError> {
        Ok(Self { sushi: Match3::new(config, seed)?, rng: Rng::new(!seed) })
    }

    fn apply(&mut self, action: Action, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let mut of_sushi = Vec::new();
        self.sushi.apply(action, &mut of_sushi)?;
        of_sushi.into_iter().for_each(|event| events.push(Event::Sushi(event)));
        if self.steps().is_multiple_of(MOVES_PER_FROST)
            && !self.status().is_over()
            && let Some(pos) = self.freeze_a_tile()
        {
            events.push(Event::Froze(pos));
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut impl Sink<Event>) {
        let mut of_sushi = Vec::new();
        self.sushi.tick(&mut of_sushi);
        of_sushi.into_iter().for_each(|event| events.push(Event::Sushi(event)));
    }

    fn legal_steps(&self, out: &mut impl Sink<Action>) {
        self.sushi.legal_steps(out);
    }

    fn steps(&self) -> u64 {
        self.sushi.steps()
    }

    fn step_cost(&self) -> Ticks {
        self.sushi.step_cost()
    }

    fn reseed(&mut self, seed: u64) {
        self.sushi.reseed(seed);
        self.rng = Rng::new(!seed);
    }

    fn status(&self) -> Status {
        self.sushi.status()
    }

    fn score(&self) -> u64 {
        self.sushi.score()
    }

    fn checksum(&self) -> u64 {
        Checksum::new().number(self.sushi.checksum()).rng(&self.rng).finish()
    }
}
