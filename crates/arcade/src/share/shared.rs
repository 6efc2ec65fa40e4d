//! What a code stands for, and its file.

use std::sync::Arc;

use grid_core::{Replay, ReplayError, ReplayHeader};

use crate::{
    play::{self, Setup},
    text::Language,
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
        let json = with_game!(setup.game(), G => Replay::<G>::from_json(json)?.to_json());
        Ok(Self::Replay { setup, json: json.into() })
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
        let (stem, game) = (self.file_stem(), self.setup().game());
        match self {
            Self::Deal { .. } => None,
            Self::Level(setup) => {
                Some((format!("{stem}.{game}.toml"), toml::to_string(&setup.config()).ok()?))
            }
            Self::Replay { json, .. } => {
                Some((format!("{game}-{stem}-{}.json", self.header()?.seed), json.to_string()))
            }
        }
    }

    /// The level's name or the mode. It keeps only letters and digits, so it is never a path.
    pub(crate) fn file_stem(&self) -> String {
        let name = self.setup().level_name(Language::English).unwrap_or_default().to_lowercase();
        let words: Vec<_> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        if words.is_empty() { self.setup().mode().name.into() } else { words.join("-") }
    }
}
