//! Where the keys are, and where an arrow takes them: to whatever lies that way on the screen.

use grid_core::{Direction, Pos, Size};

use crate::input::{Point, Region, Step, Target, TargetMap};

/// A target that lies to the side counts as so many times further than one straight ahead.
const SIDEWAYS_COST: f32 = 2.5;

/// The nearest button or cell that way, other than the cells of a board that is being left.
pub(super) fn neighbour(
    from: Target,
    way: Direction,
    shown: &TargetMap,
    board: Size,
) -> Option<Target> {
    let (start, (dx, dy)) = (shown.point_of(from)?, way.delta());
    let cost = |[x, y]: Point| {
        let (x, y, dx, dy) = (x - start[0], y - start[1], f32::from(dx), f32::from(dy));
        let (ahead, aside) = (x * dx + y * dy, (x * dy - y * dx).abs());
        (ahead > 1.0).then_some((ahead + SIDEWAYS_COST * aside) as u32)
    };
    let candidates =
        shown.regions().iter().filter_map(|(_, region)| match region.target_at(start) {
            Target::Cell(_) if matches!(from, Target::Cell(_)) => None,
            Target::Cell(cell) => Some(Target::Cell(within(cell, board))),
            target => Some(target),
        });
    let costs = candidates.filter_map(|target| Some((cost(shown.point_of(target)?)?, target)));
    costs.min_by_key(|&(cost, _)| cost).map(|(_, target)| target)
}

/// The next or the previous in the order of painting, with the board as one stop, at `cursor`.
pub(super) fn in_order(from: Target, step: Step, shown: &TargetMap, cursor: Pos) -> Option<Target> {
    let stops = Vec::from_iter(shown.regions().iter().map(|&(_, region)| match region {
        Region::Button(target) => target,
        _ => Target::Cell(cursor),
    }));
    (!stops.is_empty()).then(|| step.cycle(&stops, from))
}

/// The nearest cell of the board.
pub(super) fn within(cell: Pos, board: Size) -> Pos {
    Pos::new(cell.x.clamp(0, board.width as i16 - 1), cell.y.clamp(0, board.height as i16 - 1))
}
