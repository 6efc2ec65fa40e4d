//! Which placements of the T are spins.

use grid_core::Named;

use super::{
    find::Found,
    flood::{Flood, Known, Places},
    plane::Plane,
    well::Well,
};
use crate::{
    Piece, Placement, Rotation, Spin,
    kicks::{Turn, Turning},
};

const T: Known<{ Piece::T as usize }> = Known;

/// Sorts the landings of a T by the spins that reach them. One may be reached with several.
#[inline(never)]
pub(super) fn sort<const WORDS: usize, const ROWS: u32>(
    well: &Well<WORDS, ROWS>,
    start: Placement,
    turning: Turning,
    landings: Places<WORDS, ROWS>,
) -> Found<WORDS, ROWS> {
    // Clockwise from the top left, so that a T points at the corner of its rotation and the next.
    let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)].map(|corner| !well.free_at(corner));
    let [a, b, c, d] = corners;
    let slots = (a & b & (c | d)) | (c & d & (a | b));
    if landings.iter().all(|&landing| (landing & slots).is_empty()) {
        return Found { plain: landings, spins: None };
    }

    // Every way into a slot matters, so this flood cannot stop when all places of rest are found.
    let mut flood = Flood::begin(well, T, start);
    while flood.grow(turning) {}

    let mut sorted = [[Plane::EMPTY; 4]; 3];
    for (index, &rotation) in Rotation::ALL.iter().enumerate() {
        let (near, far) = turned_into(&flood, rotation, turning);
        let faces_both = corners[index] & corners[(index + 1) % 4];
        let reached = flood.reached[index];
        let slid = reached.moved((-1, 0)) | reached.moved((1, 0)) | reached.moved((0, -1));

        let mut ways =
            [slid | !slots, slots & near & !faces_both, slots & (far | (near & faces_both))];
        if rotation == start.rotation && !Well::<WORDS, ROWS>::IS_OPEN_ABOVE {
            ways[start.spin as usize] |= Plane::of_cell(start.pivot());
        }
        for &spin in Spin::ALL {
            sorted[spin as usize][index] = landings[index] & ways[spin as usize];
        }
    }
    let [plain, mini, full] = sorted;
    Found { plain, spins: Some([mini, full]) }
}

/// The places that a turn into this rotation reaches: by a near kick test, and by the far one.
fn turned_into<const WORDS: usize, const ROWS: u32>(
    flood: &Flood<Known<{ Piece::T as usize }>, WORDS, ROWS>,
    rotation: Rotation,
    turning: Turning,
) -> (Plane<WORDS, ROWS>, Plane<WORDS, ROWS>) {
    Turn::ALL.into_iter().fold((Plane::EMPTY, Plane::EMPTY), |(near, far), turn| {
        let from = Rotation::from_quarters(rotation as usize + 4 - turn as usize);
        let arrivals = flood.turned(flood.reached[from as usize], from, turn, turning);
        (near | arrivals.near, far | arrivals.far)
    })
}
