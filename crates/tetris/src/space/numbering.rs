//! A number for every step. [`PlacementSpace`](super::PlacementSpace) explains them.

use grid_core::{MapSink, Named, Sink, Size};

use crate::{Action, Rotation, Spin};

/// The numbers of one spin at one depth: with and without hold, in each rotation and column.
const fn per_layer(width: u16) -> usize {
    2 * Rotation::ALL.len() * width as usize
}

/// How many numbers a well needs if its stack can stand `overflow` rows above the top.
pub(crate) const fn count(size: Size, overflow: u16) -> usize {
    // Of two places of rest in one rotation and column, the upper is two rows higher at least.
    let depths = (size.height + overflow + 1).div_ceil(2) as usize;
    depths * Spin::ALL.len() * per_layer(size.width)
}

/// A sink for a game's legal steps, which hands each on with its number.
///
/// Those that differ only in their row are listed together, from the top down.
#[inline]
pub(crate) fn numbering(width: u16, out: impl Sink<(usize, Action)>) -> impl Sink<Action> {
    let (mut last_slot, mut depth) = (usize::MAX, 0);
    MapSink::new(out, move |step| {
        let (holds, to) = match step {
            Action::HoldAndPlace(to) => (true, to),
            Action::Place(to) => (false, to),
            _ => unreachable!("every step is a placement"),
        };
        let way = usize::from(holds) * Rotation::ALL.len() + to.rotation as usize;
        let slot =
            to.spin as usize * per_layer(width) + way * usize::from(width) + to.column as usize;
        depth = if slot == last_slot { depth + 1 } else { 0 };
        last_slot = slot;
        (depth * Spin::ALL.len() * per_layer(width) + slot, step)
    })
}

/// A step in the rotation that the legal steps list it in.
pub(crate) const fn as_listed(step: Action) -> Action {
    match step {
        Action::Place(to) => Action::Place(to.canonical()),
        Action::HoldAndPlace(to) => Action::HoldAndPlace(to.canonical()),
        other => other,
    }
}
