//! The opponents of matches. A mind chooses each place, and hands bring the piece there. The mind
//! is a planner in races, and an attacker in versus.

mod attacker;
mod habits;
mod hands;
mod planner;

use grid_core::{Bot, RandomBot, Rng, matches::Skill};

use crate::{Action, Tetris};
pub(crate) use attacker::Attacker;
pub(crate) use habits::BEST;
use habits::Judgement;
use hands::Hands;
use planner::Planner;

/// Plays any mode or level at one of the five skills, for a race. It sees only what a player sees,
/// and the pieces that a level sets.
///
/// `easy`, `normal` and `hard` press keys at a person's pace, look little ahead, and misdrop.
/// They keep that pace by counting, so ask them once in every tick, as a race does and
/// [`Session::play`](crate::Session::play) does not. `best` and `random` place whole pieces,
/// as all do under a repeat delay too short for a tap.
///
/// ```
/// # use tetris::{Bot, Config, Game, Mode, Opponent, Status, Tetris, grid_core::matches::Skill};
/// let mut game = Tetris::new(&Config::new(Mode::Sprint20), 1)?;
/// let mut opponent = Opponent::new(Skill::Hard, 1);
/// while !game.status().is_over() {
///     if let Some(action) = opponent.choose(&game) {
///         game.apply(action, &mut ())?;
///     }
///     game.tick(&mut ());
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent(Style<Planner>);

impl Opponent {
    /// An opponent whose pace and mistakes follow from `seed`. They are unrelated to a game with
    /// the same seed.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self(Style::new(skill, seed, Planner::new))
    }
}

impl Bot<Tetris> for Opponent {
    fn choose(&mut self, game: &Tetris) -> Option<Action> {
        self.0.act(game, |planner| planner.think(game))
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Style<Mind> {
    Keys(Mind, Hands),
    Steps(Mind),
    Random(RandomBot<Tetris>),
}

impl<Mind> Style<Mind> {
    pub fn new(skill: Skill, seed: u64, mind: fn(Judgement, Rng) -> Mind) -> Self {
        let mut rng = Rng::new(!seed);
        let mut fork = || Rng::new(rng.next_u64());
        let mut person = |(judgement, dexterity)| {
            Self::Keys(mind(judgement, fork()), Hands::new(dexterity, fork()))
        };
        match skill {
            Skill::Easy => person(habits::EASY),
            Skill::Normal => person(habits::NORMAL),
            Skill::Hard => person(habits::HARD),
            Skill::Random => Self::Random(RandomBot::new(seed)),
            _ => Self::Steps(mind(BEST, fork())),
        }
    }

    /// Lets a tick pass. `think` is asked whenever a step is wanted.
    pub fn act(
        &mut self,
        game: &Tetris,
        think: impl FnOnce(&mut Mind) -> Option<Action>,
    ) -> Option<Action> {
        game.falling()?;
        match self {
            Self::Keys(mind, hands) => hands.act(game, || think(mind)),
            Self::Steps(mind) => think(mind),
            Self::Random(bot) => bot.choose(game),
        }
    }
}
