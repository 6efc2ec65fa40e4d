//! Which placements of the T are spins.

use super::{
    flood::{Flood, Goal, Places},
    plane::Plane,
    unrolling::{WhichPiece, unrolled},
    well::Well,
};
use crate::{
    Placement, Rotation,
    kicks::{Turn, Turning},
};

/// For each corner round a pivot, the places at which it is filled. They go clockwise from the top
/// left, so that a T points at the corner of its rotation and the next.
#[inline(always)]
fn corners<P: Plane>(well: &Well<P>) -> [P; 4] {
    [!well.free_at((-1, 1)), !well.free_at((1, 1)), !well.free_at((1, -1)), !well.free_at((-1, -1))]
}

/// The places with three filled corners.
#[inline(always)]
fn slots<P: Plane>([a, b, c, d]: [P; 4]) -> P {
    (a & b & (c | d)) | (c & d & (a | b))
}

/// Whether a T could rest in a slot, if it got there.
#[inline(always)]
pub(super) fn has_slot<P: Plane>(well: &Well<P>, flood: &Flood<impl WhichPiece, P>) -> bool {
    let mut resting = P::empty(well.cpu);
    unrolled!(for rotation in ROTATIONS {
        resting = resting | flood.resting(rotation);
    });
    !(resting & slots(corners(well))).is_empty()
}

/// The landings of a T for each [`Spin`](crate::Spin). One may be reached with several.
#[inline(always)]
pub(super) fn sort<P: Plane>(
    well: &Well<P>,
    mut flood: Flood<impl WhichPiece, P>,
    start: Placement,
    turning: Turning,
) -> [Places<P>; 3] {
    let well = *well;
    P::out_of_line(
        well.cpu,
        #[inline(always)]
        move || {
            // Every way into a slot matters, so this goes on when all places of rest are found.
            flood.grow(turning, Goal::Everywhere);

            let mut sorted = [[P::empty(well.cpu); 4]; 3];
            unrolled!(if P::IS_UNROLLED && P::IS_VECTOR, for rotation in ROTATIONS {
                let index = rotation as usize;
                let landings = flood.resting(rotation) & flood.reached[index];
                let [plain, mini, full] = ways_in(&well, &flood, rotation, start, turning);
                sorted[0][index] = landings & plain;
                sorted[1][index] = landings & mini;
                sorted[2][index] = landings & full;
            });
            sorted
        },
    )
}

/// For each spin, the places that a T in this rotation can have come to with it.
#[inline(always)]
fn ways_in<P: Plane>(
    well: &Well<P>,
    flood: &Flood<impl WhichPiece, P>,
    rotation: Rotation,
    start: Placement,
    turning: Turning,
) -> [P; 3] {
    let (index, corners) = (rotation as usize, corners(well));
    let (slots, faces_both) = (slots(corners), corners[index] & corners[(index + 1) % 4]);
    let reached = flood.reached[index];
    let slid = reached.moved((-1, 0)) | reached.moved((1, 0)) | reached.moved((0, -1));

    let (mut near, mut far) = (P::empty(well.cpu), P::empty(well.cpu));
    unrolled!(if P::IS_UNROLLED && P::IS_VECTOR, for turn in [Turn::Clockwise, Turn::Anticlockwise, Turn::Half] {
        let from = Rotation::from_quarters(index + 4 - turn as usize);
        let by = flood.turned(flood.reached[from as usize], from, turn, turning);
        (near, far) = (near | by.near, far | by.far);
    });

    let mut ways = [slid | !slots, slots & near & !faces_both, slots & (far | (near & faces_both))];
    if !P::IS_OPEN_ABOVE && flood.sky.is_none() && rotation == start.rotation {
        let spin = start.spin as usize;
        ways[spin] = ways[spin] | P::of_cell(well.cpu, start.pivot());
    }
    ways
}
