//! The games and their modes. A game joins the arcade by implementing [`Entry`].

mod examples;
mod match3;
mod onet;
mod setup;
mod simulator;
mod snake;
mod tetris;

use std::{rc::Rc, time::Duration};

use grid_core::{
    Bot, ConfigFault, Game, LevelNumber, Named, Session, Stars, Ticks, UnknownName,
    level::{self, Campaign, LevelError},
    limits, named_enum,
};
use serde::{Serialize, de::DeserializeOwned};

pub(crate) use setup::CUSTOM;
pub use setup::{Prepared, Setup, StartError};
pub use simulator::{BotKind, Simulated, Simulator};

use crate::{
    input::Scope,
    settings::Settings,
    stage::{Live, Playing},
    store::{Ranking, Records},
    table::{Lesson, Table},
    text::Phrase,
};

/// Time enough to find one's place in a game that moves by itself.
const LEAD_IN: Duration = Duration::from_millis(1500);

named_enum! {
    /// One of the games in the catalogue.
    pub enum GameId: "game" { Onet = "onet", Tetris = "tetris", Match3 = "match3", Snake = "snake" }
}

/// Evaluates an expression with a type name bound to the [`Entry`] of a [`GameId`].
#[macro_export]
macro_rules! with_game {
    ($id:expr, $game:ident => $body:expr) => {
        match $id {
            $crate::GameId::Onet => {
                type $game = $crate::games::Onet;
                $body
            }
            $crate::GameId::Tetris => {
                type $game = $crate::games::Tetris;
                $body
            }
            $crate::GameId::Match3 => {
                type $game = $crate::games::Match3;
                $body
            }
            $crate::GameId::Snake => {
                type $game = $crate::games::Snake;
                $body
            }
        }
    };
}

/// What the arcade needs to know of a game, beyond its rules.
pub trait Entry:
    Game<
        Config: Serialize + DeserializeOwned,
        Action: Serialize + DeserializeOwned,
        ConfigError: ConfigFault,
    >
{
    const ID: GameId;
    const CARD: Card;
    /// In the order of the menu, `classic` first.
    const MODES: &'static [ModeInfo];
    const CAMPAIGN: Campaign<Self> = Campaign::new(&[]);
    /// How far into the [`showpiece`](Self::showpiece) the menus begin.
    const SHOWPIECE_STEPS: u64 = 0;

    type Mode: Named;
    type Table: Table<Self>;
    type BestBot: Bot<Self> + Send;

    fn preset(mode: Self::Mode) -> Self::Config;
    fn best_bot(seed: u64) -> Self::BestBot;

    /// What the bot plays in the menus.
    fn showpiece() -> Self::Config {
        Self::Config::default()
    }

    /// A position that illustrates a topic of the guide.
    fn example(_topic: Phrase) -> Option<Session<Self>> {
        None
    }

    /// The choices that the menu offers before a game of this config's mode.
    fn knobs(_config: &Self::Config) -> &'static [Knob<Self::Config>] {
        &[]
    }

    /// The config with no place in the campaign.
    fn unnumbered(config: Self::Config) -> Self::Config {
        config
    }

    /// The config with those settings that are part of the rules. They do not divide records.
    fn personalise(config: Self::Config, _settings: &Settings) -> Self::Config {
        config
    }

    /// The time left, if it is limited.
    fn clock(&self) -> Option<Ticks> {
        None
    }

    /// The time that counts, where that is not all the time since the start.
    fn time_played(&self) -> Option<Ticks> {
        None
    }

    fn stars_earned(&self) -> Stars {
        Stars::None
    }

    /// The action that lets go of all keys, if any is down.
    fn release_keys(&self) -> Option<Self::Action> {
        None
    }

    /// How long a resumed game waits for the player to find their place.
    fn lead_in(&self) -> Duration {
        Duration::ZERO
    }

    /// The moves that a won game had to spare, which tells a level's designer how tight it is.
    fn moves_to_spare(&self) -> Option<u16> {
        None
    }
}

/// What is said of a game as a whole.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    title: Phrase,
    blurb: Phrase,
    scope: Scope,
    hides_when_paused: bool,
    /// So many losses on a level open the next one too.
    losses_to_pass: Option<u32>,
    guide: &'static [(Phrase, Phrase, Option<Lesson>)],
}

#[derive(Clone, Copy, Debug)]
pub struct ModeInfo {
    pub name: &'static str,
    pub title: Phrase,
    pub blurb: Phrase,
    pub goal: Goal,
    pub allows_undo: bool,
    /// Whether the restart key skips the question.
    pub restarts_at_once: bool,
    /// Where `sim` stops a bot by default. Only modes with no end set it lower.
    pub max_steps: u64,
}

/// What a mode is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To clear or fill the board, or to last.
    Survive,
    /// The most points within a limit.
    Score,
    Race,
    Campaign,
    /// Nothing ends it but the player.
    Endless,
}

impl ModeInfo {
    const fn new(name: &'static str, title: Phrase, blurb: Phrase, goal: Goal) -> Self {
        let max_steps = limits::ACTIONS as u64;
        Self { name, title, blurb, goal, allows_undo: false, restarts_at_once: false, max_steps }
    }

    pub fn ranking(self) -> Ranking {
        if self.goal == Goal::Race { Ranking::Time } else { Ranking::Score }
    }
}

/// One choice in the menu before a game, such as the size of the board.
#[derive(Debug)]
pub struct Knob<Config> {
    /// Its name in the records file.
    key: &'static str,
    /// The name of the config's value in the records file.
    value: fn(&Config) -> String,
    /// The config with each value in turn.
    variants: fn(&Config) -> Vec<Config>,
}

impl GameId {
    fn card(self) -> Card {
        with_game!(self, G => G::CARD)
    }

    pub fn title(self) -> Phrase {
        self.card().title
    }

    pub(crate) fn blurb(self) -> Phrase {
        self.card().blurb
    }

    pub(crate) fn scope(self) -> Scope {
        self.card().scope
    }

    pub(crate) fn hides_when_paused(self) -> bool {
        self.card().hides_when_paused
    }

    pub(crate) fn guide(self) -> &'static [(Phrase, Phrase, Option<Lesson>)] {
        self.card().guide
    }

    pub fn modes(self) -> &'static [ModeInfo] {
        with_game!(self, G => G::MODES)
    }

    pub(crate) fn mode(self, name: &str) -> Option<ModeInfo> {
        self.modes().iter().copied().find(|mode| mode.name == name)
    }

    /// Each mode, as the menu first offers it.
    pub fn presets(self) -> Vec<Rc<dyn Setup>> {
        self.modes().iter().filter_map(|mode| self.preset(mode.name).ok()).collect()
    }

    /// The mode of that name. A campaign starts at its first level.
    pub fn preset(self, mode: &str) -> Result<Rc<dyn Setup>, UnknownName> {
        with_game!(self, G => Ok(Rc::new(Prepared::<G>::of_mode(mode)?)))
    }

    pub fn levels(self) -> Vec<LevelNumber> {
        with_game!(self, G => G::CAMPAIGN.numbers().collect())
    }

    pub fn level(self, level: LevelNumber) -> Option<Rc<dyn Setup>> {
        with_game!(self, G => Some(Rc::new(Prepared::<G>::new(G::CAMPAIGN.config(level)?))))
    }

    /// The text of a built-in level's file.
    pub fn level_file(self, level: LevelNumber) -> Option<&'static str> {
        with_game!(self, G => G::CAMPAIGN.file(level))
    }

    /// The level in somebody's file.
    pub fn read_level(self, toml: &str) -> Result<Rc<dyn Setup>, LevelError> {
        with_game!(self, G => Ok(Rc::new(Prepared::<G>::of_file(level::parse::<G>(toml)?))))
    }

    /// Whether the menus let the player start a level.
    pub(crate) fn is_open(self, level: LevelNumber, records: &Records) -> bool {
        let is_won = |level| records.progress(level).stars != Stars::None;
        let is_passed = |level| {
            let losses = records.progress(level).losses;
            is_won(level) || self.card().losses_to_pass.is_some_and(|enough| losses >= enough)
        };
        is_won(level) || level.previous().is_none_or(is_passed)
    }

    pub(crate) fn example(self, topic: Phrase) -> Option<Box<dyn Playing>> {
        with_game!(self, G => Some(Box::new(Live::new(G::example(topic)?))))
    }

    /// A bot's game for the menus, some way in, so that even a still picture shows play.
    pub(crate) fn demo(self, seed: u64) -> Option<Box<dyn Playing>> {
        with_game!(self, G => Prepared::<G>::new(G::showpiece()).in_full_swing(seed))
    }
}
