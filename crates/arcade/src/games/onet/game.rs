use grid_core::{Named, Recorded, Size, Stars, Ticks, level::Campaign};
use onet_path::{BestBot, Config, Difficulty, Mode, Onet, Shift};

use super::{guide, lesson, pictures, presenter::OnetPresenter};
use crate::{
    game_id::GameId,
    game_kit::{
        ArcadeGame, Chapter, Example, GameInfo, Lesson, MenuOption, MenuRule, ModeInfo, ModeKind,
        Outline, Poster,
    },
    input::Scope,
    palette::Rgb,
    text::Phrase as P,
};

const ZEN_SIZES: [(u16, u16); 7] = [(6, 4), (6, 6), (8, 8), (10, 8), (12, 8), (16, 9), (20, 12)];

const ZEN_OPTIONS: &[MenuOption<Config>] = &[
    MenuOption {
        key: "size",
        value: |config| config.size().map(|size| size.to_string()).unwrap_or_default(),
        variants: |config| ZEN_SIZES.map(|(w, h)| config.clone().with_size(Size::new(w, h))).into(),
        implied: None,
    },
    MenuOption {
        key: "shift",
        value: |config| config.shift().to_string(),
        variants: |config| {
            Shift::ALL.iter().map(|&shift| config.clone().with_shift(shift)).collect()
        },
        implied: None,
    },
    MenuOption {
        key: "difficulty",
        value: |config| config.difficulty().to_string(),
        variants: |config| {
            Difficulty::ALL.iter().map(|&d| config.clone().with_difficulty(d)).collect()
        },
        implied: None,
    },
];

impl ArcadeGame for Onet {
    const ID: GameId = GameId::Onet;
    const INFO: GameInfo = GameInfo {
        title: P::Onet,
        blurb: P::OnetBlurb,
        accent: Rgb::hex(0xffb454),
        first_mode: "campaign",
        scope: Scope::Board,
        hides_when_paused: true,
        losses_to_pass: None,
        guide: guide::TOPICS,
        ideas: guide::IDEAS,
        chapters: &[
            Chapter { title: P::OnetChapter1, first_level: 1 },
            Chapter { title: P::OnetChapter2, first_level: 7 },
            Chapter { title: P::OnetChapter3, first_level: 13 },
            Chapter { title: P::OnetChapter4, first_level: 19 },
        ],
    };
    const MODES: &[ModeInfo] = &[
        ModeInfo::new("classic", P::Classic, P::OnetClassic, ModeKind::Clear),
        ModeInfo::new("marathon", P::Marathon, P::OnetMarathon, ModeKind::Clear),
        ModeInfo::new("campaign", P::Campaign, P::OnetCampaign, ModeKind::Campaign),
        ModeInfo { allows_undo: true, ..ModeInfo::new("zen", P::Zen, P::OnetZen, ModeKind::Clear) },
    ];
    const CAMPAIGN: Campaign<Self> = onet_path::CAMPAIGN;
    const MENU_RULE: Option<MenuRule<Config>> =
        Some(MenuRule { filed_as: ("scoring", "streak"), set: Config::with_streak });
    const POSTERS: &[Poster] = pictures::POSTERS;
    const DEMO_STEPS: u64 = 2;

    type Mode = Mode;
    type Presenter = OnetPresenter;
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
        Config::new(Mode::Zen).with_size(Size::new(5, 6))
    }

    fn outline(config: &Config) -> Option<Outline> {
        pictures::outline(config)
    }

    fn example(topic: P) -> Option<Example<Self>> {
        guide::example(topic)
    }

    fn lesson(&self, presenter: &OnetPresenter, done: &[Recorded<Self::Action>]) -> Option<Lesson> {
        lesson::first_pair(self, presenter, done)
    }

    fn options(config: &Config) -> &'static [MenuOption<Config>] {
        if config.mode() == Mode::Zen { ZEN_OPTIONS } else { &[] }
    }

    fn clock(&self) -> Option<Ticks> {
        self.time_left()
    }

    fn unnumbered(config: Config) -> Config {
        config.with_level(None)
    }

    fn stars_earned(&self) -> Stars {
        self.stars()
    }
}
