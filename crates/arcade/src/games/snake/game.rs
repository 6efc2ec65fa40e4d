use std::time::Duration;

use grid_core::{Game, Named, Session, Size, Stars, Ticks, level::Campaign};
use snake::{BestBot, Config, Mode, Snake, Speed};

use super::{guide, presenter::SnakePresenter, skin};
use crate::{
    game_id::GameId,
    game_kit::{ArcadeGame, Chapter, GameInfo, LEAD_IN, MenuOption, ModeInfo, ModeKind},
    input::Scope,
    palette::Rgb,
    settings::Setting,
    text::Phrase as P,
};

const SPEED_OPTIONS: &[MenuOption<Config>] = &[MenuOption {
    key: "speed",
    value: |config| config.speed().map(Speed::name).unwrap_or_default().into(),
    variants: |config| Speed::ALL.iter().map(|&speed| with_speed(config.mode(), speed)).collect(),
}];

/// The usual speed stays the preset itself, so that it has one table of records however it is reached.
fn with_speed(mode: Mode, speed: Speed) -> Config {
    let preset = Config::new(mode);
    if preset.speed() == Some(speed) { preset } else { preset.with_speed(speed) }
}

impl ArcadeGame for Snake {
    const ID: GameId = GameId::Snake;
    const INFO: GameInfo = GameInfo {
        title: P::Snake,
        blurb: P::SnakeBlurb,
        accent: Rgb::hex(0x7ee081),
        scope: Scope::Board,
        hides_when_paused: false,
        losses_to_pass: None,
        guide: guide::TOPICS,
        chapters: &[
            Chapter { title: P::SnakeChapter1, first_level: 1 },
            Chapter { title: P::SnakeChapter2, first_level: 5 },
            Chapter { title: P::SnakeChapter3, first_level: 9 },
        ],
    };
    const MODES: &[ModeInfo] = &[
        ModeInfo::new("classic", P::Classic, P::SnakeClassic, ModeKind::Survive),
        ModeInfo::new("wrap", P::Wrap, P::SnakeWrap, ModeKind::Survive),
        ModeInfo::new("campaign", P::Campaign, P::SnakeCampaign, ModeKind::Campaign),
        ModeInfo::new("strict", P::Strict, P::SnakeStrict, ModeKind::Survive),
    ];
    const CAMPAIGN: Campaign<Self> = snake::CAMPAIGN;
    const DEMO_STEPS: u64 = 70;

    type Mode = Mode;
    type Presenter = SnakePresenter;
    type BestBot = BestBot;

    fn preset(mode: Mode) -> Config {
        Config::new(mode)
    }

    fn best_bot(seed: u64) -> BestBot {
        BestBot::new(seed)
    }

    fn drawing(&self) -> String {
        self.to_string()
    }

    fn demo() -> Config {
        Config::new(Mode::Classic).with_size(Size::new(10, 12)).with_length(6)
    }

    fn example(topic: P) -> Option<Session<Self>> {
        guide::example(topic)
    }

    fn options(config: &Config) -> &'static [MenuOption<Config>] {
        if matches!(config.mode(), Mode::Classic | Mode::Wrap) { SPEED_OPTIONS } else { &[] }
    }

    fn settings() -> Vec<Setting> {
        skin::settings()
    }

    fn unnumbered(config: Config) -> Config {
        config.with_level(None)
    }

    /// The wait for the first key is not play.
    fn time_played(&self) -> Option<Ticks> {
        let millis = self.steps() * u64::from(self.config().move_time().0);
        Some(Ticks((millis * u64::from(Ticks::PER_SECOND) / 1000).try_into().ok()?))
    }

    fn stars_earned(&self) -> Stars {
        self.stars()
    }

    fn lead_in(&self) -> Duration {
        if self.has_started() { LEAD_IN } else { Duration::ZERO }
    }
}
