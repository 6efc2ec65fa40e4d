use grid_core::{Recorded, Size, Stars, Ticks, level::Campaign};
use match3::{BestBot, Config, Match3, Mode};

use super::{diagram::Diagram, guide, hud, lesson, pictures, presenter::SushiPresenter, settings};
use crate::{
    game_id::GameId,
    game_kit::{
        ArcadeGame, Chapter, Example, GameInfo, Lesson, ModeInfo, ModeKind, Outline, Poster,
    },
    input::Scope,
    palette::Rgb,
    settings::Setting,
    text::Phrase as P,
};

impl ArcadeGame for Match3 {
    const ID: GameId = GameId::Match3;
    const INFO: GameInfo = GameInfo {
        title: P::SushiMatch,
        blurb: P::SushiBlurb,
        accent: Rgb::hex(0xff7a9c),
        first_mode: "campaign",
        scope: Scope::Board,
        hides_when_paused: true,
        losses_to_pass: Some(3),
        guide: guide::TOPICS,
        ideas: guide::IDEAS,
        chapters: &[
            Chapter { title: P::SushiChapter1, first_level: 1 },
            Chapter { title: P::SushiChapter2, first_level: 9 },
            Chapter { title: P::SushiChapter3, first_level: 17 },
            Chapter { title: P::SushiChapter4, first_level: 25 },
            Chapter { title: P::SushiChapter5, first_level: 33 },
        ],
    };
    const MODES: &[ModeInfo] = &[
        ModeInfo::new("classic", P::Classic, P::SushiClassic, ModeKind::Score),
        ModeInfo::new("timed", P::Timed, P::SushiTimed, ModeKind::Score),
        ModeInfo {
            allows_undo: true,
            max_steps: 1_000,
            ..ModeInfo::new("zen", P::Zen, P::SushiZen, ModeKind::Endless)
        },
        ModeInfo::new("campaign", P::Campaign, P::SushiCampaign, ModeKind::Campaign),
    ];
    const CAMPAIGN: Campaign<Self> = match3::CAMPAIGN;
    const POSTERS: &[Poster] = pictures::POSTERS;
    const DEMO_STEPS: u64 = 2;

    type Mode = Mode;
    type Presenter = SushiPresenter;
    type BestBot = BestBot;

    fn preset(mode: Mode) -> Config {
        Config::new(mode)
    }

    fn best_bot(seed: u64) -> BestBot {
        BestBot::new(seed)
    }

    fn drawing(&self) -> String {
        self.view().to_string()
    }

    fn demo() -> Config {
        Config::new(Mode::Zen).with_size(Size::new(5, 6)).with_kinds(5)
    }

    fn outline(config: &Config) -> Option<Outline> {
        pictures::outline(config)
    }

    fn example(topic: P) -> Option<Example<Self>> {
        guide::example(topic)
    }

    fn suits_lesson(&self) -> bool {
        lesson::first_swap(self, &[]).is_some()
    }

    fn lesson(&self, _: &SushiPresenter, done: &[Recorded<Self::Action>]) -> Option<Lesson> {
        lesson::first_swap(self, done)
    }

    fn has_diagram(topic: P) -> bool {
        Diagram::of(topic).is_some()
    }

    fn settings() -> Vec<Setting> {
        settings::list()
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

    fn moves_to_spare(&self) -> Option<u16> {
        hud::moves_to_spare(self)
    }
}
