use grid_core::{Checksum, Named};

use crate::{Clear, ClearKind};

/// The counts of a game so far, for its end screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pieces: u64,
    rows: u32,
    clears: [u32; ClearKind::ALL.len()],
    perfect_clears: u32,
    best_combo: u32,
    finesse_faults: u32,
    keys: u64,
}

impl Statistics {
    /// The pieces that have locked.
    pub const fn pieces(&self) -> u64 {
        self.pieces
    }

    /// The rows that were cleared.
    pub const fn rows(&self) -> u32 {
        self.rows
    }

    /// The clears of one kind.
    pub const fn clears(&self, kind: ClearKind) -> u32 {
        self.clears[kind as usize]
    }

    /// The clears that left the well empty.
    pub const fn perfect_clears(&self) -> u32 {
        self.perfect_clears
    }

    /// The highest [`Clear::combo`].
    pub const fn best_combo(&self) -> u32 {
        self.best_combo
    }

    /// The pieces that were placed with more keys than the fewest.
    pub const fn finesse_faults(&self) -> u32 {
        self.finesse_faults
    }

    /// The keys that were pressed while a piece was in play, drops and hold included.
    pub const fn keys(&self) -> u64 {
        self.keys
    }

    pub(crate) const fn count_key(&mut self) {
        self.keys += 1;
    }

    pub(crate) const fn count_piece(&mut self) {
        self.pieces += 1;
    }

    pub(crate) const fn count_finesse_fault(&mut self) {
        self.finesse_faults = self.finesse_faults.saturating_add(1);
    }

    pub(crate) fn count_clear(&mut self, clear: Clear) {
        self.rows = self.rows.saturating_add(clear.rows);
        self.clears[clear.kind as usize] = self.clears(clear.kind).saturating_add(1);
        self.perfect_clears = self.perfect_clears.saturating_add(clear.perfect.into());
        self.best_combo = self.best_combo.max(clear.combo);
    }

    /// Only what the rules go by, so that the other counts are free to be refined.
    pub(crate) fn add_to(&self, checksum: &mut Checksum) {
        checksum.number(self.pieces).number(self.rows);
    }
}
