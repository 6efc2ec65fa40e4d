use core::{fmt, ops::RangeInclusive, str::FromStr};

use grid_core::{Named, UnknownName};

use crate::ClearKind;

const PERFECT_CLEAR: &str = "perfect-clear";

/// What wins a game. In files it is `"4 rows"`, `"perfect-clear"` or the name of a clear.
///
/// ```
/// # use tetris::{ClearKind, Goal};
/// assert_eq!("spin-double".parse(), Ok(Goal::Clear(ClearKind::SpinDouble)));
/// assert_eq!(Goal::Rows(4).to_string(), "4 rows");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Clear so many rows in all, within [`Goal::ROWS`].
    Rows(u32),
    /// Leave the well empty.
    PerfectClear,
    /// Make a clear of just this kind, such as a T-spin with two rows.
    Clear(ClearKind),
}

impl Goal {
    /// What the number of [`Goal::Rows`] may be.
    pub const ROWS: RangeInclusive<u32> = 1..=1000;
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rows(1) => f.write_str("1 row"),
            Self::Rows(rows) => write!(f, "{rows} rows"),
            Self::PerfectClear => f.write_str(PERFECT_CLEAR),
            Self::Clear(kind) => f.write_str(kind.name()),
        }
    }
}

impl FromStr for Goal {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let name = text.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        let count = name.strip_suffix("-rows").or(name.strip_suffix("-row"));
        if let Some(rows) = count.and_then(|count| count.parse().ok()) {
            return Ok(Self::Rows(rows));
        }
        if name == PERFECT_CLEAR {
            return Ok(Self::PerfectClear);
        }
        ClearKind::from_name(&name).map(Self::Clear).map_err(|_| {
            let clears = ClearKind::ALL.iter().map(|kind| kind.name());
            UnknownName::new("goal", text, ["4 rows", PERFECT_CLEAR].into_iter().chain(clears))
        })
    }
}
