mod error;
#[cfg(feature = "json")]
mod json;
mod playback;

use alloc::{string::String, vec::Vec};

pub use error::ReplayError;
#[cfg(feature = "json")]
pub use json::read_replay_keys;
pub use playback::{Advance, Playback};

use crate::{Game, GameConfig, LevelNumber, Session, Status, Ticks};

/// How large a replay may be. Each limit is far above real play, and bounds the work of
/// checking a stranger's file.
pub mod limits {
    use crate::Ticks;

    /// The longest game: 100 hours.
    pub const TICKS: Ticks = Ticks::from_secs(100 * 3600);
    /// The most actions in a game.
    pub const ACTIONS: usize = 2_000_000;
    /// The most actions within one tick.
    pub const ACTIONS_PER_TICK: usize = 1_000;
    /// The largest replay file, in bytes.
    pub const BYTES: usize = 128 << 20;
}

/// The whole record of a game, finished or not. [`Session::replay`] makes one.
#[derive(Clone, Debug)]
pub struct Replay<G: Game> {
    header: ReplayHeader,
    config: G::Config,
    actions: Vec<Recorded<G::Action>>,
}

// A derive would ask that the game itself can be compared.
impl<G: Game> PartialEq for Replay<G> {
    fn eq(&self, other: &Self) -> bool {
        (&self.header, &self.config, &self.actions)
            == (&other.header, &other.config, &other.actions)
    }
}

/// An action, and when it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Recorded<A> {
    /// How many ticks had passed.
    pub tick: Ticks,
    /// What was done.
    pub action: A,
}

/// What a replay says of itself. Only [`Replay::verify`] shows that it is true.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayHeader {
    /// The game's [`NAME`](Game::NAME).
    pub game: String,
    /// The name of the mode.
    pub mode: String,
    /// The place in the campaign, for one of its levels.
    pub level: Option<LevelNumber>,
    /// The seed that the game started from.
    pub seed: u64,
    /// What help the player had.
    pub assists: Assists,
    /// How the game stands at the last tick.
    pub status: Status,
    /// The score at the last tick.
    pub score: u64,
    /// The last tick.
    pub ticks: Ticks,
    /// The game's [`checksum`](Game::checksum) at the last tick.
    pub checksum: u64,
}

/// Help that makes a game unfit for records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Assists {
    /// A bot played.
    pub bot: bool,
    /// A step was taken back.
    pub undo: bool,
    /// The player went on from the middle of a replay.
    pub takeover: bool,
}

impl Assists {
    /// Whether there was any help.
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl ReplayHeader {
    pub(crate) fn of<G: Game>(
        game: &G,
        config: &G::Config,
        seed: u64,
        assists: Assists,
        ticks: Ticks,
    ) -> Self {
        Self {
            game: G::NAME.into(),
            mode: config.mode_name().into(),
            level: config.level(),
            seed,
            assists,
            status: game.status(),
            score: game.score(),
            ticks,
            checksum: game.checksum(),
        }
    }

    pub(crate) fn first_difference(&self, other: &Self) -> Option<&'static str> {
        [
            ("mode", self.mode != other.mode),
            ("level", self.level != other.level),
            ("last tick", self.ticks != other.ticks),
            ("status", self.status != other.status),
            ("score", self.score != other.score),
            ("checksum", self.checksum != other.checksum),
        ]
        .into_iter()
        .find_map(|(what, differs)| differs.then_some(what))
    }
}

impl<G: Game> Replay<G> {
    pub(crate) fn new(
        header: ReplayHeader,
        config: G::Config,
        actions: Vec<Recorded<G::Action>>,
    ) -> Self {
        Self { header, config, actions }
    }

    /// The seed, the result and the rest of what the replay says of itself.
    pub fn header(&self) -> &ReplayHeader {
        &self.header
    }

    /// The mode or level that was played.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// All that was done, in order.
    pub fn actions(&self) -> &[Recorded<G::Action>] {
        &self.actions
    }

    /// The same record, header and all, for a game that wraps this one and plays as it does.
    ///
    /// Its header still names this game, so it cannot be stored. For the arcade; not part of the API.
    #[doc(hidden)]
    pub fn wrapped<W: Game>(self, wrap: impl Fn(G::Action) -> W::Action) -> Replay<W>
    where
        G::Config: Into<W::Config>,
    {
        let wrap = |Recorded { tick, action }| Recorded { tick, action: wrap(action) };
        Replay::new(self.header, self.config.into(), self.actions.into_iter().map(wrap).collect())
    }

    /// Plays the replay through, and checks that it ends as its header says.
    ///
    /// # Errors
    /// If it is past the [`limits`], breaks the rules or ends differently.
    pub fn verify(&self) -> Result<(), ReplayError> {
        Session::resume(self).map(drop)
    }

    /// Checks, without playing it, that the replay is within the [`limits`] and in order. The file
    /// of one that is not cannot be read back.
    ///
    /// # Errors
    /// At the first limit that it passes.
    pub fn check_limits(&self) -> Result<(), ReplayError> {
        if self.header.ticks > limits::TICKS {
            return Err(ReplayError::TooLong);
        }
        if self.actions.len() > limits::ACTIONS {
            return Err(ReplayError::TooManyActions);
        }
        let mut previous = Ticks::ZERO;
        for (number, recorded) in (1..).zip(&self.actions) {
            if !(previous..=self.header.ticks).contains(&recorded.tick) {
                return Err(ReplayError::OutOfOrder { number });
            }
            previous = recorded.tick;
        }
        let mut bursts = self.actions.chunk_by(|a, b| a.tick == b.tick);
        match bursts.find(|burst| burst.len() > limits::ACTIONS_PER_TICK) {
            Some(burst) => Err(ReplayError::TooFast { tick: burst[0].tick }),
            None => Ok(()),
        }
    }
}
