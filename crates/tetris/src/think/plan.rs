//! What the search keeps of the plans that it has seen.

use core::cmp::Ordering;

use super::{position::Step, state::State};

/// The share of a step that nothing comes before.
pub(super) const WHOLE: i32 = 1 << 10;

/// A plan that has been judged: one step more than a [`Trunk`]. Plans compare by their worth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub worth: i32,
    pub last_step: Step,
    pub last_earned: i16,
    /// The index of its trunk.
    pub before: u32,
}

/// A plan that has been extended.
#[derive(Clone, Debug)]
pub(super) struct Trunk {
    pub plan: Option<Plan>,
    pub length: usize,
    pub state: State,
    /// The worth of its steps, without the promise of its state.
    pub earned: i32,
    /// How much the next step counts, of [`WHOLE`].
    pub share: i32,
    /// The index of the [`Opening`] that it begins with.
    pub opening: Option<usize>,
}

impl Trunk {
    /// The plan of no steps.
    pub const fn root(state: State) -> Self {
        Self { plan: None, length: 0, state, earned: 0, share: WHOLE, opening: None }
    }
}

/// A first step, with the best of its longest plans. A plan that loses has no length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    pub step: Step,
    pub length: usize,
    pub best: Plan,
}

impl Opening {
    /// Only plans of one length compare well, and the longest have had the most thought.
    #[inline]
    pub const fn merit(&self) -> (usize, i32) {
        (self.length, self.best.worth)
    }

    #[inline]
    pub fn offer(&mut self, length: usize, plan: Plan) {
        if (length, plan.worth) > self.merit() {
            (self.length, self.best) = (length, plan);
        }
    }
}

impl Ord for Plan {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.worth.cmp(&other.worth)
    }
}

impl PartialOrd for Plan {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        self.worth == other.worth
    }
}

impl Eq for Plan {}
