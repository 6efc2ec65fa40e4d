use core::ops::RangeInclusive;

use grid_core::Millis;

use crate::{ConfigError, dealer::MOST_PREVIEWS};

/// How fast a piece falls while soft drop is held. In files it is the factor, or 0 for instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "u16", into = "u16"))]
pub enum SoftDrop {
    /// So many times as fast as gravity, within [`Handling::SOFT_DROP_FACTORS`].
    Times(u16),
    /// All the way at once, without locking.
    Instant,
}

/// 0 is instant.
impl From<u16> for SoftDrop {
    fn from(factor: u16) -> Self {
        if factor == 0 { Self::Instant } else { Self::Times(factor) }
    }
}

/// Instant is 0.
impl From<SoftDrop> for u16 {
    fn from(soft_drop: SoftDrop) -> Self {
        match soft_drop {
            SoftDrop::Times(factor) => factor,
            SoftDrop::Instant => 0,
        }
    }
}

/// How held keys act. It is part of a [`Config`](crate::Config), so that replays hold it.
///
/// ```
/// # use tetris::{Config, Handling, Millis, Mode, SoftDrop};
/// let quick = Handling::new()
///     .with_repeat_delay(Millis(100))
///     .with_repeat_rate(Millis(0))
///     .with_soft_drop(SoftDrop::Instant);
/// let config = Config::new(Mode::Sprint).with_handling(quick);
/// assert_eq!(config.handling().repeat_delay(), Millis(100));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "kebab-case"))]
pub struct Handling {
    #[cfg_attr(feature = "serde", serde(rename = "repeat-delay-ms"))]
    repeat_delay: Millis,
    #[cfg_attr(feature = "serde", serde(rename = "repeat-rate-ms"))]
    repeat_rate: Millis,
    soft_drop: SoftDrop,
    initial_turn: bool,
    initial_hold: bool,
    #[cfg_attr(feature = "serde", serde(rename = "hard-drop-guard-ms"))]
    hard_drop_guard: Millis,
    #[cfg_attr(
        feature = "serde",
        serde(rename = "repeat-cut-ms", skip_serializing_if = "is_zero")
    )]
    repeat_cut: Millis,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    firm_drop: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_every_preview"))]
    previews: u8,
}

const fn is_zero(time: &Millis) -> bool {
    time.0 == 0
}

const fn is_every_preview(previews: &u8) -> bool {
    *previews == MOST_PREVIEWS
}

impl Handling {
    /// What [`repeat_delay`](Self::repeat_delay) may be.
    pub const REPEAT_DELAYS: RangeInclusive<Millis> = Millis(0)..=Millis(1000);
    /// What [`repeat_rate`](Self::repeat_rate) may be.
    pub const REPEAT_RATES: RangeInclusive<Millis> = Millis(0)..=Millis(500);
    /// What the factor of [`SoftDrop::Times`] may be.
    pub const SOFT_DROP_FACTORS: RangeInclusive<u16> = 1..=100;
    /// What [`hard_drop_guard`](Self::hard_drop_guard) may be.
    pub const HARD_DROP_GUARDS: RangeInclusive<Millis> = Millis(0)..=Millis(500);
    /// What [`repeat_cut`](Self::repeat_cut) may be.
    pub const REPEAT_CUTS: RangeInclusive<Millis> = Millis(0)..=Millis(500);
    /// What [`previews`](Self::previews) may be.
    pub const PREVIEWS: RangeInclusive<u8> = 0..=MOST_PREVIEWS;

    /// A delay of 150 ms, a rate of 30 ms, a soft drop of 20 times gravity, five previews, and no
    /// option on.
    pub const fn new() -> Self {
        Self {
            repeat_delay: Millis(150),
            repeat_rate: Millis(30),
            soft_drop: SoftDrop::Times(20),
            initial_turn: false,
            initial_hold: false,
            hard_drop_guard: Millis(0),
            repeat_cut: Millis(0),
            firm_drop: false,
            previews: MOST_PREVIEWS,
        }
    }

    /// How long left or right is held before it repeats (DAS).
    pub const fn repeat_delay(self) -> Millis {
        self.repeat_delay
    }

    /// The time between repeats (ARR). At 0 the piece goes all the way at once.
    pub const fn repeat_rate(self) -> Millis {
        self.repeat_rate
    }

    /// How fast a soft drop is.
    pub const fn soft_drop(self) -> SoftDrop {
        self.soft_drop
    }

    /// Whether a turn key that is held turns the next piece as it appears.
    pub const fn initial_turn(self) -> bool {
        self.initial_turn
    }

    /// Whether the hold key, if held, swaps the next piece as it appears.
    pub const fn initial_hold(self) -> bool {
        self.initial_hold
    }

    /// How long a hard drop is ignored after a piece has locked by itself. At 0 it never is.
    pub const fn hard_drop_guard(self) -> Millis {
        self.hard_drop_guard
    }

    /// How long a held left or right waits after a turn or a new piece, at least (DCD).
    pub const fn repeat_cut(self) -> Millis {
        self.repeat_cut
    }

    /// Whether [`Action::FirmDrop`](crate::Action::FirmDrop) is allowed.
    pub const fn firm_drop(self) -> bool {
        self.firm_drop
    }

    /// How many of the next pieces show. `classic` shows one at most.
    pub const fn previews(self) -> u8 {
        self.previews
    }

    /// Sets [`repeat_delay`](Self::repeat_delay).
    #[must_use]
    pub const fn with_repeat_delay(self, repeat_delay: Millis) -> Self {
        Self { repeat_delay, ..self }
    }

    /// Sets [`repeat_rate`](Self::repeat_rate).
    #[must_use]
    pub const fn with_repeat_rate(self, repeat_rate: Millis) -> Self {
        Self { repeat_rate, ..self }
    }

    /// Sets [`soft_drop`](Self::soft_drop).
    #[must_use]
    pub const fn with_soft_drop(self, soft_drop: SoftDrop) -> Self {
        Self { soft_drop, ..self }
    }

    /// Sets [`initial_turn`](Self::initial_turn).
    #[must_use]
    pub const fn with_initial_turn(self, initial_turn: bool) -> Self {
        Self { initial_turn, ..self }
    }

    /// Sets [`initial_hold`](Self::initial_hold).
    #[must_use]
    pub const fn with_initial_hold(self, initial_hold: bool) -> Self {
        Self { initial_hold, ..self }
    }

    /// Sets [`hard_drop_guard`](Self::hard_drop_guard).
    #[must_use]
    pub const fn with_hard_drop_guard(self, hard_drop_guard: Millis) -> Self {
        Self { hard_drop_guard, ..self }
    }

    /// Sets [`repeat_cut`](Self::repeat_cut).
    #[must_use]
    pub const fn with_repeat_cut(self, repeat_cut: Millis) -> Self {
        Self { repeat_cut, ..self }
    }

    /// Sets [`firm_drop`](Self::firm_drop).
    #[must_use]
    pub const fn with_firm_drop(self, firm_drop: bool) -> Self {
        Self { firm_drop, ..self }
    }

    /// Sets [`previews`](Self::previews).
    #[must_use]
    pub const fn with_previews(self, previews: u8) -> Self {
        Self { previews, ..self }
    }

    pub(crate) const fn fits_first_format(self) -> bool {
        is_zero(&self.repeat_cut) && !self.firm_drop && is_every_preview(&self.previews)
    }

    /// Checks every setting against its range, as starting a game does.
    ///
    /// # Errors
    /// At the first one that is out of range.
    pub fn check(self) -> Result<(), ConfigError> {
        for (key, time, range) in [
            ("handling.repeat-delay-ms", self.repeat_delay, Self::REPEAT_DELAYS),
            ("handling.repeat-rate-ms", self.repeat_rate, Self::REPEAT_RATES),
            ("handling.hard-drop-guard-ms", self.hard_drop_guard, Self::HARD_DROP_GUARDS),
            ("handling.repeat-cut-ms", self.repeat_cut, Self::REPEAT_CUTS),
        ] {
            ConfigError::check_range(key, time.0, range.start().0..=range.end().0)?;
        }
        ConfigError::check_range("handling.previews", self.previews, Self::PREVIEWS)?;
        match self.soft_drop {
            SoftDrop::Times(factor) => {
                ConfigError::check_range("handling.soft-drop", factor, Self::SOFT_DROP_FACTORS)
            }
            SoftDrop::Instant => Ok(()),
        }
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self::new()
    }
}
