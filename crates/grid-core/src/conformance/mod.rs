//! The tests that every [`Game`] should pass, whatever its rules.
//!
//! [`Suite::run`] plays random scripts of steps, stray actions and waits, and checks that:
//!
//! - the same inputs give the same states and events, also on a clone;
//! - a refused action changes nothing;
//! - every listed step is accepted;
//! - reseeding changes nothing that the player can see;
//! - a finished game stays finished;
//! - replay, seeking and undo reproduce the checksum;
//! - nothing panics.
//!
//! [`Suite::run_match`] adds the laws of a [`Match`](crate::matches::Match), and [`duel`] measures
//! one bot against another. [`SpaceTwin`] and [`check_seat_space`] test [`spaces`](crate::spaces).

mod duel;
mod laws;
mod match_laws;
mod matches;
mod spaces;

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::fmt;

use proptest::{
    collection::vec,
    prelude::{Strategy, any},
    prop_oneof,
    test_runner::{Config, RngSeed, TestCaseError, TestRunner},
};

use crate::{Game, Rng};
pub use duel::{Duel, duel};
use laws::{Input, Trial};
use matches::MatchOptions;
pub use spaces::{SpaceTwin, check_seat_space};

type StrayAction<G> = fn(&G, &mut Rng) -> <G as Game>::Action;
type Invariant<G> = fn(&G) -> Result<(), String>;

/// The conformance tests for one game. They are seeded, so every run is the same.
pub struct Suite<G: Game> {
    configs: Vec<G::Config>,
    stray_action: Option<StrayAction<G>>,
    invariant: Invariant<G>,
    cases: u32,
    as_match: MatchOptions,
}

/// A law that a game breaks, with the shortest script that was found to show it.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Violation(String);

impl<G: Game> Suite<G> {
    /// The most inputs in one script.
    const SCRIPT_LENGTH: usize = 120;

    /// A suite that plays each of these configs.
    pub fn new(configs: impl IntoIterator<Item = G::Config>) -> Self {
        let configs = configs.into_iter().collect();
        let as_match = MatchOptions::DEFAULT;
        Self { configs, stray_action: None, invariant: |_| Ok(()), cases: 16, as_match }
    }

    /// Also tries actions made by `stray_action`: key presses, hints, and illegal ones.
    #[must_use]
    pub fn with_stray_actions(self, stray_action: fn(&G, &mut Rng) -> G::Action) -> Self {
        Self { stray_action: Some(stray_action), ..self }
    }

    /// Also checks something of the game's own after every input.
    #[must_use]
    pub fn with_invariant(self, invariant: fn(&G) -> Result<(), String>) -> Self {
        Self { invariant, ..self }
    }

    /// Plays this many scripts for each config, instead of 16.
    #[must_use]
    pub fn with_cases(self, cases: u32) -> Self {
        Self { cases, ..self }
    }

    /// Checks every law on every config.
    ///
    /// # Errors
    /// At the first law that is broken, or if the suite has nothing to play.
    pub fn run(&self) -> Result<(), Violation> {
        self.require_work()?;
        let input = prop_oneof![
            4 => any::<u32>().prop_map(Input::Step),
            3 => any::<u64>().prop_map(Input::Stray),
            2 => (1..40_u16).prop_map(Input::Wait),
        ];
        let scripts = (any::<u64>(), vec(input, 0..Self::SCRIPT_LENGTH));
        for (index, config) in (0..).zip(&self.configs) {
            let mut runner = TestRunner::new(Config {
                cases: self.cases,
                failure_persistence: None,
                max_shrink_iters: 400,
                rng_seed: RngSeed::Fixed(index),
                ..Config::default()
            });
            runner
                .run(&scripts, |(seed, script)| {
                    Trial::run(self, config, seed, &script).map_err(TestCaseError::fail)
                })
                .map_err(|failure| Violation(format!("{failure}\nconfig: {config:?}")))?;
        }
        Ok(())
    }

    /// Plays random games, through the configs in turn, until `steps` steps are complete. Only
    /// the game's own invariant is checked, after every input, so this can run very long.
    ///
    /// # Errors
    /// If the invariant fails or a listed step is refused, or if the suite has nothing to play.
    pub fn soak(&self, steps: u64) -> Result<(), Violation> {
        /// Ends the games of endless modes.
        const INPUTS_PER_GAME: u32 = 5_000;

        self.require_work()?;
        let (mut done, mut open) = (0, Vec::new());
        for (seed, config) in (0..).zip(self.configs.iter().cycle()) {
            if done >= steps {
                break;
            }
            let fail = |law: String| Violation(format!("{law}\nseed {seed}, config: {config:?}"));
            let mut game = G::new(config, seed).map_err(|error| fail(error.to_string()))?;
            let mut rng = Rng::new(!seed);
            for _ in 0..INPUTS_PER_GAME {
                if game.status().is_over() {
                    break;
                }
                open.clear();
                game.all_steps(&mut open);
                match (rng.below(8), self.stray_action, rng.choose(&open)) {
                    (0, Some(stray), _) => drop(game.apply(stray(&game, &mut rng), &mut ())),
                    (2.., _, Some(&step)) => {
                        game.apply(step, &mut ()).map_err(|why| fail(laws::refused(step, why)))?;
                    }
                    _ => game.tick(&mut ()),
                }
                (self.invariant)(&game).map_err(fail)?;
            }
            // Counting at least one keeps a game that has no steps from running for ever.
            done += game.steps().max(1);
        }
        Ok(())
    }

    fn require_work(&self) -> Result<(), Violation> {
        if self.configs.is_empty() || self.cases == 0 {
            return Err(Violation("the suite needs at least one config and one case".into()));
        }
        Ok(())
    }
}

impl<G: Game> fmt::Debug for Suite<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Suite").field("configs", &self.configs).finish_non_exhaustive()
    }
}

/// The same as `Display`, so that `unwrap` in a test prints readable lines.
impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
