use alloc::collections::BTreeMap;

use crate::{Kind, kind::MAX_KINDS};

/// What a level asks for. It is won when all of it is done.
///
/// ```
/// # use match3::{Config, Goals, Kind, Mode};
/// let salmon = Kind::new(1).unwrap();
/// let goals = Goals::default().with_score(5_000).with_collect(salmon, 20);
/// let level = Config::new(Mode::Campaign).with_goals(goals);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Goals {
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) score: Option<u32>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    pub(crate) jelly: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    pub(crate) ingredients: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    pub(crate) wasabi: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "BTreeMap::is_empty"))]
    pub(crate) collect: BTreeMap<Kind, u32>,
}

impl Goals {
    /// The points that are asked for, if any are.
    pub fn score(&self) -> Option<u32> {
        self.score
    }

    /// Whether all the jelly must be cleared.
    pub fn jelly(&self) -> bool {
        self.jelly
    }

    /// Whether every ingredient must be brought to the bottom.
    pub fn ingredients(&self) -> bool {
        self.ingredients
    }

    /// Whether all the wasabi must be cleared.
    pub fn wasabi(&self) -> bool {
        self.wasabi
    }

    /// Each kind that must be collected, in order, with its count.
    pub fn collect(&self) -> impl ExactSizeIterator<Item = (Kind, u32)> + Clone {
        self.collect.iter().map(|(&kind, &count)| (kind, count))
    }

    /// Also asks for this many points.
    #[must_use]
    pub fn with_score(self, points: u32) -> Self {
        Self { score: Some(points), ..self }
    }

    /// Also asks for all the jelly to be cleared.
    #[must_use]
    pub fn with_jelly(self) -> Self {
        Self { jelly: true, ..self }
    }

    /// Also asks for every ingredient to be brought to the bottom.
    #[must_use]
    pub fn with_ingredients(self) -> Self {
        Self { ingredients: true, ..self }
    }

    /// Also asks for all the [wasabi](crate::Config::with_wasabi) to be cleared.
    #[must_use]
    pub fn with_wasabi(self) -> Self {
        Self { wasabi: true, ..self }
    }

    /// Also asks for `count` tiles of a kind to be cleared.
    #[must_use]
    pub fn with_collect(mut self, kind: Kind, count: u32) -> Self {
        self.collect.insert(kind, count);
        self
    }

    /// No longer asks for one goal.
    ///
    /// ```
    /// # use match3::{Goal, Goals};
    /// let goals = Goals::default().with_score(5_000).with_jelly().without(Goal::Score);
    /// assert_eq!((goals.score(), goals.jelly()), (None, true));
    /// ```
    #[must_use]
    pub fn without(mut self, goal: Goal) -> Self {
        match goal {
            Goal::Score => self.score = None,
            Goal::Jelly => self.jelly = false,
            Goal::Ingredients => self.ingredients = false,
            Goal::Wasabi => self.wasabi = false,
            Goal::Collect(kind) => _ = self.collect.remove(&kind),
        }
        self
    }

    /// Whether nothing is asked for.
    ///
    /// ```
    /// # use match3::Goals;
    /// assert!(Goals::default().is_empty() && !Goals::default().with_jelly().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// One thing that a level counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Goal {
    /// Points.
    Score,
    /// Layers of jelly cleared.
    Jelly,
    /// Ingredients delivered.
    Ingredients,
    /// Tiles of this kind cleared.
    Collect(Kind),
    /// Cells of wasabi cleared. The target grows as it spreads, so what is
    /// [left](Progress::left) is what lies on the board.
    Wasabi,
}

/// How a goal stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub struct Progress {
    /// What is counted.
    pub goal: Goal,
    /// The count so far, which stops at the target.
    pub done: u32,
    /// The count that meets the goal.
    pub target: u32,
}

impl Progress {
    /// How much is still to do.
    pub const fn left(self) -> u32 {
        self.target.saturating_sub(self.done)
    }

    /// Whether the target is reached.
    pub const fn is_met(self) -> bool {
        self.left() == 0
    }
}

/// A goal, and the count that meets it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub goal: Goal,
    pub count: u32,
}

/// Everything that a goal may count.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub score: u64,
    pub jelly: u64,
    pub ingredients: u64,
    pub collected: [u64; MAX_KINDS],
    pub wasabi_cleared: u64,
    pub wasabi_spread: u64,
}

impl Tally {
    pub fn progress(&self, target: Target) -> Progress {
        let count = match target.goal {
            Goal::Score => self.score,
            Goal::Jelly => self.jelly,
            Goal::Ingredients => self.ingredients,
            Goal::Collect(kind) => self.collected[kind.index()],
            Goal::Wasabi => return self.wasabi_progress(target.count),
        };
        let done = count.min(target.count.into()) as u32;
        Progress { goal: target.goal, done, target: target.count }
    }

    fn wasabi_progress(&self, drawn: u32) -> Progress {
        let ever = u64::from(drawn) + self.wasabi_spread;
        let left = (ever - self.wasabi_cleared) as u32;
        let target = u32::try_from(ever).unwrap_or(u32::MAX);
        Progress { goal: Goal::Wasabi, done: target - left, target }
    }
}
