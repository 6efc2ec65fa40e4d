//! The fewest keys that place a piece.

mod strokes;

use alloc::vec::Vec;
use core::iter;

use grid_core::Named;

use crate::{
    Key, Placement, Rotation, Spin,
    kicks::{Turn, Turning},
    stack::{MAX_WIDTH, Stack, height_of},
};

/// Far from floor and ceiling, so that only the walls matter.
const OPEN_ROW: i8 = 30;
const POSITIONS: usize = Rotation::ALL.len() * MAX_WIDTH;

/// One press of a key, as finesse counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stroke {
    /// A shift by one column, or a turn.
    Tap(Key),
    /// Left or right, held until the piece is at the wall.
    ToWall(Key),
}

/// How well a piece was steered to its place. Tucks and spins are not judged.
///
/// ```
/// # use tetris::{Action, Config, Game, Key, Mode, Stroke, Tetris};
/// let mut game = Tetris::new(&Config::new(Mode::Zen).with_queue("OO".parse()?), 1)?;
/// for key in [Key::Left, Key::Left, Key::Left, Key::Left, Key::HardDrop] {
///     game.apply(Action::Press(key), &mut ())?;
///     game.apply(Action::Release(key), &mut ())?;
/// }
/// let finesse = game.last_finesse().expect("a piece has locked");
/// assert!(finesse.is_fault());
/// assert_eq!(finesse.shortest_keys(), Some(vec![Stroke::ToWall(Key::Left)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finesse {
    placement: Placement,
    pressed: u32,
    is_judged: bool,
    well_width: u8,
    turning: Turning,
}

impl Finesse {
    pub(crate) fn new(stack: &Stack, placement: Placement, pressed: u32, turning: Turning) -> Self {
        let is_open = |(column, row)| height_of(stack.columns()[column as usize]) <= row;
        let is_judged = placement.spin == Spin::None
            && stack.fits(placement)
            && placement.cells().into_iter().all(is_open);
        Self { placement, pressed, is_judged, well_width: stack.width(), turning }
    }

    /// Where the piece was placed, before any row was cleared.
    pub const fn placement(self) -> Placement {
        self.placement
    }

    /// The shifts and turns that were pressed for it.
    pub const fn pressed(self) -> u32 {
        self.pressed
    }

    /// The fewest that would have done, if it is judged.
    pub fn fewest(self) -> Option<u32> {
        self.is_judged.then(|| strokes::fewest(self.placement, self.well_width, self.turning))
    }

    /// Whether it took more keys than the fewest.
    pub fn is_fault(self) -> bool {
        self.fewest_if_fault().is_some()
    }

    #[inline]
    pub(crate) fn fewest_if_fault(self) -> Option<u32> {
        (self.pressed > 0).then(|| self.fewest())?.filter(|&fewest| self.pressed > fewest)
    }

    /// The fewest strokes that bring a new piece above its place, if it is judged.
    pub fn shortest_keys(self) -> Option<Vec<Stroke>> {
        let mut strokes: Vec<_> = self.strokes_backwards()?.collect();
        strokes.reverse();
        Some(strokes)
    }

    /// A breadth-first search.
    fn strokes_backwards(self) -> Option<impl Iterator<Item = Stroke>> {
        if !self.is_judged {
            return None;
        }
        let open = Stack::empty(self.well_width);
        let start = Placement::centred(self.placement.piece, self.well_width, OPEN_ROW);
        let mut visits = [Visit { at: start, came_by: None }; POSITIONS];
        let (mut visited, mut seen) = (1, position_bit(start));
        let target = position_bit(self.placement.canonical());
        let mut index = 0;
        while position_bit(visits[..visited].get(index)?.at.canonical()) != target {
            for (stroke, at) in after_one_stroke(&open, visits[index].at, self.turning) {
                if seen & position_bit(at) == 0 {
                    seen |= position_bit(at);
                    visits[visited] = Visit { at, came_by: Some((index as u8, stroke)) };
                    visited += 1;
                }
            }
            index += 1;
        }
        let earlier = move |&(from, _): &(u8, Stroke)| visits[usize::from(from)].came_by;
        Some(iter::successors(visits[index].came_by, earlier).map(|(_, stroke)| stroke))
    }
}

/// A position, with the index of the visit that it came from and the stroke that brought it here.
#[derive(Clone, Copy)]
struct Visit {
    at: Placement,
    came_by: Option<(u8, Stroke)>,
}

/// One bit for each rotation and column.
const fn position_bit(piece: Placement) -> u64 {
    1 << (piece.rotation as usize * MAX_WIDTH + piece.column as usize)
}

fn after_one_stroke(
    open: &Stack,
    piece: Placement,
    turning: Turning,
) -> impl Iterator<Item = (Stroke, Placement)> {
    let shifts = [
        (Stroke::Tap(Key::Left), -1, 1),
        (Stroke::Tap(Key::Right), 1, 1),
        (Stroke::ToWall(Key::Left), -1, u32::MAX),
        (Stroke::ToWall(Key::Right), 1, u32::MAX),
    ];
    let turned =
        move |turn| Some((Stroke::Tap(Key::for_turn(turn)), open.turned(piece, turn, turning)?));
    let shifted = shifts.map(|(stroke, dx, limit)| (stroke, open.slid(piece, dx, limit)));
    shifted.into_iter().chain(Turn::ALL.into_iter().filter_map(turned))
}
