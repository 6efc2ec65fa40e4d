use grid_core::{ReplayError, ReplayHeader};

use crate::{game_id::GameId, settings::Setting, store::records::Ranking};

/// What an export or an import must know of the games, which the store itself does not.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub settings: &'static [Setting],
    /// How a game's mode is ranked, given its name.
    pub ranking: fn(GameId, &str) -> Ranking,
    /// Plays a replay or a suspended game through.
    pub verify: fn(&str) -> Result<ReplayHeader, ReplayError>,
}
