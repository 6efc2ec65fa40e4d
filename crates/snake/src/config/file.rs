//! A config as people write it: a key that is left out keeps the value of the mode's preset.

use alloc::string::String;

use grid_core::{LevelName, LevelNumber, Millis, RulesVersion, Size};

use super::{Config, Mode, TailRule, Target};
use crate::{BonusRule, Wrap};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a snake config")]
pub(super) struct ConfigFile {
    #[serde(default)]
    rules: RulesVersion,
    mode: Option<Mode>,
    level: Option<LevelNumber>,
    name: Option<LevelName>,
    size: Option<Size>,
    wrap: Option<Wrap>,
    move_ms: Option<Millis>,
    length: Option<u16>,
    growth: Option<u16>,
    foods: Option<u16>,
    tail: Option<TailRule>,
    target: Option<Target>,
    par: Option<u32>,
    grid: Option<String>,
    bonus: Option<BonusRule>,
}

impl From<ConfigFile> for Config {
    fn from(file: ConfigFile) -> Self {
        let preset = Self::new(file.mode.unwrap_or(Mode::Campaign));
        let config = Self {
            rules: file.rules,
            mode: preset.mode,
            level: file.level,
            name: file.name,
            size: file.size,
            wrap: file.wrap.unwrap_or(preset.wrap),
            move_time: file.move_ms.unwrap_or(preset.move_time),
            length: file.length.unwrap_or(preset.length),
            growth: file.growth.unwrap_or(preset.growth),
            foods: file.foods.unwrap_or(preset.foods),
            tail: file.tail.unwrap_or(preset.tail),
            target: file.target.or(preset.target),
            par: file.par,
            grid: file.grid,
            bonus: file.bonus,
        };
        if file.target == Some(Target::Lifted) { config.without_target() } else { config }
    }
}
