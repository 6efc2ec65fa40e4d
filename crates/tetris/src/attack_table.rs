use alloc::vec::Vec;

use crate::{Clear, ClearKind, ConfigError};

/// How many rows each clear sends. To set another game's rules, change the fields of the default.
///
/// ```
/// # use tetris::{Spin, Streaks, versus::AttackTable};
/// let (Some(clear), _) = Streaks::new(2, true).score(2, Spin::Full, false, 1) else { return };
/// let mut table = AttackTable::default();
/// assert_eq!(table.rows(clear), 4 + 1 + 1);
/// table.back_to_back = 0;
/// assert_eq!(table.rows(clear), 4 + 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "kebab-case"))]
#[non_exhaustive]
pub struct AttackTable {
    /// For one to four rows with no spin.
    pub plain: [u8; 4],
    /// For a T-spin of one to three rows.
    pub spin: [u8; 3],
    /// For a mini T-spin of one or two rows.
    pub mini_spin: [u8; 2],
    /// Added to a clear that is back to back.
    pub back_to_back: u8,
    /// Added to each of the clears in a row.
    pub combo: ComboRows,
    /// For a perfect clear, in place of all the rest.
    pub perfect_clear: u8,
}

impl AttackTable {
    /// The rows that a clear sends, before any are cancelled. A spin with no row sends none.
    pub fn rows(&self, clear: Clear) -> u32 {
        let base = match clear.kind {
            ClearKind::MiniSpin | ClearKind::Spin => return 0,
            _ if clear.perfect => return self.perfect_clear.into(),
            ClearKind::Single => self.plain[0],
            ClearKind::Double => self.plain[1],
            ClearKind::Triple => self.plain[2],
            ClearKind::Four => self.plain[3],
            ClearKind::SpinSingle => self.spin[0],
            ClearKind::SpinDouble => self.spin[1],
            ClearKind::SpinTriple => self.spin[2],
            ClearKind::MiniSpinSingle => self.mini_spin[0],
            ClearKind::MiniSpinDouble => self.mini_spin[1],
        };
        let back_to_back = if clear.back_to_back { self.back_to_back } else { 0 };
        [base, back_to_back, self.combo.rows(clear.combo)].into_iter().map(u32::from).sum()
    }
}

impl Default for AttackTable {
    fn default() -> Self {
        Self {
            plain: [0, 1, 2, 4],
            spin: [2, 4, 6],
            mini_spin: [0, 1],
            back_to_back: 1,
            combo: ComboRows::padded(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
            perfect_clear: 10,
        }
    }
}

/// What the first, the second and each later clear in a row adds. The last number holds from then
/// on. In files it is their list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<u8>", into = "Vec<u8>"))]
pub struct ComboRows([u8; Self::LONGEST]);

impl ComboRows {
    /// How many numbers the list may have.
    pub const LONGEST: usize = 24;

    /// The table that has these numbers.
    ///
    /// # Errors
    /// If there are none, or more than [`LONGEST`](Self::LONGEST).
    pub fn new(rows: &[u8]) -> Result<Self, ConfigError> {
        let length = rows.len().try_into().unwrap_or(u32::MAX);
        ConfigError::check_range("attack.combo.length", length, 1..=Self::LONGEST as u32)?;
        Ok(Self::padded(rows))
    }

    fn padded(rows: &[u8]) -> Self {
        Self(core::array::from_fn(|index| rows[index.min(rows.len() - 1)]))
    }

    /// What a clear with this [`combo`](Clear::combo) adds.
    pub fn rows(self, combo: u32) -> u8 {
        self.0[(combo as usize).min(Self::LONGEST - 1)]
    }
}

impl TryFrom<Vec<u8>> for ComboRows {
    type Error = ConfigError;

    fn try_from(rows: Vec<u8>) -> Result<Self, ConfigError> {
        Self::new(&rows)
    }
}

/// The shortest list that means the same.
impl From<ComboRows> for Vec<u8> {
    fn from(ComboRows(rows): ComboRows) -> Self {
        let last_change = rows.windows(2).rposition(|pair| pair[0] != pair[1]);
        rows[..=last_change.map_or(0, |index| index + 1)].to_vec()
    }
}
