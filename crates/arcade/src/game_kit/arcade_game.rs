use std::{error::Error, time::Duration};

use grid_core::{Bot, ConfigFault, Game, Named, Playback, Recorded, Stars, Ticks, level::Campaign};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    example::Example,
    hud::URGENT,
    info::{GameInfo, MenuOption, MenuRule, ModeInfo},
    lesson::Lesson,
    pictures::{Outline, Poster},
    presenter::Presenter,
    review::Reviewer,
};
use crate::{
    game_id::GameId,
    settings::{Setting, Settings, SettingsPage},
    text::Phrase,
};

/// Time enough to find one's place in a game that moves by itself.
pub(crate) const LEAD_IN: Duration = Duration::from_millis(1500);

/// A game's `ConfigError` or `Illegal`.
pub type StartError = Box<dyn Error + Send + Sync>;

/// What the arcade needs to know of a game, beyond its rules.
pub trait ArcadeGame:
    Game<
        Config: Serialize + DeserializeOwned,
        Action: Serialize + DeserializeOwned,
        ConfigError: ConfigFault,
    >
{
    const ID: GameId;
    const INFO: GameInfo;
    /// In the order of the menu, `classic` first.
    const MODES: &'static [ModeInfo];
    const CAMPAIGN: Campaign<Self> = Campaign::new(&[]);
    const POSTERS: &[Poster];
    const MENU_RULE: Option<MenuRule<Self::Config>> = None;
    /// How many steps the bot has made when the menus first show the [`demo`](Self::demo).
    const DEMO_STEPS: u64 = 0;

    type Mode: Named;
    type Presenter: Presenter<Self>;
    type BestBot: Bot<Self> + Send;

    fn preset(mode: Self::Mode) -> Self::Config;
    fn best_bot(seed: u64) -> Self::BestBot;

    /// The options that the menu first shows for a mode.
    fn first_choice(mode: Self::Mode) -> Self::Config {
        Self::preset(mode)
    }

    /// The board as text, for `verify`.
    fn drawing(&self) -> String {
        String::new()
    }

    /// What the bot plays in the menus, resting for `step_cost` after each step.
    fn demo() -> Self::Config {
        Self::Config::default()
    }

    fn outline(_level: &Self::Config) -> Option<Outline> {
        None
    }

    fn example(_topic: Phrase) -> Option<Example<Self>> {
        None
    }

    /// What a newcomer should do now, after all that is `done`. It is `None` past the first move.
    fn lesson(&self, _: &Self::Presenter, _done: &[Recorded<Self::Action>]) -> Option<Lesson> {
        None
    }

    /// Whether this fresh deal makes the first move plain to see.
    fn suits_lesson(&self) -> bool {
        true
    }

    /// Whether the painters draw a topic of the guide in a way of the game's own.
    fn has_diagram(_topic: Phrase) -> bool {
        false
    }

    /// The choices that the menu offers before a game of this config's mode.
    fn options(_config: &Self::Config) -> &'static [MenuOption<Self::Config>] {
        &[]
    }

    /// The game's own lines of `settings.toml`, in the order of the menu.
    fn settings() -> Vec<Setting> {
        Vec::new()
    }

    /// What to play in order to try one of the game's pages of settings, if they are of that sort.
    fn tryout(_page: SettingsPage) -> Option<Self::Config> {
        None
    }

    /// The config with those settings that are part of the rules. They do not divide records.
    fn with_settings(config: Self::Config, _settings: &Settings) -> Self::Config {
        config
    }

    /// The config without its level number. A game with a campaign overrides this, so that a
    /// changed copy of a level does not pass for it.
    fn unnumbered(config: Self::Config) -> Self::Config {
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

    /// How many of the marks have been passed at which a race is timed against the record.
    fn splits_passed(&self) -> usize {
        0
    }

    /// How many faults of technique the player has made. The viewer marks each on its bar.
    fn faults(&self) -> u32 {
        0
    }

    /// For a replay that stands at its start, if a bot can tell where it might have been better.
    fn reviewer(_: &Playback<Self>) -> Option<Box<dyn Reviewer<Self::Presenter>>> {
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

/// Whether a game that still goes on is short of time, or near its end in some way of its own.
pub(crate) fn is_in_danger<G: ArcadeGame>(game: &G, presenter: &G::Presenter) -> bool {
    let is_short_of_time = game.clock().is_some_and(|left| left <= URGENT);
    !game.status().is_over() && (is_short_of_time || presenter.is_in_danger(game))
}
