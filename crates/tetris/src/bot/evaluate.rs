//! How good a stack is.

use crate::{
    Placement,
    stack::{Column, Stack, height_of},
};

/// The worth of a move in itself: low is good, and so is clearing its own cells.
pub(super) fn of_move(placement: Placement, cleared: Column) -> i32 {
    let middle = 2 * i32::from(placement.row) + i32::from(placement.shape().height);
    34 * cleared.count_ones() as i32 - 22 * middle
}

/// The worth of a stack: smooth, with no holes and no deep wells.
pub(super) fn of_stack(stack: &Stack) -> i32 {
    let columns = stack.columns();
    let used = !(Column::MAX >> stack.height());
    let mut cost = 0;
    for (x, &column) in columns.iter().enumerate() {
        let beside = |x: usize| columns.get(x).copied().unwrap_or(used);
        let (left, right) = (beside(x.wrapping_sub(1)), beside(x + 1));
        let holes = height_of(column) as u32 - column.count_ones();
        let well = (left & right & (Column::MAX >> height_of(column))).count_ones();
        cost += 32 * (column ^ left).count_ones() + 79 * holes + 17 * well * (well + 1);
        cost += 186 * (!column & (column << 1)).count_ones();
    }
    cost += 32 * (columns[columns.len() - 1] ^ used).count_ones();
    64 * i32::from(stack.height()) - cost as i32
}
