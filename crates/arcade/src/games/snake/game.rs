use std::time::Duration;

use grid_core::{Game, Recorded, Size, Stars, Ticks, level::Campaign};
use snake::{BestBot, Config, Mode, Snake};

use super::{guide, lesson, options, pictures, presenter::SnakePresenter, skin};
use crate::{
    game_id::GameId,
    game_kit::{
        ArcadeGame, Chapter, Example, GameInfo, LEAD_IN, Lesson, MenuOption, ModeInfo, ModeKind,
        Outline, Poster,
    },
    input::Scope,
    palette::Rgb,
    settings::Setting,
    text::Phrase as P,
};

impl ArcadeGame for Snake {
    const ID: GameId = GameId::Snake;
    const INFO: GameInfo = GameInfo {
        title: P::Snake,
        blurb: P::SnakeBlurb,
        accent: Rgb::hex(0x7ee081),
        first_mode: "campaign",
        scope: Scope::Board,
        hides_when_paused: false,
        losses_to_pass: None,
        guide: guide::TOPICS,
        ideas: guide::IDEAS,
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
    const POSTERS: &[Poster] = pictures::POSTERS;
    const DEMO_STEPS: u64 = 70;

    type Mode = Mode;
    type Presenter = SnakePresenter;
    type BestBot = BestBot;

    fn preset(mode: Mode) -> Config {
        Config::new(mode)
    }

    fn first_choice(mode: Mode) -> Config {
        options::first_choice(mode)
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

    fn outline(config: &Config) -> Option<Outline> {
        pictures::outline(config)
    }

    fn example(topic: P) -> Option<Example<Self>> {
        guide::example(topic)
    }

    fn suits_lesson(&self) -> bool {
        lesson::has_apple_ahead(self)
    }

    fn lesson(&self, _: &SnakePresenter, _: &[Recorded<Self::Action>]) -> Option<Lesson> {
        lesson::first_turn(self)
    }

    fn options(config: &Config) -> &'static [MenuOption<Config>] {
        options::of(config.mode())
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
