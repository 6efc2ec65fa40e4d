//! The places that are shaped for a T-spin, found by their roofs.

use super::outline::Outline;
use crate::{Piece, Placement, Rotation, stack::height_of};

/// A place that a T can spin into.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub t: Placement,
    /// For the T's rows from the lowest, how many other cells are empty. A flat T has no third.
    pub missing: [usize; 3],
}

impl Slot {
    pub fn is_flat(&self) -> bool {
        self.t.rotation == Rotation::Half
    }

    /// How many rows the T would clear.
    pub fn rows(&self) -> usize {
        self.missing.iter().filter(|&&cells| cells == 0).count()
    }
}

/// The slot that clears the most rows, and of those the one that lacks the fewest cells.
#[inline(always)]
pub(super) fn best_slot(outline: &Outline) -> Option<Slot> {
    let mut best: Option<Slot> = None;
    let merit = |slot: &Slot| (slot.rows(), usize::MAX - slot.missing.iter().sum::<usize>());
    for x in outline.roofed_columns() {
        let row = height_of(outline.roofed(x)) - 1;
        for side in [-1, 1] {
            if row > 0
                && outline.height(x + side) <= row
                && let Some(slot) = slot_under(outline, (x, row), side)
                && best.is_none_or(|best| merit(&slot) > merit(&best))
            {
                best = Some(slot);
            }
        }
    }
    best
}

/// The slot that is entered from `side`, through this cell below a roof.
fn slot_under(outline: &Outline, (x, row): (i8, i8), side: i8) -> Option<Slot> {
    let (near, far) = (x + side, x + 2 * side);
    let is_filled = |x, down| outline.is_filled(x, row - down);
    let missing = |down, own: usize| outline.gaps(row - down) - own;
    if is_filled(x, 1) {
        let fits = outline.height(near) < row && outline.height(far) == row;
        let t = Placement::new(Piece::T, Rotation::Half, near - 1, row - 1);
        return fits.then(|| Slot { t, missing: [missing(1, 1), missing(0, 3), 1] });
    }
    // The T lies down on the ledge beside the roof, and its last kick takes it two rows down.
    let has_ledge = outline.height(near) == row && outline.height(far) <= row;
    let fits = !is_filled(x, 2) && !is_filled(x, 3) && !is_filled(near, 2);
    let rests = is_filled(x, 4) || is_filled(near, 3);
    let corners = [(x - side, 1), (x - side, 3), (near, 3)];
    let spins = || corners.into_iter().filter(|&(x, down)| is_filled(x, down)).count() >= 2;
    let rotation = if side > 0 { Rotation::Right } else { Rotation::Left };
    let t = Placement::new(Piece::T, rotation, x.min(near), row - 3);
    (has_ledge && fits && rests && spins())
        .then(|| Slot { t, missing: [missing(3, 1), missing(2, 2), missing(1, 1)] })
}
