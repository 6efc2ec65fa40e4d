//! The modes as the menus offer them, and the options of each.

use grid_core::{Named, Size};
use tetris::{Board, Config, Mode};

use crate::{
    game_kit::{MenuOption, ModeInfo, ModeKind},
    text::Phrase as P,
};

pub(super) const MODES: &[ModeInfo] = &[
    ModeInfo {
        max_steps: ENDLESS_STEPS,
        ..ModeInfo::new("classic", P::Classic, P::BlocksClassic, ModeKind::Survive)
    },
    run("marathon", P::Marathon, P::BlocksMarathon, ModeKind::Clear),
    run("sprint", P::Sprint, P::BlocksSprint, ModeKind::Race),
    run("ultra", P::Ultra, P::BlocksUltra, ModeKind::Score),
    run("dig", P::Dig, P::BlocksDig, ModeKind::Race),
    ModeInfo {
        allows_undo: true,
        has_piece_hint: true,
        max_steps: ENDLESS_STEPS,
        ..ModeInfo::new("zen", P::Zen, P::BlocksZen, ModeKind::Endless)
    },
    steady_sprint("sprint-20", P::Sprint20, P::BlocksSprint20),
    steady_sprint("sprint-40", P::Sprint40, P::BlocksSprint40),
    steady_sprint("sprint-100", P::Sprint100, P::BlocksSprint100),
    training("puzzle", P::Puzzles, P::BlocksPuzzles, ModeKind::Campaign),
    ModeInfo {
        max_steps: ENDLESS_STEPS,
        ..training("finesse", P::Finesse, P::BlocksFinesse, ModeKind::Endless)
    },
];

/// A good bot never loses these modes.
const ENDLESS_STEPS: u64 = 10_000;

const SIZE_OPTIONS: &[MenuOption<Config>] = &[
    MenuOption {
        key: "width",
        value: |config| well(config).width.to_string(),
        variants: |config| {
            let widths = Board::MIN_SIZE.width..=Board::MAX_SIZE.width;
            widths.map(|width| resized(config, Size { width, ..well(config) })).collect()
        },
        implied: None,
    },
    MenuOption {
        key: "height",
        value: |config| well(config).height.to_string(),
        variants: |config| {
            let heights = Board::MIN_SIZE.height..=Board::MAX_SIZE.height;
            heights.map(|height| resized(config, Size { height, ..well(config) })).collect()
        },
        implied: None,
    },
];

const LEVEL_OPTIONS: &[MenuOption<Config>] = &[MenuOption {
    key: "start-level",
    value: |config| config.start_level().to_string(),
    variants: |config| {
        Config::START_LEVELS.map(|level| config.clone().with_start_level(level)).collect()
    },
    implied: None,
}];

const SPRINTS: [Mode; 4] = [Mode::Sprint, Mode::Sprint20, Mode::Sprint40, Mode::Sprint100];

const SPRINT_OPTIONS: &[MenuOption<Config>] = &[MenuOption {
    key: "race",
    value: |config| config.mode().name().into(),
    variants: |_| SPRINTS.map(Config::new).into(),
    implied: None,
}];

pub(super) fn options(mode: Mode) -> &'static [MenuOption<Config>] {
    match mode {
        Mode::Classic | Mode::Zen => SIZE_OPTIONS,
        Mode::Marathon => LEVEL_OPTIONS,
        _ if is_sprint(mode) => SPRINT_OPTIONS,
        _ => &[],
    }
}

pub(super) fn is_sprint(mode: Mode) -> bool {
    SPRINTS.contains(&mode)
}

fn well(config: &Config) -> Size {
    config.size().unwrap_or(Config::DEFAULT_SIZE)
}

/// The usual well stays the preset itself, so that it has one table of records however it is reached.
fn resized(config: &Config, size: Size) -> Config {
    let preset = Config::new(config.mode());
    if size == Config::DEFAULT_SIZE { preset } else { preset.with_size(size) }
}

/// A run that is soon over, and often begun again.
const fn run(name: &'static str, title: P, blurb: P, kind: ModeKind) -> ModeInfo {
    ModeInfo { restarts_at_once: true, ..ModeInfo::new(name, title, blurb, kind) }
}

const fn training(name: &'static str, title: P, blurb: P, kind: ModeKind) -> ModeInfo {
    ModeInfo { allows_undo: true, is_training: true, ..run(name, title, blurb, kind) }
}

const fn steady_sprint(name: &'static str, title: P, blurb: P) -> ModeInfo {
    ModeInfo { card: "sprint", ..run(name, title, blurb, ModeKind::Race) }
}
