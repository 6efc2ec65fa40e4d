//! A replay's review, as the viewer shows it.

use grid_core::Ticks;

use crate::{
    game_kit::Moment,
    input::Step,
    text::{Language, Phrase},
};

/// A pointer this near to a tip, as a share of the bar, means that tip.
const REACH: f32 = 0.01;

/// The tips that a bot has found, as seen from the viewer's present moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub(super) tips: Vec<Moment>,
    pub(super) here: Moment,
    pub(super) reached: Option<Ticks>,
    pub(super) length: Ticks,
}

impl Review {
    /// Where the tips lie between the start, 0, and the end, 1.
    pub fn points(&self) -> impl Iterator<Item = f32> {
        self.tips.iter().map(|tip| self.point_of(tip.tick))
    }

    /// The point that the bot has got to, until it is done.
    pub fn progress(&self) -> Option<f32> {
        self.reached.map(|tick| self.point_of(tick))
    }

    /// The index of the tip that is on the board.
    pub fn shown(&self) -> Option<usize> {
        self.tips.iter().position(|tip| tip.steps == self.here.steps)
    }

    /// The tips that lie that way.
    pub fn towards(&self, step: Step) -> &[Moment] {
        match step {
            Step::Back => &self.tips[..self.tips.partition_point(|&tip| tip < self.here)],
            Step::Forward => &self.tips[self.tips.partition_point(|&tip| tip <= self.here)..],
        }
    }

    pub(super) fn next(&self, step: Step) -> Option<Moment> {
        let tips = self.towards(step);
        if step == Step::Back { tips.last() } else { tips.first() }.copied()
    }

    /// The tip that a pointer means. The very ends of the bar are only themselves.
    pub(super) fn near(&self, point: f32) -> Option<Moment> {
        let distance = |tip: &Moment| (self.point_of(tip.tick) - point).abs();
        let nearest = self.tips.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|tip| distance(tip) <= REACH && 0.0 < point && point < 1.0)
    }

    pub(super) fn words(&self, language: Language) -> String {
        let count = self.tips.len();
        match (self.shown(), self.reached) {
            (Some(index), _) => language
                .fill(Phrase::TipShown, &[("number", (index + 1).into()), ("count", count.into())]),
            (None, Some(_)) => language.say(Phrase::Reviewing).into(),
            (None, None) => language.count(Phrase::TipsFound, count),
        }
    }

    fn point_of(&self, tick: Ticks) -> f32 {
        tick.0 as f32 / self.length.0.max(1) as f32
    }
}
