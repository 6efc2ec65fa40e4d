//! Someone to play against.

mod thinker;

use grid_core::{Bot, Game, Ticks, matches::Skill};
pub(crate) use thinker::{Thinker, Trial};

use crate::{Action, Match3, bot::appraise};

/// A player of some [`Skill`], for a [race](grid_core::matches::RaceBot). Ask it once in every
/// tick: it keeps its own pace.
///
/// It plays for the level's goals, and never sees the real refills. `easy`, `normal` and `hard`
/// overlook swaps and misjudge cascades, each less than the one before.
#[derive(Clone, Debug)]
pub struct Opponent(Thinker);

impl Opponent {
    /// An opponent whose choices follow from `seed`. They are unrelated to a game with that seed.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self(Thinker::new(skill, seed))
    }
}

impl Bot<Match3> for Opponent {
    fn choose(&mut self, game: &Match3) -> Option<Action> {
        self.0.think(game, Ticks(u32::MAX), |swap, seed| {
            let mut trial = game.clone();
            trial.reseed(seed);
            trial.apply(swap, &mut ()).ok()?;
            Some(Trial { value: appraise(&trial), tiles_cleared: trial.tiles_cleared() })
        })
    }
}
