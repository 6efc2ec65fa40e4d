//! The flood fill.

use core::array;

use super::{Search, plane::Plane};
use crate::{
    Piece, Placement, Rotation, Spin,
    kicks::{self, Turn},
    stack::{CEILING, Stack, t_corners},
};

pub(super) fn flood(search: Search, stack: &Stack, start: Placement) -> [[Plane; 4]; 3] {
    let mut found = [[Plane::default(); 4]; 3];
    if !stack.fits(start) {
        return found;
    }
    let piece = start.piece;
    let rotations: [Rotation; 4] = array::from_fn(Rotation::from_quarters);
    let free = !Plane(*stack.padded_columns()) & Plane::rectangle(stack.width() as i8, CEILING);
    let fits = rotations.map(|rotation| {
        piece
            .shape(rotation)
            .cells
            .iter()
            .fold(!Plane::default(), |all, &(x, y)| all & free.moved((-x, -y)))
    });
    let origin = Plane::cell((start.column, start.row));
    let mut reached = [Plane::default(); 4];
    reached[start.rotation as usize] = origin;
    let (mut near, mut far) = ([Plane::default(); 4], [Plane::default(); 4]);
    loop {
        let before = reached;
        for from in rotations {
            let r = from as usize;
            loop {
                let wider =
                    reached[r] | ((reached[r].moved((1, 0)) | reached[r].moved((-1, 0))) & fits[r]);
                let lower = wider.fallen(fits[r]);
                if lower == reached[r] {
                    break;
                }
                reached[r] = lower;
            }
            for turn in Turn::ALL {
                let to = turn.applied_to(from) as usize;
                let mut waiting = reached[r];
                for test in 0..search.turning.tests(turn) {
                    let (dx, dy) = kicks::displacement(piece, from, turn, test);
                    let arrived = waiting.moved((dx, dy)) & fits[to];
                    waiting = waiting & !arrived.moved((-dx, -dy));
                    reached[to] = reached[to] | arrived;
                    let by = if turn.is_far_kick(test) { &mut far[to] } else { &mut near[to] };
                    *by = *by | arrived;
                }
            }
        }
        if before == reached {
            break;
        }
    }
    for rotation in rotations {
        let r = rotation as usize;
        let resting = reached[r] & !fits[r].moved((0, 1));
        if search.spins && piece == Piece::T {
            let [a, b, c, d] = t_corners(rotation).map(|(x, y)| !free.moved((-x, -y)));
            let three = (a & b & (c | d)) | (c & d & (a | b));
            let slid =
                reached[r].moved((1, 0)) | reached[r].moved((-1, 0)) | reached[r].moved((0, -1));
            found[Spin::None as usize][r] = resting & (!three | slid);
            found[Spin::Mini as usize][r] = resting & three & near[r] & !(a & b);
            found[Spin::Full as usize][r] = resting & three & (far[r] | (near[r] & a & b));
            if rotation == start.rotation {
                let own = &mut found[start.spin as usize][r];
                *own = *own | (resting & origin);
            }
        } else {
            let own = &mut found[0][r % piece.distinct_rotations()];
            *own = *own | resting;
        }
    }
    found
}
