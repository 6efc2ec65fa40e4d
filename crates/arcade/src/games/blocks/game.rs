use std::time::Duration;

use grid_core::{Named, Recorded, Size, Ticks};
use tetris::{Action, BestBot, Board, Config, Key, Mode, Tetris};

use super::{guide, lesson, pictures, presenter::BlocksPresenter, settings};
use crate::{
    game_id::GameId,
    game_kit::{
        ArcadeGame, Example, GameInfo, LEAD_IN, Lesson, MenuOption, ModeInfo, ModeKind, Poster,
    },
    input::Scope,
    palette::Rgb,
    settings::{Setting, Settings},
    text::Phrase as P,
};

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

impl ArcadeGame for Tetris {
    const ID: GameId = GameId::Tetris;
    const INFO: GameInfo = GameInfo {
        title: P::Blocks,
        blurb: P::BlocksBlurb,
        accent: Rgb::hex(0x5ccfe6),
        first_mode: "marathon",
        scope: Scope::Piece,
        hides_when_paused: false,
        losses_to_pass: None,
        guide: guide::TOPICS,
        ideas: &[],
        chapters: &[],
    };
    const MODES: &[ModeInfo] = &[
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
            max_steps: ENDLESS_STEPS,
            ..ModeInfo::new("zen", P::Zen, P::BlocksZen, ModeKind::Endless)
        },
    ];
    const POSTERS: &[Poster] = pictures::POSTERS;
    const DEMO_STEPS: u64 = 1;

    type Mode = Mode;
    type Presenter = BlocksPresenter;
    type BestBot = BestBot;

    fn preset(mode: Mode) -> Config {
        Config::new(mode)
    }

    fn best_bot(seed: u64) -> BestBot {
        BestBot::new(seed)
    }

    fn drawing(&self) -> String {
        self.board().to_string()
    }

    fn demo() -> Config {
        let stack = "I.......OO\nIL....T.OO\nILZZ.TTTJJ\nILLZZ.SSJ.\nOOJJJSS.JI\nOO.IJLLLTI";
        Config::new(Mode::Zen)
            .with_board(&stack.parse().unwrap_or_default())
            .with_size(Size::new(10, 13))
    }

    fn example(topic: P) -> Option<Example<Self>> {
        guide::example(topic)
    }

    fn suits_lesson(&self) -> bool {
        lesson::opens_with_turnable_piece(self)
    }

    fn lesson(&self, _: &BlocksPresenter, done: &[Recorded<Self::Action>]) -> Option<Lesson> {
        lesson::first_piece(self, done)
    }

    fn options(config: &Config) -> &'static [MenuOption<Config>] {
        match config.mode() {
            Mode::Classic | Mode::Zen => SIZE_OPTIONS,
            Mode::Marathon => LEVEL_OPTIONS,
            _ => &[],
        }
    }

    fn settings() -> Vec<Setting> {
        settings::list()
    }

    fn with_settings(config: Config, chosen: &Settings) -> Config {
        config.with_handling(settings::handling(chosen))
    }

    fn clock(&self) -> Option<Ticks> {
        self.time_left()
    }

    fn time_played(&self) -> Option<Ticks> {
        Some(Tetris::time_played(self))
    }

    fn splits_passed(&self) -> usize {
        const ROWS: u32 = 10;
        if self.config().mode() == Mode::Sprint { (self.rows_cleared() / ROWS) as usize } else { 0 }
    }

    fn lead_in(&self) -> Duration {
        let is_calm = self.countdown_left().is_some() || self.config().mode() == Mode::Zen;
        if is_calm { Duration::ZERO } else { LEAD_IN }
    }

    fn release_keys(&self) -> Option<Action> {
        Key::ALL.iter().any(|&key| self.is_held(key)).then_some(Action::ReleaseAll)
    }
}
