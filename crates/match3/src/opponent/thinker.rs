//! Choosing a swap over many ticks, a few trials in each.

use alloc::vec::Vec;
use core::cmp::Ordering;

use grid_core::{Game, Rng, Ticks, matches::Skill};

use crate::{Action, Match3, scan::by_size};

/// The work of one tick ends after so many trials, or once they have cleared so many tiles.
const TRIALS_PER_TICK: u32 = 16;
const TILES_PER_TICK: u64 = 3_000;

#[derive(Clone, Copy, Debug)]
struct Habits {
    /// The least time over a swap, and how much longer it may take.
    pace: (Ticks, Ticks),
    /// How many of the swaps it notices, in percent. It always finds one.
    sight: u32,
    /// How often it tries each swap before it drops the worse half of them.
    trials: u32,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { pace: (Ticks(180), Ticks(180)), sight: 8, trials: 1 },
            Skill::Normal => Self { pace: (Ticks(110), Ticks(130)), sight: 35, trials: 1 },
            Skill::Hard => Self { pace: (Ticks(70), Ticks(80)), sight: 75, trials: 3 },
            Skill::Random => Self { pace: (Ticks(90), Ticks::ZERO), sight: 0, trials: 0 },
            _ => Self { pace: (Ticks(60), Ticks::ZERO), sight: 100, trials: 12 },
        }
    }
}

/// What came of a swap, with invented refills.
pub(crate) struct Trial {
    pub value: f64,
    /// Since the game began. It measures the work done.
    pub tiles_cleared: u64,
}

#[derive(Clone, Copy, Debug)]
struct Contender {
    swap: Action,
    sum: f64,
    trials: u32,
}

impl Contender {
    fn better_first(&self, other: &Self) -> Ordering {
        let mean =
            |it: &Self| if it.trials == 0 { f64::MIN } else { it.sum / f64::from(it.trials) };
        mean(other).total_cmp(&mean(self))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Thinker {
    habits: Habits,
    rng: Rng,
    /// The game's steps when it began to think, unless it has yet to.
    subject: Option<u64>,
    time_left: Ticks,
    swaps: Vec<Action>,
    /// The swaps still in the running.
    contenders: Vec<Contender>,
    /// The trials since the last cut.
    trials: usize,
    /// All contenders meet the same refills, which makes for a fairer comparison.
    refills: u64,
}

impl Thinker {
    pub(crate) fn new(skill: Skill, seed: u64) -> Self {
        Self {
            habits: Habits::of(skill),
            rng: Rng::new(!seed),
            subject: None,
            time_left: Ticks::ZERO,
            swaps: Vec::new(),
            contenders: Vec::new(),
            trials: 0,
            refills: 0,
        }
    }

    /// Thinks for one tick, and gives the best swap so far once its time has passed, which is
    /// within `time_allowed`. `try_swap` gets a swap and a seed for refills.
    pub(crate) fn think(
        &mut self,
        game: &Match3,
        time_allowed: Ticks,
        try_swap: impl Fn(Action, u64) -> Option<Trial>,
    ) -> Option<Action> {
        if self.subject != Some(game.steps()) {
            self.look(game, time_allowed);
        }
        let mut tiles = 0;
        for _ in 0..TRIALS_PER_TICK {
            if self.contenders.len() > 1 && tiles < TILES_PER_TICK {
                tiles += self.run_trial(&try_swap).saturating_sub(game.tiles_cleared());
            }
        }
        self.time_left -= Ticks::ONE;
        if self.time_left > Ticks::ZERO {
            return None;
        }
        self.subject = None;
        let swap @ Action::Swap(a, b) =
            self.contenders.iter().min_by(|a, b| a.better_first(b))?.swap;
        // It may have been moved to another game while it thought.
        let is_legal = by_size!(game.field(), field => field.check_swap(a, b).is_ok());
        (is_legal && !game.status().is_over()).then_some(swap)
    }

    fn look(&mut self, game: &Match3, time_allowed: Ticks) {
        let Habits { pace: (least, more), sight, .. } = self.habits;
        self.time_left = (least + Ticks(self.rng.below(more.0))).min(time_allowed);
        (self.subject, self.trials) = (Some(game.steps()), 0);
        self.swaps.clear();
        game.all_steps(&mut self.swaps);
        self.rng.shuffle(&mut self.swaps);
        self.contenders.clear();
        for &swap in &self.swaps {
            if self.contenders.is_empty() || self.rng.below(100) < sight {
                self.contenders.push(Contender { swap, sum: 0.0, trials: 0 });
            }
        }
    }

    /// Tries the next contender, and returns [`Trial::tiles_cleared`].
    fn run_trial(&mut self, try_swap: impl Fn(Action, u64) -> Option<Trial>) -> u64 {
        let count = self.contenders.len();
        if self.trials.is_multiple_of(count) {
            self.refills = self.rng.next_u64();
        }
        let contender = &mut self.contenders[self.trials % count];
        let trial = try_swap(contender.swap, self.refills);
        contender.trials += 1;
        contender.sum += trial.as_ref().map_or(f64::NEG_INFINITY, |trial| trial.value);
        self.trials += 1;
        if self.trials >= count * self.habits.trials as usize {
            self.contenders.sort_by(Contender::better_first);
            self.contenders.truncate(count.div_ceil(2));
            self.trials = 0;
        }
        trial.map_or(0, |trial| trial.tiles_cleared)
    }
}
