//! Quick pairs, which multiply the score.

use core::num::NonZeroU32;

use grid_core::Ticks;

/// The time for the pair after the first.
const LONGEST_WAIT: Ticks = Ticks::from_secs(6);
/// Each step of the multiplier leaves this much less, down to three seconds at the top. So a
/// beginner can start a streak, and an expert must work to keep one.
const WAIT_LOST_PER_STEP: Ticks = Ticks(20);

/// Pairs that each came before the time of the last ran out, in a game with
/// [`Config::streak`](crate::Config::streak).
///
/// ```
/// # use onet_path::{Action, Config, Game, Onet};
/// let mut game = Onet::new(&Config::default().with_streak(true), 7)?;
/// for _ in 0..3 {
///     let (a, b) = game.suggest_pair().unwrap();
///     game.apply(Action::Pair(a, b), &mut ())?;
/// }
/// assert_eq!((game.streak().unwrap().multiplier(), game.score()), (3, 10 + 20 + 30));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub struct Streak {
    pairs: NonZeroU32,
    time_left: Ticks,
}

/// Why a streak ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum StreakEnd {
    /// No pair came in time.
    RanOut,
    /// The player spent a hint or asked for a shuffle.
    Helped,
}

impl Streak {
    /// The highest multiplier.
    pub const MAX_MULTIPLIER: u32 = 10;

    /// How many pairs it has, from 1.
    pub fn pairs(self) -> u32 {
        self.pairs.get()
    }

    /// What its latest pair's points were multiplied by: its number of pairs, up to
    /// [`MAX_MULTIPLIER`](Self::MAX_MULTIPLIER).
    pub fn multiplier(self) -> u32 {
        self.pairs().min(Self::MAX_MULTIPLIER)
    }

    /// The time until it runs out. It is never zero.
    pub fn time_left(self) -> Ticks {
        self.time_left
    }

    /// The time that its latest pair gave, to draw what is left as a share of.
    pub fn time_limit(self) -> Ticks {
        LONGEST_WAIT - Ticks(WAIT_LOST_PER_STEP.0 * (self.multiplier() - 1))
    }

    /// The streak that a pair starts or adds to.
    pub(super) fn after_pair(before: Option<Self>) -> Self {
        let pairs = NonZeroU32::MIN.saturating_add(before.map_or(0, Self::pairs));
        let grown = Self { pairs, time_left: Ticks::ZERO };
        Self { time_left: grown.time_limit(), ..grown }
    }

    /// Lets a tick pass, and returns whether any time is left.
    #[inline]
    pub(super) fn tick(&mut self) -> bool {
        self.time_left -= Ticks::ONE;
        self.time_left > Ticks::ZERO
    }
}
