use core::{error::Error, fmt::Debug, hash::Hash};

use crate::{GameConfig, Sink, Ticks};

/// The rules of a game, free of any engine.
///
/// The same config, seed and actions give the same game everywhere. Rules resolve at once, and
/// events say what happened, in order, so that a frontend can animate from them alone. Within a
/// tick, actions apply in the order given, and then time advances.
///
/// A *step* is one whole decision: a pair, a piece, a swap, a move of one cell. Each step is an
/// [`Action`](Self::Action) like any key press, which is what lets one bot play every game.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    /// The name in replays and on the command line.
    const NAME: &'static str;

    /// A mode or a level.
    type Config: GameConfig;
    /// Something that a player does.
    type Action: Copy + Debug + Eq + Hash + Send + Sync + 'static;
    /// Something that happened.
    type Event: Copy + Debug + PartialEq + Send + Sync + 'static;
    /// Why a config cannot be played.
    type ConfigError: Error + Send + Sync + 'static;
    /// Why an action is refused.
    type Illegal: Error + Send + Sync + 'static;

    /// Starts a game.
    ///
    /// # Errors
    /// If the config cannot be played.
    fn new(config: &Self::Config, seed: u64) -> Result<Self, Self::ConfigError>;

    /// Does an action, in no game time.
    ///
    /// # Errors
    /// If the rules refuse it, as they do every action once the game is over. Nothing has changed
    /// then, not even the random generator, and there are no events.
    fn apply(
        &mut self,
        action: Self::Action,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Self::Illegal>;

    /// Lets 1/60 s pass. Does nothing once the game is over.
    fn tick(&mut self, events: &mut impl Sink<Self::Event>);

    /// Lists the steps that are open now, in a fixed order.
    fn legal_steps(&self, out: &mut impl Sink<Self::Action>);

    /// Lists the [legal steps](Self::legal_steps), and after them any other way to make one that
    /// has another outcome, such as a swap the other way round. Bots and masks choose from these.
    fn all_steps(&self, out: &mut impl Sink<Self::Action>) {
        self.legal_steps(out);
    }

    /// How many steps have been completed, by a player's keys or as whole actions.
    fn steps(&self) -> u64;

    /// The time that a bot's step costs, so that clocks mean something to it.
    fn step_cost(&self) -> Ticks {
        Ticks::ONE
    }

    /// How many steps a [`Session`](crate::Session) lets pass between the clones that it keeps for
    /// undo. A game whose steps are cheap and whose clones are large asks for more.
    fn steps_per_snapshot(&self) -> usize {
        16
    }

    /// Redraws what the player cannot see, so that a search on a clone cannot know the future.
    fn reseed(&mut self, seed: u64);

    /// Whether the game goes on, and if not, how it ended.
    fn status(&self) -> Status;

    /// The points so far.
    fn score(&self) -> u64;

    /// A [`Checksum`](crate::Checksum) of the logical state, which outlives a change of
    /// representation.
    fn checksum(&self) -> u64;
}

/// A game that can start again at less cost than [`Game::new`], which checks the config first.
pub trait Restart: Game {
    /// Becomes the game that `new` gives for its config and this seed.
    ///
    /// # Errors
    /// If `new` fails for this seed. Nothing has changed then.
    fn restart(&mut self, seed: u64) -> Result<(), Self::ConfigError>;
}

crate::named_enum! {
    /// Whether a game goes on, and how it ended for its player. There will be no fourth: a draw
    /// is not a win, and a game's own events tell the rest.
    pub enum Status: "status" {
        /// It is not over.
        Playing = "playing",
        /// The goal was met, or the limit of a mode with no goal was reached.
        Won = "won",
        /// It ended any other way.
        Lost = "lost",
    }
}

impl Status {
    /// Whether the game is won or lost.
    #[inline]
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }
}

/// How well a level was played. A win earns at least one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Stars {
    /// Not won.
    #[default]
    None,
    /// Won.
    One,
    /// Won well.
    Two,
    /// Won very well.
    Three,
}

impl Stars {
    /// The number of stars, from 0 to 3.
    pub const fn count(self) -> u8 {
        self as u8
    }
}
