//! What games and matches have in common: seeds, layouts, advice and replays.

use grid_core::{
    Game, Replay, Rng,
    spaces::{Episode, Layout},
};
use pyo3::PyResult;
use serde::Serialize;

use crate::error::invalid;

grid_core::named_enum! {
    /// A built-in bot that says what it would do in an agent's place.
    pub enum Adviser: "bot" {
        Best = "best",
        Random = "random",
    }
}

/// The seed of the episode after this one. It is Knuth's generator, whose one cycle holds every
/// seed, so that environments with neighbouring seeds never play each other's episodes.
pub fn next_seed(seed: u64) -> u64 {
    seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407)
}

/// One of the legal actions, each equally likely, or 0 if there is none.
pub fn random_action(mask: &[bool], seed: u64) -> usize {
    let legal: Vec<usize> = (0..mask.len()).filter(|&number| mask[number]).collect();
    Rng::new(seed).choose(&legal).copied().unwrap_or(0)
}

/// A seed for a bot's choice that is unrelated to the deal, and differs with each `turn`.
pub fn bot_seed(deal: u64, turn: usize) -> u64 {
    Rng::new(!deal).next_u64().wrapping_add(turn as u64)
}

/// The fields of Python's `Part`: name, shape, start, high and `is_code`.
pub type PartFields = (&'static str, Vec<usize>, usize, u8, bool);

pub fn part_fields(layout: &Layout) -> Vec<PartFields> {
    let parts = layout.parts().iter();
    parts.map(|part| (part.name, part.shape.clone(), part.start, part.high, part.is_code)).collect()
}

pub fn replay_json<G: Game<Config: Serialize, Action: Serialize>>(
    episode: &Episode<G>,
) -> PyResult<String> {
    let replay: Replay<G> = (episode.replay())
        .ok_or_else(|| invalid("nothing was recorded; make the environment with record=True"))?;
    replay.check_limits().map_err(invalid)?;
    Ok(replay.to_json())
}

/// Checks that a pickled episode, played again, came to where it was.
pub fn check_restored(checksum: u64, pickled: u64) -> PyResult<()> {
    if checksum == pickled {
        Ok(())
    } else {
        Err(invalid("the pickle is damaged, or from a release that numbers its actions otherwise"))
    }
}
