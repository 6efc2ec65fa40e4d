//! What a clear is called, and what it is worth.

use grid_core::{Checksum, named_enum};

use crate::Spin;

named_enum! {
    /// What a piece achieved, by its rows and its spin.
    #[non_exhaustive]
    pub enum ClearKind: "clear" {
        /// One row.
        Single = "single",
        /// Two rows.
        Double = "double",
        /// Three rows.
        Triple = "triple",
        /// Four rows.
        Four = "four",
        /// A mini T-spin with no row.
        MiniSpin = "mini-spin",
        /// A mini T-spin with one row.
        MiniSpinSingle = "mini-spin-single",
        /// A mini T-spin with two rows.
        MiniSpinDouble = "mini-spin-double",
        /// A T-spin with no row.
        Spin = "spin",
        /// A T-spin with one row.
        SpinSingle = "spin-single",
        /// A T-spin with two rows.
        SpinDouble = "spin-double",
        /// A T-spin with three rows.
        SpinTriple = "spin-triple",
    }
}

impl ClearKind {
    /// The name of a clear, if it is one. More rows than a piece can clear count as the most.
    pub const fn of(rows: u32, spin: Spin) -> Option<Self> {
        Some(match (spin, rows) {
            (Spin::None, 0) => return None,
            (Spin::None, 1) => Self::Single,
            (Spin::None, 2) => Self::Double,
            (Spin::None, 3) => Self::Triple,
            (Spin::None, _) => Self::Four,
            (Spin::Mini, 0) => Self::MiniSpin,
            (Spin::Mini, 1) => Self::MiniSpinSingle,
            (Spin::Mini, _) => Self::MiniSpinDouble,
            (Spin::Full, 0) => Self::Spin,
            (Spin::Full, 1) => Self::SpinSingle,
            (Spin::Full, 2) => Self::SpinDouble,
            (Spin::Full, _) => Self::SpinTriple,
        })
    }

    /// How many rows it clears.
    pub const fn rows(self) -> u32 {
        match self {
            Self::MiniSpin | Self::Spin => 0,
            Self::Single | Self::MiniSpinSingle | Self::SpinSingle => 1,
            Self::Double | Self::MiniSpinDouble | Self::SpinDouble => 2,
            Self::Triple | Self::SpinTriple => 3,
            Self::Four => 4,
        }
    }

    /// The spin that it takes.
    pub const fn spin(self) -> Spin {
        match self {
            Self::Single | Self::Double | Self::Triple | Self::Four => Spin::None,
            Self::MiniSpin | Self::MiniSpinSingle | Self::MiniSpinDouble => Spin::Mini,
            Self::Spin | Self::SpinSingle | Self::SpinDouble | Self::SpinTriple => Spin::Full,
        }
    }

    const fn points(self) -> u64 {
        match self {
            Self::Single | Self::MiniSpin => 100,
            Self::MiniSpinSingle => 200,
            Self::Double => 300,
            Self::MiniSpinDouble | Self::Spin => 400,
            Self::Triple => 500,
            Self::Four | Self::SpinSingle => 800,
            Self::SpinDouble => 1200,
            Self::SpinTriple => 1600,
        }
    }
}

/// What one piece cleared, and what that scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub struct Clear {
    /// Its name.
    pub kind: ClearKind,
    /// The number of rows, which is 0 for some spins.
    pub rows: u32,
    /// The spin.
    pub spin: Spin,
    /// How many pieces just before this one also cleared rows.
    pub combo: u32,
    /// Whether it and the clear before were both a four or a spin.
    pub back_to_back: bool,
    /// Whether it left the well empty.
    pub perfect: bool,
    /// All its points, without those for dropping.
    pub points: u64,
}

pub(crate) const SOFT_DROP_POINTS: u64 = 1;
pub(crate) const HARD_DROP_POINTS: u64 = 2;
const COMBO_POINTS: u64 = 50;

impl Clear {
    /// In `classic` a row is one point, and there are no bonuses.
    pub(crate) fn classic(rows: u32) -> Option<Self> {
        Self::plain(rows, Spin::None).map(|clear| Self { points: rows.into(), ..clear })
    }

    fn plain(rows: u32, spin: Spin) -> Option<Self> {
        let kind = ClearKind::of(rows, spin)?;
        Some(Self { kind, rows, spin, combo: 0, back_to_back: false, perfect: false, points: 0 })
    }

    fn is_difficult(self) -> bool {
        self.kind == ClearKind::Four || self.spin != Spin::None
    }

    fn points_at_level_one(self) -> u64 {
        let base = if self.back_to_back { self.kind.points() * 3 / 2 } else { self.kind.points() };
        let perfect = match (self.perfect, self.rows) {
            (false, _) => 0,
            (true, 1) => 800,
            (true, 2) => 1200,
            (true, 3) => 1800,
            (true, _) if self.back_to_back => 3200,
            (true, _) => 2000,
        };
        base + COMBO_POINTS * u64::from(self.combo) + perfect
    }
}

/// What earlier pieces mean for the next clear. The default is the start of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Streaks {
    clears: u32,
    back_to_back_ready: bool,
}

impl Streaks {
    /// The streaks with these [`clears`](Self::clears) and this readiness for back to back.
    pub const fn new(clears: u32, back_to_back_ready: bool) -> Self {
        Self { clears, back_to_back_ready }
    }

    /// How many of the last pieces each cleared rows.
    pub const fn clears(self) -> u32 {
        self.clears
    }

    /// Whether the last clear of any rows was a four or a spin.
    pub const fn is_back_to_back_ready(self) -> bool {
        self.back_to_back_ready
    }

    /// Scores a piece that locked, as the modern modes do: what it cleared, if anything, and the
    /// streaks after it. `perfect` is whether it left the well empty; `level` is the one before it.
    ///
    /// ```
    /// # use tetris::{Spin, Streaks};
    /// let (four, streaks) = Streaks::default().score(4, Spin::None, false, 1);
    /// let (spin, _) = streaks.score(2, Spin::Full, false, 1);
    /// assert_eq!(four.map(|clear| clear.points), Some(800));
    /// assert_eq!(spin.map(|clear| (clear.back_to_back, clear.points)), Some((true, 1850)));
    /// ```
    #[must_use]
    pub fn score(self, rows: u32, spin: Spin, perfect: bool, level: u32) -> (Option<Clear>, Self) {
        let (clear, after) = match Clear::plain(rows, spin) {
            Some(clear) if rows > 0 => {
                let back_to_back = self.back_to_back_ready && clear.is_difficult();
                let after = Self::new(self.clears.saturating_add(1), clear.is_difficult());
                (Some(Clear { combo: self.clears, back_to_back, perfect, ..clear }), after)
            }
            no_rows => (no_rows, Self { clears: 0, ..self }),
        };
        let points = |clear: Clear| clear.points_at_level_one().saturating_mul(level.into());
        (clear.map(|clear| Clear { points: points(clear), ..clear }), after)
    }

    pub(crate) fn add_to(self, checksum: &mut Checksum) {
        checksum.number(self.clears).number(self.back_to_back_ready);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The points of each piece in turn, at level 1.
    fn points<const N: usize>(pieces: [(u32, Spin); N]) -> [u64; N] {
        let mut streaks = Streaks::default();
        pieces.map(|(rows, spin)| {
            let clear;
            (clear, streaks) = streaks.score(rows, spin, false, 1);
            clear.map_or(0, |clear| clear.points)
        })
    }

    const MISS: (u32, Spin) = (0, Spin::None);
    const SINGLE: (u32, Spin) = (1, Spin::None);
    const FOUR: (u32, Spin) = (4, Spin::None);

    #[test]
    fn a_kind_is_its_rows_and_its_spin() {
        for &kind in <ClearKind as grid_core::Named>::ALL {
            assert_eq!(ClearKind::of(kind.rows(), kind.spin()), Some(kind));
        }
    }

    #[test]
    fn each_clear_has_its_points() {
        let alone = |spin| move |rows| points([(rows, spin)])[0];
        assert_eq!([0, 1, 2, 3, 4].map(alone(Spin::None)), [0, 100, 300, 500, 800]);
        assert_eq!([0, 1, 2].map(alone(Spin::Mini)), [100, 200, 400]);
        assert_eq!([0, 1, 2, 3].map(alone(Spin::Full)), [400, 800, 1200, 1600]);
    }

    #[test]
    fn a_combo_counts_from_zero_and_ends_with_any_piece_that_clears_nothing() {
        assert_eq!(points([SINGLE, SINGLE, SINGLE, MISS, SINGLE]), [100, 150, 200, 0, 100]);
        assert_eq!(points([SINGLE, (0, Spin::Full), SINGLE]), [100, 400, 100]);
    }

    #[test]
    fn only_a_plain_clear_breaks_back_to_back() {
        assert_eq!(points([FOUR, FOUR, (1, Spin::Mini)]), [800, 1200 + 50, 300 + 100]);
        assert_eq!(points([FOUR, MISS, (0, Spin::Full), FOUR]), [800, 0, 400, 1200]);
        assert_eq!(points([FOUR, MISS, (3, Spin::None), MISS, FOUR]), [800, 0, 500, 0, 800]);
        assert_eq!(points([(0, Spin::Full), FOUR]), [400, 800]);
    }

    #[test]
    fn a_perfect_clear_adds_its_bonus_times_the_level() {
        let perfect = |rows, difficult| {
            Streaks::new(0, difficult).score(rows, Spin::None, true, 2).0.unwrap().points / 2
        };
        assert_eq!([1, 2, 3, 4].map(|rows| perfect(rows, false)), [900, 1500, 2300, 2800]);
        assert_eq!([3, 4].map(|rows| perfect(rows, true)), [2300, 1200 + 3200]);
    }
}
