//! The choices before a game.

use grid_core::{Named, Size};
use snake::{Config, Mode, Speed};

use crate::game_kit::MenuOption;

const SMALL: Size = Size::new(10, 9);
const USUAL: Size = Size::new(17, 15);
const SIZES: [Size; 5] = [SMALL, Size::new(14, 12), USUAL, Size::new(24, 21), Config::DEFAULT_SIZE];

const SIZE: MenuOption<Config> = MenuOption {
    key: "size",
    value: |config| config.size().unwrap_or(Config::DEFAULT_SIZE).to_string(),
    variants: |config| SIZES.map(|size| resized(config, size)).into(),
    implied: Some("30x30"),
};

const SPEED: MenuOption<Config> = MenuOption {
    key: "speed",
    value: |config| config.speed().map(Speed::name).unwrap_or_default().into(),
    variants: |config| Speed::ALL.iter().map(|&speed| config.clone().with_speed(speed)).collect(),
    implied: None,
};

const APPLES: MenuOption<Config> = MenuOption {
    key: "apples",
    value: |config| config.foods().to_string(),
    variants: |config| [1, 3, 5].map(|apples| config.clone().with_foods(apples)).into(),
    implied: Some("1"),
};

pub(super) fn of(mode: Mode) -> &'static [MenuOption<Config>] {
    match mode {
        Mode::Classic | Mode::Wrap => &[SPEED, SIZE, APPLES],
        Mode::Strict => &[SIZE],
        _ => &[],
    }
}

pub(super) fn first_choice(mode: Mode) -> Config {
    let preset = Config::new(mode);
    match mode {
        Mode::Classic | Mode::Wrap => preset.with_size(USUAL),
        // Its goal is to fill the board.
        Mode::Strict => preset.with_size(SMALL),
        _ => preset,
    }
}

/// The preset's board stays unnamed, so that it has one table of records however it is reached.
fn resized(config: &Config, size: Size) -> Config {
    let others =
        Config::new(config.mode()).with_move_time(config.move_time()).with_foods(config.foods());
    if size == Config::DEFAULT_SIZE { others } else { others.with_size(size) }
}
