//! A beam search that widens for as long as it is asked to think.
//!
//! The plans of each length wait in a heap. A pass extends the best few of each heap in turn, from
//! the shortest plans to the longest, so there is a whole plan after the first pass, and no later
//! pass repeats any work.

use alloc::{
    collections::{BTreeSet, BinaryHeap},
    vec::Vec,
};

use super::{
    Nodes, Position, Worth,
    features::Facts,
    plan::{Opening, Plan, Trunk, WHOLE},
    position::Step,
    weights::{LOSS, TUNED, Weights},
};
use crate::{Action, Clear};

/// Each is kept in 16 bytes, and each heap keeps the most room that any search has needed of it.
const MOST_NODES: Nodes = Nodes(3_000_000);
/// A pass extends one more plan of each length for every so many that were extended before.
const WIDENING: usize = 4;

/// A first step, and the worth of the best plan that was found to begin with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// [`Action::Place`] or [`Action::HoldAndPlace`].
    pub step: Action,
    /// Steps that look poor are given little thought, so for those it is a rough figure.
    pub worth: Worth,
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
    facts: Facts,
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
            facts: Facts::NONE,
            pass: Pass::default(),
            nodes: Nodes(0),
            budget: Nodes(0),
        }
    }

    /// Forgets the last position, and judges the first steps of this one.
    pub fn start(&mut self, position: &Position) {
        self.begin(position, None);
    }

    /// As [`start`](Self::start), but only for plans that begin with `step`. That tells how much
    /// worse a step is than the best. There are no choices if it is not a legal step.
    pub fn start_with(&mut self, position: &Position, step: Action) {
        let same_piece = position.upcoming(&position.now).first() == position.now.hold.as_ref();
        let step = match step {
            Action::Place(to) => Action::Place(to.canonical()),
            Action::HoldAndPlace(to) if same_piece => Action::Place(to.canonical()),
            Action::HoldAndPlace(to) => Action::HoldAndPlace(to.canonical()),
            other => other,
        };
        self.begin(position, Some(step));
    }

    fn begin(&mut self, position: &Position, only: Option<Action>) {
        self.trunks.clear();
        self.openings.clear();
        self.extended_states.clear();
        self.heaps.resize_with(position.upcoming(&position.now).len() - 1, BinaryHeap::new);
        self.heaps.iter_mut().for_each(BinaryHeap::clear);
        (self.pass, self.nodes, self.budget) = Default::default();
        self.branch(position, Trunk::root(position.now), only);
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
                self.pass.taken += usize::from(self.extend(&position, plan));
            } else if heap + 1 < self.heaps.len() {
                self.pass = Pass { heap: heap + 1, taken: 0, width };
            } else {
                self.pass = Pass { heap: 0, taken: 0, width: width + quota };
            }
        }
        self.position = Some(position);
    }

    /// Goes on from a plan, unless another has led to its state.
    fn extend(&mut self, position: &Position, plan: Plan) -> bool {
        let before = &self.trunks[plan.before as usize];
        let state = position.after(&before.state, plan.last_step).state;
        if !self.extended_states.insert(state.hash()) {
            return false;
        }
        let first = || self.openings.iter().position(|opening| opening.step == plan.last_step);
        let trunk = Trunk {
            plan: Some(plan),
            length: before.length + 1,
            state,
            earned: before.earned + i32::from(plan.last_earned) * before.share / WHOLE,
            share: before.share * self.weights.tastes.patience / 100,
            opening: before.opening.or_else(first),
        };
        self.branch(position, trunk, None);
        true
    }

    /// Judges every step after a trunk, or only the one that is given.
    #[inline(never)]
    fn branch(&mut self, position: &Position, trunk: Trunk, only: Option<Action>) {
        for (start, holds) in position.starts(&trunk.state).into_iter().zip([false, true]) {
            let Some(start) = start else { continue };
            let placements = position.search.placements_from(&trunk.state.stack, start);
            grid_core::vectorized!(for to in placements {
                let step = Step { to, holds };
                if only.is_none_or(|only| only == step.into()) {
                    self.judge(position, &trunk, step);
                }
            });
        }
        self.trunks.push(trunk);
    }

    /// Queues the plan of one step more than the trunk that is about to be stored.
    #[inline(always)]
    fn judge(&mut self, position: &Position, trunk: &Trunk, step: Step) {
        let outcome = position.after(&trunk.state, step);
        let (earned, promise) = self.weights.judge(position, &outcome, &mut self.facts);
        let worth = earned + promise * self.weights.tastes.patience / 100;
        let plan = Plan {
            worth: trunk.earned + worth * trunk.share / WHOLE,
            last_step: step,
            last_earned: earned.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
            before: self.trunks.len() as u32,
        };
        self.nodes.0 += 1;
        if let Some(heap) = self.heaps.get_mut(trunk.length).filter(|_| !outcome.is_lost) {
            heap.push(plan);
        }
        let length = if outcome.is_lost { 0 } else { trunk.length + 1 };
        match trunk.opening {
            Some(index) => self.openings[index].offer(length, plan),
            None => self.openings.push(Opening { step, length, best: plan }),
        }
    }

    /// How much it has thought since the start.
    pub fn nodes(&self) -> Nodes {
        self.nodes
    }

    /// Whether there is no plan left to try, or it has reached its limit of three million nodes.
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
        ranked.map(|it| Choice { step: it.step.into(), worth: worth(it) }).collect()
    }

    /// The best plan, with what each of its steps clears.
    ///
    /// Steps that follow a rise of garbage are a guess, since its hole is not known.
    pub fn plan(&self) -> Vec<(Action, Option<Clear>)> {
        let Some(position) = &self.position else { return Vec::new() };
        let trunk = |plan: &Plan| &self.trunks[plan.before as usize];
        let best = self.openings.iter().max_by_key(|opening| opening.merit()).map(|it| it.best);
        let mut steps: Vec<_> = core::iter::successors(best, |plan| trunk(plan).plan)
            .map(|plan| {
                (plan.last_step.into(), position.after(&trunk(&plan).state, plan.last_step).clear)
            })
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
