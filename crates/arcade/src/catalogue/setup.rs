use std::{collections::BTreeMap, error::Error, fmt, rc::Rc};

use grid_core::{Checksum, GameConfig, LevelNumber, Named, Session, UnknownName};

use super::{Entry, GameId, Goal, ModeInfo, Simulator};
use crate::{
    input::Step,
    settings::Settings,
    stage::{Live, Player, Playing},
    store::Category,
    text::{Language, Phrase},
};

/// The option under which records file a config that no menu makes.
pub(crate) const CUSTOM: &str = "custom";

/// A game's `ConfigError` or `Illegal`.
pub type StartError = Box<dyn Error + Send + Sync>;

/// A config of any game, ready to be played.
pub trait Setup: fmt::Debug {
    fn game(&self) -> GameId;
    fn mode(&self) -> ModeInfo;
    /// The mode, or the level's number and name.
    fn title(&self, language: Language) -> String;
    fn level_name(&self, language: Language) -> Option<String>;
    /// The menu's choices, as keys and values.
    fn knobs(&self) -> Vec<(&'static str, String)>;
    /// This setup with one of its knobs turned.
    fn turned(&self, knob: usize, step: Step) -> Rc<dyn Setup>;
    fn category(&self) -> Category;
    fn start(
        &self,
        seed: u64,
        player: Player,
        settings: &Settings,
    ) -> Result<Box<dyn Playing>, StartError>;
    /// The same setup for games that no window shows.
    fn simulator(&self) -> Box<dyn Simulator>;
}

/// The [`Setup`] of one game.
#[derive(Clone)]
pub struct Prepared<G: Entry> {
    pub(super) config: G::Config,
    /// Only if the config is that built-in level: a file cannot unlock one by naming its number.
    level: Option<LevelNumber>,
}

impl<G: Entry> Prepared<G> {
    pub fn new(config: G::Config) -> Self {
        let level =
            config.level().filter(|&level| G::CAMPAIGN.config(level).as_ref() == Some(&config));
        Self { config, level }
    }

    /// A changed copy of a built-in level is not that level, whatever number it still has.
    pub(super) fn of_file(config: G::Config) -> Self {
        match Self::new(config) {
            Self { config, level: None } => Self { config: G::unnumbered(config), level: None },
            built_in => built_in,
        }
    }

    pub(super) fn of_mode(name: &str) -> Result<Self, UnknownName> {
        let preset = Self::new(G::preset(G::Mode::from_name(name)?));
        let first_level =
            G::CAMPAIGN.config(LevelNumber::FIRST).filter(|_| preset.mode().goal == Goal::Campaign);
        Ok(first_level.map_or(preset, Self::new))
    }

    pub(super) fn in_full_swing(&self, seed: u64) -> Option<Box<dyn Playing>> {
        let mut session = Session::<G>::new(self.config.clone(), seed).ok()?;
        session.play(&mut G::best_bot(seed), G::SHOWPIECE_STEPS).ok()?;
        Some(Box::new(Live::new(session)))
    }

    /// The knobs' values, if turning them is all that it takes to make this config.
    fn menu_options(&self, config: &G::Config) -> Option<BTreeMap<String, String>> {
        let mut rebuilt = G::preset(G::Mode::from_name(config.mode_name()).ok()?);
        for knob in G::knobs(config) {
            let wanted = (knob.value)(config);
            rebuilt = (knob.variants)(&rebuilt).into_iter().find(|c| (knob.value)(c) == wanted)?;
        }
        let options = self.knobs().into_iter().map(|(key, value)| (key.into(), value));
        (rebuilt == *config).then(|| options.collect())
    }
}

impl<G: Entry> Setup for Prepared<G> {
    fn game(&self) -> GameId {
        G::ID
    }

    fn mode(&self) -> ModeInfo {
        G::ID.mode(self.config.mode_name()).unwrap_or(G::MODES[0])
    }

    fn title(&self, language: Language) -> String {
        match (self.level, self.level_name(language)) {
            (Some(level), Some(name)) => {
                format!("{} · {name}", language.fill(Phrase::LevelNumbered, &[&level]))
            }
            (_, name) => name.unwrap_or_else(|| language.say(self.mode().title).into()),
        }
    }

    fn level_name(&self, language: Language) -> Option<String> {
        let name = self.config.name()?.as_str();
        Some(self.level.and_then(|_| language.level_name(name)).unwrap_or(name).into())
    }

    fn knobs(&self) -> Vec<(&'static str, String)> {
        G::knobs(&self.config).iter().map(|knob| (knob.key, (knob.value)(&self.config))).collect()
    }

    fn turned(&self, knob: usize, step: Step) -> Rc<dyn Setup> {
        let Some(knob) = G::knobs(&self.config).get(knob) else { return Rc::new(self.clone()) };
        let mut variants = (knob.variants)(&self.config);
        let present = (knob.value)(&self.config);
        let index = variants.iter().position(|config| (knob.value)(config) == present).unwrap_or(0);
        Rc::new(Self::new(variants.swap_remove(step.wrapping(index, variants.len()))))
    }

    fn category(&self) -> Category {
        let config = G::personalise(self.config.clone(), &Settings::default());
        let options = match self.level {
            Some(_) => BTreeMap::new(),
            None => self.menu_options(&config).unwrap_or_else(|| {
                let json = serde_json::to_vec(&config).unwrap_or_default();
                [(CUSTOM.into(), format!("{:016x}", Checksum::new().bytes(&json).finish()))].into()
            }),
        };
        Category { mode: config.mode_name().into(), level: self.level, options }
    }

    fn start(
        &self,
        seed: u64,
        player: Player,
        settings: &Settings,
    ) -> Result<Box<dyn Playing>, StartError> {
        let mut session = Session::<G>::new(G::personalise(self.config.clone(), settings), seed)?;
        if player == Player::Bot {
            session.mark_bot();
        }
        Ok(Box::new(Live::new(session)))
    }

    fn simulator(&self) -> Box<dyn Simulator> {
        Box::new(self.clone())
    }
}

impl<G: Entry> fmt::Debug for Prepared<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.config.fmt(f)
    }
}
