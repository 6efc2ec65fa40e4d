use std::{collections::BTreeMap, fmt, sync::Arc};

use grid_core::{Checksum, GameConfig, LevelNumber, Named, Session, UnknownName};

use super::{
    live::Live,
    simulator::{GameSimulator, Simulator},
    traits::{Player, Playing, Setup},
};
use crate::{
    game_id::GameId,
    game_kit::{ModeInfo, ModeKind, StartError},
    games::HasScene,
    input::Step,
    settings::Settings,
    store::Category,
    text::{Language, Phrase},
};

/// The option under which records file a config that no menu makes.
pub(crate) const CUSTOM: &str = "custom";

/// The [`Setup`] of one game.
#[derive(Clone)]
pub struct GameSetup<G: HasScene> {
    config: G::Config,
    /// Only if the config is that built-in level: a file cannot unlock one by naming its number.
    level: Option<LevelNumber>,
}

impl<G: HasScene> GameSetup<G> {
    pub fn new(config: G::Config) -> Self {
        let plain = G::with_settings(config.clone(), &Settings::default());
        let plain = Self::with_menu_rule(plain, false);
        let level =
            config.level().filter(|&level| G::CAMPAIGN.config(level).as_ref() == Some(&plain));
        Self { config, level }
    }

    /// A changed copy of a built-in level is not that level, whatever number it still has.
    pub(crate) fn of_file(config: G::Config) -> Self {
        match Self::new(config) {
            Self { config, level: None } => Self { config: G::unnumbered(config), level: None },
            built_in => built_in,
        }
    }

    /// The rules' own preset, as the command line plays it.
    pub(super) fn of_mode(name: &str) -> Result<Self, UnknownName> {
        Ok(Self::new(G::preset(G::Mode::from_name(name)?)).or_first_level())
    }

    pub(super) fn first_choice(name: &str) -> Result<Self, UnknownName> {
        Ok(Self::new(G::first_choice(G::Mode::from_name(name)?)).or_first_level().offered())
    }

    /// As the menus play it.
    pub(super) fn offered(self) -> Self {
        Self { config: Self::with_menu_rule(self.config, true), ..self }
    }

    fn or_first_level(self) -> Self {
        let is_campaign = self.mode().kind == ModeKind::Campaign;
        G::CAMPAIGN.config(LevelNumber::FIRST).filter(|_| is_campaign).map_or(self, Self::new)
    }

    fn with_menu_rule(config: G::Config, is_on: bool) -> G::Config {
        match G::MENU_RULE {
            Some(rule) => (rule.set)(config, is_on),
            None => config,
        }
    }

    /// Goes on with a session from where it stands.
    pub(super) fn play_on(session: Session<G>) -> Box<dyn Playing> {
        let setup = Arc::new(Self::new(session.config().clone()));
        Box::new(Live::new(session, setup))
    }

    /// The options' values, if choosing them is all that it takes to make this config.
    fn menu_options(config: &G::Config) -> Option<BTreeMap<String, String>> {
        let mut rebuilt = G::preset(G::Mode::from_name(config.mode_name()).ok()?);
        let mut values = BTreeMap::new();
        for option in G::options(config) {
            let wanted = (option.value)(config);
            rebuilt =
                (option.variants)(&rebuilt).into_iter().find(|c| (option.value)(c) == wanted)?;
            // An option that chooses among modes says nothing that the mode's name does not.
            if option.implied != Some(&wanted) && wanted != config.mode_name() {
                values.insert(option.key.into(), wanted);
            }
        }
        (rebuilt == *config).then_some(values)
    }
}

impl<G: HasScene> Setup for GameSetup<G> {
    fn game(&self) -> GameId {
        G::ID
    }

    fn mode(&self) -> ModeInfo {
        G::ID.mode(self.config.mode_name()).unwrap_or(G::MODES[0])
    }

    fn level(&self) -> Option<LevelNumber> {
        self.level
    }

    fn title(&self, language: Language) -> String {
        match (self.level, self.level_name(language)) {
            (Some(level), Some(name)) => {
                let number = language.fill(Phrase::LevelNumbered, &[("level", level.get().into())]);
                format!("{number} · {name}")
            }
            (None, Some(name)) => name,
            (None, None) if self.mode().kind == ModeKind::Campaign => {
                language.say(Phrase::CustomLevel).into()
            }
            (_, None) => language.say(self.mode().title).into(),
        }
    }

    fn level_name(&self, language: Language) -> Option<String> {
        let name = self.config.name()?.as_str();
        Some(self.level.and_then(|_| language.level_name(name)).unwrap_or(name).into())
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        G::options(&self.config)
            .iter()
            .map(|option| (option.key, (option.value)(&self.config)))
            .collect()
    }

    fn stepped(&self, option: usize, step: Step) -> Arc<dyn Setup> {
        let Some(option) = G::options(&self.config).get(option) else {
            return Arc::new(self.clone());
        };
        let mut variants = (option.variants)(&self.config);
        let present = (option.value)(&self.config);
        let index =
            variants.iter().position(|config| (option.value)(config) == present).unwrap_or(0);
        Arc::new(Self::new(variants.swap_remove(step.wrapping(index, variants.len()))))
    }

    fn category(&self) -> Category {
        let config = G::with_settings(self.config.clone(), &Settings::default());
        let plain = Self::with_menu_rule(config.clone(), false);
        let chosen =
            if self.level.is_some() { Some(BTreeMap::new()) } else { Self::menu_options(&plain) };
        let options = match chosen {
            Some(mut options) => {
                let rule = G::MENU_RULE.filter(|_| plain != config).map(|rule| rule.filed_as);
                options.extend(rule.map(|(key, value)| (key.into(), value.into())));
                options
            }
            None => {
                let json = serde_json::to_vec(&config).unwrap_or_default();
                [(CUSTOM.into(), format!("{:016x}", Checksum::new().bytes(&json).finish()))].into()
            }
        };
        Category { mode: config.mode_name().into(), level: self.level, options }
    }

    fn config(&self) -> serde_json::Value {
        serde_json::json!(self.config)
    }

    fn suits_lesson(&self, seed: u64) -> bool {
        G::new(&self.config, seed).is_ok_and(|game| game.suits_lesson())
    }

    fn start(
        &self,
        seed: u64,
        player: Player,
        settings: &Settings,
    ) -> Result<Box<dyn Playing>, StartError> {
        let mut session = Session::<G>::new(G::with_settings(self.config.clone(), settings), seed)?;
        if player == Player::Bot {
            session.mark_bot();
        }
        Ok(Self::play_on(session))
    }

    fn simulator(&self) -> Box<dyn Simulator> {
        Box::new(GameSimulator::<G> { config: self.config.clone() })
    }
}

impl<G: HasScene> fmt::Debug for GameSetup<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.config.fmt(f)
    }
}
