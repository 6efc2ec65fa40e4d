//! From a mode, a level and settings to a config, as the command line reads them.

use grid_core::{ConfigFault, Game, GameConfig, LevelNumber, Named, level, level::Campaign, text};
use pyo3::{FromPyObject, PyResult, pybacked::PyBackedBytes};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::error::invalid;

/// A game that has modes and a campaign.
pub trait Presets: Game<Config: Serialize + DeserializeOwned, ConfigError: ConfigFault> {
    type Mode: Named;
    const CAMPAIGN: Campaign<Self>;

    fn preset(mode: Self::Mode) -> Self::Config;
}

macro_rules! presets {
    ($($library:ident::$game:ident),*) => {$(
        impl Presets for $library::$game {
            type Mode = $library::Mode;
            const CAMPAIGN: Campaign<Self> = $library::CAMPAIGN;

            fn preset(mode: Self::Mode) -> Self::Config {
                $library::Config::new(mode)
            }
        }
    )*};
}

presets!(onet_path::Onet, tetris::Tetris, match3::Match3, snake::Snake);

/// A level of the campaign, or a file's name and bytes.
#[derive(FromPyObject)]
pub enum Level {
    File(String, PyBackedBytes),
    Number(u16),
}

impl Level {
    pub fn config<G: Presets>(&self) -> PyResult<G::Config> {
        match self {
            Self::File(name, bytes) => {
                level_file::<G>(bytes).map_err(|cause| invalid(format!("{name}: {cause}")))
            }
            Self::Number(number) => {
                let config = LevelNumber::new(*number).and_then(|level| G::CAMPAIGN.config(level));
                config.ok_or_else(|| {
                    let last = G::CAMPAIGN.numbers().count();
                    invalid(format!("there is no such level; {} has levels 1 to {last}", G::NAME))
                })
            }
        }
    }
}

fn level_file<G: Presets>(bytes: &[u8]) -> Result<G::Config, Box<dyn std::error::Error>> {
    let toml = text::decode(bytes)?;
    // Every key has a default, but a file with nothing in it comes from a failed save.
    if toml.trim().is_empty() {
        return Err("it is empty; write the level's keys in it".into());
    }
    Ok(level::parse::<G>(&toml)?)
}

/// The config of a solo game, as JSON.
pub fn solo<G: Presets>(
    mode: Option<&str>,
    level: Option<&Level>,
    settings: &str,
) -> PyResult<String> {
    let preset = G::preset(G::Mode::from_name(mode.unwrap_or("classic")).map_err(invalid)?);
    let asked = preset.mode_name();
    let config = match level {
        Some(level) => level.config::<G>()?,
        // The campaign's own mode means its first level.
        None => (G::CAMPAIGN.config(LevelNumber::FIRST))
            .filter(|first| first.mode_name() == asked)
            .unwrap_or(preset),
    };
    let actual = config.mode_name();
    if mode.is_some() && asked != actual {
        return Err(invalid(format!(
            "the level's mode is `{actual}`, not `{asked}`; leave out mode"
        )));
    }
    let config = with_settings(config, settings)?;
    let mut keys = to_value(&config)?;
    // A replay must not claim a place in the campaign for a level that was changed.
    if config.level().is_some_and(|level| G::CAMPAIGN.config(level).as_ref() != Some(&config)) {
        keys["level"] = Value::Null;
    }
    Ok(keys.to_string())
}

/// Overwrites keys of a config with those of a JSON object.
pub fn with_settings<C: Serialize + DeserializeOwned>(mut config: C, json: &str) -> PyResult<C> {
    let mut keys = to_value(&config)?;
    // One at a time, since serde does not say which key has a bad value.
    for (key, value) in from_json::<Map<String, Value>>(json)? {
        keys[&key] = value;
        config = C::deserialize(&keys).map_err(|cause| invalid(format!("{key}: {cause}")))?;
    }
    Ok(config)
}

pub fn to_value(config: &impl Serialize) -> PyResult<Value> {
    serde_json::to_value(config).map_err(invalid)
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(invalid)
}
