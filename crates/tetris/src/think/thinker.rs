//! A beam search that widens for as long as it is asked to think.
//!
//! The plans of each length wait in a heap. A pass extends the best few of each heap in turn, from
//! the shortest plans to the longest, so there is a whole plan after the first pass, and no later
//! pass repeats any work.

use alloc::{
    collections::{BTreeSet, BinaryHeap},
    vec::Vec,
};
use core::cmp::Ordering;

use super::{
    Nodes, Position, Worth,
    state::State,
    weights::{LOSS, TUNED, Weights},
};
use crate::{Action, Clear};

/// Each is kept in 16 bytes, in heaps that may have grown to twice what they hold.
const MOST_NODES: Nodes = Nodes(5_000_000);
/// A pass extends one more plan of each length for every so many that were extended before.
const WIDENING: usize = 4;
/// The share of a step that nothing comes before.
const WHOLE: i32 = 1 << 10;

/// A first step, and the worth of the best plan that was found to begin with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// [`Action::Place`] or [`Action::HoldAndPlace`].
    pub step: Action,
    /// Steps that look poor are given little thought, so for those it is a rough figure.
    pub worth: Worth,
}

/// A plan that has been judged: one step more than a plan that has been extended.
#[derive(Clone, Copy, Debug)]
struct Plan {
    worth: i32,
    last_step: Action,
    before: u32,
}

/// A plan that has been extended. The first is the plan of no steps.
#[derive(Clone, Debug)]
struct Trunk {
    plan: Option<Plan>,
    state: State,
    /// The worth of its steps, without the promise of its state.
    earned: i32,
    /// How much the next step counts, of [`WHOLE`].
    share: i32,
    /// Which of the [`Opening`]s it begins with.
    opening: usize,
}

/// A first step, with the best of its longest plans.
#[derive(Clone, Copy, Debug)]
struct Opening {
    step: Action,
    length: usize,
    best: Plan,
}

/// The search. It finds the same for the same number of nodes, in whatever slices it thinks.
///
/// Its memory grows by about 20 bytes a node, until it [is done](Self::is_done).
#[derive(Clone, Debug)]
pub struct Thinker {
    weights: &'static Weights,
    position: Option<Position>,
    trunks: Vec<Trunk>,
    /// The plans of one step, of two and so on that may yet be extended.
    heaps: Vec<BinaryHeap<Plan>>,
    openings: Vec<Opening>,
    extended_states: BTreeSet<u64>,
    pass: Pass,
    nodes: Nodes,
    budget: Nodes,
}

#[derive(Clone, Copy, Debug, Default)]
struct Pass {
    heap: usize,
    /// How many plans it has taken from that heap.
    taken: usize,
    /// How many the earlier passes took from each.
    width: usize,
}

impl Thinker {
    /// A thinker with nothing to think about. Keep it, since it keeps its buffers.
    pub fn new() -> Self {
        Self::with_weights(&TUNED)
    }

    pub(super) fn with_weights(weights: &'static Weights) -> Self {
        Self {
            weights,
            position: None,
            trunks: Vec::new(),
            heaps: Vec::new(),
            openings: Vec::new(),
            extended_states: BTreeSet::new(),
            pass: Pass::default(),
            nodes: Nodes(0),
            budget: Nodes(0),
        }
    }

    /// Forgets the last position, and judges the first steps of this one.
    pub fn start(&mut self, position: &Position) {
        self.begin(position, |_| true);
    }

    /// As [`start`](Self::start), but only for plans that begin with `step`. That tells how much
    /// worse a step is than the best. There are no choices if it is not legal.
    pub fn start_with(&mut self, position: &Position, step: Action) {
        let same_piece = position.upcoming(&position.now).first() == position.now.hold.as_ref();
        let step = match step {
            Action::Place(to) => Action::Place(to.canonical()),
            Action::HoldAndPlace(to) if same_piece => Action::Place(to.canonical()),
            Action::HoldAndPlace(to) => Action::HoldAndPlace(to.canonical()),
            other => other,
        };
        self.begin(position, |first| first == step);
    }

    fn begin(&mut self, position: &Position, is_wanted: impl Fn(Action) -> bool) {
        self.trunks.clear();
        self.openings.clear();
        self.extended_states.clear();
        self.heaps.resize_with(position.upcoming(&position.now).len() - 1, BinaryHeap::new);
        self.heaps.iter_mut().for_each(BinaryHeap::clear);
        (self.pass, self.nodes, self.budget) = Default::default();

        let root = Trunk { plan: None, state: position.now, earned: 0, share: WHOLE, opening: 0 };
        position.for_each_step(&root.state, |step| {
            if is_wanted(step) {
                let (length, best) = self.judge(position, &root, step, 0);
                self.openings.push(Opening { step, length, best });
            }
        });
        self.trunks.push(root);
        self.position = Some(position.clone());
    }

    /// Thinks on, until it has judged so many more placements or [is done](Self::is_done).
    pub fn think(&mut self, more: Nodes) {
        let Some(position) = self.position.take() else { return };
        self.budget.0 = self.budget.0.saturating_add(more.0);
        while self.nodes < self.budget && !self.is_done() {
            let Pass { heap, taken, width } = self.pass;
            let quota = 1 + width / WIDENING;
            if let Some(plan) = (taken < quota).then(|| self.heaps[heap].pop()).flatten() {
                self.pass.taken += usize::from(self.extend(&position, plan, heap + 1));
            } else if heap + 1 < self.heaps.len() {
                self.pass = Pass { heap: heap + 1, taken: 0, width };
            } else {
                self.pass = Pass { heap: 0, taken: 0, width: width + quota };
            }
        }
        self.position = Some(position);
    }

    /// Judges every step after a plan of this length, unless another plan has led to its state.
    fn extend(&mut self, position: &Position, plan: Plan, length: usize) -> bool {
        let before = &self.trunks[plan.before as usize];
        let outcome = position.after(&before.state, plan.last_step);
        if !self.extended_states.insert(outcome.state.hash()) {
            return false;
        }
        let first = || self.openings.iter().position(|opening| opening.step == plan.last_step);
        let trunk = Trunk {
            plan: Some(plan),
            state: outcome.state,
            earned: before.earned + self.weights.judge(position, &outcome).0 * before.share / WHOLE,
            share: before.share * self.weights.tastes.patience / 100,
            opening: before.plan.map_or_else(|| first().unwrap_or(0), |_| before.opening),
        };
        position.for_each_step(&trunk.state, |step| {
            let (length, longer) = self.judge(position, &trunk, step, length);
            let opening = &mut self.openings[trunk.opening];
            if (length, longer.worth) > (opening.length, opening.best.worth) {
                (opening.length, opening.best) = (length, longer);
            }
        });
        self.trunks.push(trunk);
        true
    }

    /// Judges one step after the trunk that is about to be stored, and queues the longer plan.
    /// Returns that with its length, which counts as 0 if it loses.
    #[inline(always)]
    fn judge(
        &mut self,
        position: &Position,
        trunk: &Trunk,
        step: Action,
        length: usize,
    ) -> (usize, Plan) {
        let outcome = position.after(&trunk.state, step);
        let (earned, promise) = self.weights.judge(position, &outcome);
        let worth = earned + promise * self.weights.tastes.patience / 100;
        let worth = trunk.earned + worth * trunk.share / WHOLE;
        let plan = Plan { worth, last_step: step, before: self.trunks.len() as u32 };
        if let Some(heap) = self.heaps.get_mut(length).filter(|_| !outcome.is_lost) {
            heap.push(plan);
        }
        self.nodes.0 += 1;
        (if outcome.is_lost { 0 } else { length + 1 }, plan)
    }

    /// How much it has thought since the start.
    pub fn nodes(&self) -> Nodes {
        self.nodes
    }

    /// Whether there is no plan left to try, or it has reached its limit of five million nodes.
    pub fn is_done(&self) -> bool {
        self.nodes >= MOST_NODES || self.heaps.iter().all(BinaryHeap::is_empty)
    }

    /// Every first step, the best first. A hold that changes nothing is left out.
    pub fn choices(&self) -> Vec<Choice> {
        let mut ranked: BinaryHeap<_> =
            self.openings.iter().enumerate().map(|(index, it)| (it.merit(), index)).collect();
        let ranked = core::iter::from_fn(|| ranked.pop()).map(|(_, index)| self.openings[index]);
        let is_doomed =
            self.is_done() && self.openings.iter().all(|it| it.length <= self.heaps.len());
        let worth = |it: Opening| if is_doomed { LOSS } else { Worth(it.best.worth) };
        ranked.map(|it| Choice { step: it.step, worth: worth(it) }).collect()
    }

    /// The best plan, with what each of its steps clears.
    ///
    /// Steps that follow a rise of garbage are a guess, since its hole is not known.
    pub fn plan(&self) -> Vec<(Action, Option<Clear>)> {
        let Some(position) = &self.position else { return Vec::new() };
        let trunk = |plan: &Plan| &self.trunks[plan.before as usize];
        let best = self.openings.iter().max_by_key(|opening| opening.merit()).map(|it| it.best);
        let mut steps: Vec<_> = core::iter::successors(best, |plan| trunk(plan).plan)
            .map(|plan| (plan.last_step, position.after(&trunk(&plan).state, plan.last_step).clear))
            .collect();
        steps.reverse();
        steps
    }
}

impl Default for Thinker {
    fn default() -> Self {
        Self::new()
    }
}

impl Opening {
    /// Only plans of one length compare well, and the longest have had the most thought.
    fn merit(&self) -> (usize, i32) {
        (self.length, self.best.worth)
    }
}

impl Ord for Plan {
    fn cmp(&self, other: &Self) -> Ordering {
        self.worth.cmp(&other.worth)
    }
}

impl PartialOrd for Plan {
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
