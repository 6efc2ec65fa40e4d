//! How much worse a step was than the bot's own. It searches twice: freely, and bound to that step.

use grid_core::{Game, Status};
use tetris::{
    Action, Tetris,
    think::{Nodes, Position, Thinker, Worth},
};

use super::{suggestion::Suggestion, tip::Tip};

/// A step must fall so far short at each look, of so many nodes. The quick one clears most steps.
const LOOKS: [(u64, Worth); 2] = [(3_000, Worth(200)), (15_000, Worth(300))];

/// A step of a replay, with the game on each side of it.
pub(super) struct Played {
    pub before: Tetris,
    pub step: Action,
    pub after: Tetris,
}

pub(super) enum Verdict {
    GoodEnough,
    MuchWorse { by: Worth, tip: Tip },
}

pub(super) struct Judge {
    free: Thinker,
    bound: Thinker,
    look: usize,
}

impl Judge {
    pub fn new() -> Self {
        Self { free: Thinker::new(), bound: Thinker::new(), look: 0 }
    }

    pub fn start(&mut self, played: &Played) -> Option<()> {
        let position = Position::of(&played.before)?;
        self.free.start(&position);
        self.bound.start_with(&position, played.step);
        self.look = 0;
        Some(())
    }

    /// Thinks for so many nodes at most. There is no verdict while it needs more.
    pub fn think(&mut self, played: &Played, more: Nodes) -> Option<Verdict> {
        let (nodes, least) = LOOKS[self.look];
        let goes_on = |thinker: &mut Thinker| {
            let has_work = !thinker.is_done() && thinker.nodes().0 < nodes;
            has_work.then(|| thinker.think(more)).is_some()
        };
        if goes_on(&mut self.free) {
            return None;
        }
        let Some(best) = self.better_than(played) else { return Some(Verdict::GoodEnough) };
        if goes_on(&mut self.bound) {
            return None;
        }
        let by = match self.bound.choices().first() {
            _ if played.after.status() == Status::Lost => Worth(i32::MAX),
            Some(own) => best - own.worth,
            None => Worth(0),
        };
        if by >= least && self.look + 1 < LOOKS.len() {
            self.look += 1;
            return None;
        }
        let tip = self.tip(played).filter(|_| by >= least);
        Some(tip.map_or(Verdict::GoodEnough, |tip| Verdict::MuchWorse { by, tip }))
    }

    /// The worth of the bot's choice, unless that covers the same cells or loses the game.
    fn better_than(&self, played: &Played) -> Option<Worth> {
        let choices = self.free.choices();
        let best = choices.first()?;
        let (bots, own) = (best.step.placement()?, played.step.placement()?);
        let is_same =
            bots.spin() == own.spin() && bots.cells().iter().all(|it| own.cells().contains(it));
        let mut game = played.before.clone();
        game.apply(best.step, &mut ()).ok()?;
        (!is_same && game.status() != Status::Lost).then_some(best.worth)
    }

    fn tip(&self, played: &Played) -> Option<Tip> {
        let better = Suggestion::of(&played.before, &self.free.plan())?;
        Some(Tip::new(&played.before, better, played.step.placement()?, &played.after))
    }
}
