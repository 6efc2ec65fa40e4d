use grid_core::{Game, Size, Stars, Status, Ticks, level::Campaign};
use match3::{BestBot, Config, Limit, Match3, Mode};

use super::{Card, Entry, GameId, Goal, ModeInfo};
use crate::{
    input::Scope,
    table::{Lesson, Match3Table},
    text::Phrase as P,
};

impl Entry for Match3 {
    const ID: GameId = GameId::Match3;
    const CARD: Card = Card {
        title: P::SushiMatch,
        blurb: P::SushiBlurb,
        scope: Scope::Board,
        hides_when_paused: true,
        losses_to_pass: Some(3),
        guide: &[
            (P::Striped, P::StripedText, Some(Lesson::Striped)),
            (P::Wrapped, P::WrappedText, Some(Lesson::Wrapped)),
            (P::ColourBomb, P::ColourBombText, Some(Lesson::Bomb)),
            (P::GuideCombos, P::GuideCombosText, Some(Lesson::Combo)),
            (P::Jelly, P::JellyText, Some(Lesson::Jelly)),
            (P::Crate, P::CrateText, Some(Lesson::Crate)),
            (P::Lock, P::LockText, Some(Lesson::Lock)),
            (P::Ingredients, P::IngredientsText, Some(Lesson::Ingredient)),
        ],
    };
    const MODES: &[ModeInfo] = &[
        ModeInfo::new("classic", P::Classic, P::SushiClassic, Goal::Score),
        ModeInfo::new("timed", P::Timed, P::SushiTimed, Goal::Score),
        ModeInfo {
            allows_undo: true,
            max_steps: 1_000,
            ..ModeInfo::new("zen", P::Zen, P::SushiZen, Goal::Endless)
        },
        ModeInfo::new("campaign", P::Campaign, P::SushiCampaign, Goal::Campaign),
    ];
    const CAMPAIGN: Campaign<Self> = match3::CAMPAIGN;
    const SHOWPIECE_STEPS: u64 = 2;

    type Mode = Mode;
    type Table = Match3Table;
    type BestBot = BestBot;

    fn preset(mode: Mode) -> Config {
        Config::new(mode)
    }

    fn best_bot(seed: u64) -> BestBot {
        BestBot::new(seed)
    }

    fn showpiece() -> Config {
        Config::new(Mode::Zen).with_size(Size::new(5, 6)).with_kinds(5)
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
        let config = self.config();
        let counts = matches!(config.limit(), Some(Limit::Moves(_))) && !config.goals().is_empty();
        (counts && self.status() == Status::Won).then(|| self.spare_moves())
    }
}
