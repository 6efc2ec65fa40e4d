use std::sync::Arc;

use grid_core::{Checksum, Rng, level::LevelError};

use super::{blocks, kind::Kind, onet, snake, sushi};
use crate::{
    day::Day,
    game_id::GameId,
    play::{self, BotKind, Playing, Setup},
    store::Ranking,
    text::{Language, Phrase},
};

/// A challenge's level is named by this and its day, which is how a stored game is known for one.
const NAME: &str = "Daily ";

/// One game's challenge on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub game: GameId,
    pub day: Day,
}

impl Challenge {
    /// The challenge that has this very level and seed, however the player came by them.
    pub fn of(setup: &dyn Setup, seed: u64) -> Option<Self> {
        let is_same = |own: Arc<dyn Setup>| own.category() == setup.category();
        Self::named_by(setup).filter(|it| it.seed() == seed && it.setup().is_ok_and(is_same))
    }

    pub fn seed(self) -> u64 {
        self.seed_and_rng().0
    }

    /// The text of its level file.
    pub fn file(self) -> String {
        let keys = (self.kind().write)(&mut self.seed_and_rng().1);
        format!("name = '{NAME}{}'\nrules = 1\n{keys}", self.day)
    }

    pub fn setup(self) -> Result<Arc<dyn Setup>, LevelError> {
        self.game.read_level(&self.file())
    }

    /// The name of its kind, which comes back every week.
    pub fn title(self) -> Phrase {
        self.kind().title
    }

    pub(super) fn ranking(self) -> Ranking {
        self.kind().ranking
    }

    /// Its level a few moves in, on another deal so that nothing is given away.
    pub(crate) fn picture(self) -> Option<Box<dyn Playing>> {
        let steps = match self.game {
            GameId::Onet | GameId::Match3 => 1,
            GameId::Tetris => 8,
            GameId::Snake => 80,
        };
        let game =
            self.setup().ok()?.simulator().play(self.seed() + 1, BotKind::Best, steps).ok()?;
        play::resume(&(game.replay)().ok()?).ok()
    }

    fn named_by(setup: &dyn Setup) -> Option<Self> {
        let day = setup.level_name(Language::English)?.strip_prefix(NAME)?.parse().ok()?;
        Some(Self { game: setup.game(), day })
    }

    fn kind(self) -> Kind {
        let week = match self.game {
            GameId::Onet => &onet::WEEK,
            GameId::Tetris => &blocks::WEEK,
            GameId::Match3 => &sushi::WEEK,
            GameId::Snake => &snake::WEEK,
        };
        week[self.day.weekday()]
    }

    /// The seed of the deal, and the random numbers that draw the level.
    fn seed_and_rng(self) -> (u64, Rng) {
        let key = format!("{} {}", self.game, self.day);
        let mut rng = Rng::new(Checksum::new().bytes(key.as_bytes()).finish());
        (rng.below(1_000_000_000).into(), rng)
    }
}

/// A setup's own title, or for a challenge its day and kind in the player's language.
pub(crate) fn title_of(setup: &dyn Setup, language: Language) -> String {
    let Some(challenge) = Challenge::named_by(setup) else { return setup.title(language) };
    let (day, kind) = (challenge.day.short(language), language.say(challenge.title()));
    language.fill(Phrase::DailyTitle, &[("day", day.into()), ("kind", kind.into())])
}
