//! What a code stands for, and its file.

use std::sync::Arc;

use grid_core::{ReplayError, ReplayHeader, level};

use crate::{
    my_levels,
    play::{self, CUSTOM, MatchSetup, Setup},
    text::Phrase,
    with_game,
};

/// A deal, a level or a replay, to pass on to somebody.
#[derive(Clone, Debug)]
pub enum Shared {
    Deal {
        setup: Arc<dyn Setup>,
        seed: u64,
    },
    Level(Arc<dyn Setup>),
    /// `json` is its file. It has been read, but not played through.
    Replay {
        setup: Arc<dyn Setup>,
        json: Arc<str>,
    },
}

impl Shared {
    /// The replay in a file's text, however that was saved.
    pub fn of_replay(json: &str) -> Result<Self, ReplayError> {
        let setup = play::setup_of(json)?;
        Ok(Self::Replay { setup, json: play::rewritten(json)?.into() })
    }

    pub fn setup(&self) -> &Arc<dyn Setup> {
        let (Self::Deal { setup, .. } | Self::Level(setup) | Self::Replay { setup, .. }) = self;
        setup
    }

    /// Only a deal has one.
    pub fn seed(&self) -> Option<u64> {
        if let Self::Deal { seed, .. } = self { Some(*seed) } else { None }
    }

    /// Only a replay has one.
    pub fn header(&self) -> Option<ReplayHeader> {
        let Self::Replay { json, .. } = self else { return None };
        ReplayHeader::from_json(json).ok()
    }

    /// The name and the text of its file. A deal has none.
    pub fn file(&self) -> Option<(String, String)> {
        match self {
            Self::Deal { .. } => None,
            Self::Level(setup) => {
                let (game, config) = (setup.game(), setup.config().to_string());
                let text = with_game!(game, G => level::to_text::<G>(&serde_json::from_str(&config).ok()?).ok()?);
                Some((my_levels::file_name(game, &text), text))
            }
            Self::Replay { json, .. } => Some((self.file_stem() + ".json", json.to_string())),
        }
    }

    /// The game, the mode, and any level and seed, to name a file by.
    pub(crate) fn file_stem(&self) -> String {
        let seed = self.header().map(|header| format!("-seed-{}", header.seed)).unwrap_or_default();
        let level = self.setup().level().map(|level| format!("-{level}")).unwrap_or_default();
        format!("{}-{}{level}{seed}", self.setup().game(), self.setup().mode().name)
    }

    pub(crate) fn kind(&self) -> Phrase {
        match self {
            Self::Deal { .. } => Phrase::SharedDeal,
            Self::Level(_) => Phrase::SharedLevel,
            Self::Replay { .. } => Phrase::SharedReplay,
        }
    }

    /// Whether it is played on a level, and not in a mode that the menus offer.
    pub(crate) fn has_level(&self) -> bool {
        let setup = self.setup();
        matches!(self, Self::Level(_))
            || (setup.level().is_some() && !self.is_match())
            || setup.category().options.contains_key(CUSTOM)
    }

    pub(crate) fn is_match(&self) -> bool {
        MatchSetup::of(&**self.setup()).is_some()
    }

    /// A replay, then its deal, and then its level if it has one. A match has only its replay.
    pub(crate) fn with_parts(self) -> Vec<Self> {
        if self.is_match() {
            return vec![self];
        }
        let setup = || self.setup().clone();
        let deal = self.header().map(|header| Self::Deal { setup: setup(), seed: header.seed });
        let level = self.has_level().then(|| Self::Level(setup()));
        [Some(self), deal, level].into_iter().flatten().collect()
    }
}
