//! The fewest keys that place a piece.

use crate::{
    Placement, Rotation, Spin,
    kicks::{Turn, Turning},
    stack::{MAX_WIDTH, Stack, height_of},
};

/// Far from floor and ceiling, so that only the walls matter.
const OPEN_ROW: i8 = 30;

/// The fewest shifts and turns that bring a new piece above this placement. Holding a key until
/// the piece is at the wall counts as one.
///
/// Tucks and spins are not judged, so they give `None`.
pub(crate) fn fewest_keys(stack: &Stack, target: Placement, turning: Turning) -> Option<u32> {
    let is_covered = |(column, row)| height_of(stack.columns()[column as usize]) > row;
    if target.spin != Spin::None || target.cells().into_iter().any(is_covered) {
        return None;
    }
    let open = Stack::empty(stack.width());
    let mut reached = Positions::default();
    reached.insert(Placement::centred(target.piece, stack.width(), OPEN_ROW));
    let is_above_target = |piece: Placement| {
        (piece.column, piece.canonical().rotation) == (target.column, target.canonical().rotation)
    };
    (0..MAX_WIDTH as u32).find(|_| {
        let so_far = reached;
        so_far.pieces(target).any(|piece| {
            after_one_key(&open, piece, turning).for_each(|next| reached.insert(next));
            is_above_target(piece)
        })
    })
}

fn after_one_key(
    open: &Stack,
    piece: Placement,
    turning: Turning,
) -> impl Iterator<Item = Placement> {
    let shifts = [(-1, 1), (1, 1), (-1, u32::MAX), (1, u32::MAX)];
    let shifted = shifts.into_iter().map(move |(dx, limit)| open.slid(piece, dx, limit));
    shifted.chain(Turn::ALL.into_iter().filter_map(move |turn| open.turned(piece, turn, turning)))
}

/// For each rotation, a bit for each column.
#[derive(Clone, Copy, Default)]
struct Positions([u16; 4]);

impl Positions {
    fn insert(&mut self, piece: Placement) {
        self.0[piece.rotation as usize] |= 1 << piece.column;
    }

    fn pieces(self, like: Placement) -> impl Iterator<Item = Placement> {
        (0..4).flat_map(move |quarters| {
            let columns = (0..MAX_WIDTH as i8).filter(move |x| self.0[quarters] & (1 << x) != 0);
            let rotation = Rotation::from_quarters(quarters);
            columns.map(move |column| Placement::new(like.piece, rotation, column, OPEN_ROW))
        })
    }
}
