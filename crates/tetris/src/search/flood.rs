//! The flood fill: all the places of a piece move at once, until no new one is found.
//!
//! For small planes it is compiled once for each piece, with its loops written out. Every shape and
//! kick is then a constant, and every move of a plane is a few shifts.

use grid_core::Named;

use super::{plane::Plane, well::Well};
use crate::{
    Piece, Placement, Rotation,
    kicks::{self, Turn, Turning},
};

/// A `for` loop that is written out where planes are small, so that its variable is a constant.
macro_rules! unrolled {
    (for $item:ident in ROTATIONS $body:block) => {
        unrolled!(for $item in [Rotation::Spawn, Rotation::Right, Rotation::Half, Rotation::Left] $body)
    };
    (for $item:ident in [$($value:expr),+] $body:block) => {
        if Well::<WORDS, ROWS>::IS_OPEN_ABOVE {
            $({ let $item = $value; $body })+
        } else {
            for $item in [$($value),+] $body
        }
    };
}

/// A piece that may be known when the code is compiled.
pub(super) trait WhichPiece: Copy {
    fn get(self) -> Piece;
}

impl WhichPiece for Piece {
    fn get(self) -> Piece {
        self
    }
}

/// The piece of this index.
#[derive(Clone, Copy)]
pub(super) struct Known<const INDEX: usize>;

impl<const INDEX: usize> WhichPiece for Known<INDEX> {
    #[inline(always)]
    fn get(self) -> Piece {
        const { Piece::ALL[INDEX] }
    }
}

/// For each rotation, a set of places of the pivot.
pub(super) type Places<const WORDS: usize, const ROWS: u32> = [Plane<WORDS, ROWS>; 4];

/// Where a turn brings a set of places.
pub(super) struct Arrivals<const WORDS: usize, const ROWS: u32> {
    /// By the fifth kick test.
    pub far: Plane<WORDS, ROWS>,
    /// By any other.
    pub near: Plane<WORDS, ROWS>,
}

#[derive(Clone, Copy)]
pub(super) struct Flood<P, const WORDS: usize, const ROWS: u32> {
    piece: P,
    room: Places<WORDS, ROWS>,
    pub reached: Places<WORDS, ROWS>,
}

impl<P: WhichPiece, const WORDS: usize, const ROWS: u32> Flood<P, WORDS, ROWS> {
    #[inline(always)]
    pub fn begin(well: &Well<WORDS, ROWS>, piece: P, start: Placement) -> Self {
        let mut room = [Plane::EMPTY; 4];
        unrolled!(for rotation in ROTATIONS {
            room[rotation as usize] = well.room_for(piece.get().shape(rotation));
        });
        let mut flood = Self { piece, room, reached: [Plane::EMPTY; 4] };
        if Well::<WORDS, ROWS>::IS_OPEN_ABOVE {
            flood.pour();
        } else {
            // The O is never turned here, as that changes nothing.
            let start = if piece.get() == Piece::O { start.canonical() } else { start };
            let rotation = start.rotation as usize;
            flood.reached[rotation] = room[rotation] & Plane::of_cell(start.pivot());
        }
        flood
    }

    /// Lets the piece in from above, in every column and rotation, and makes the cheap moves that
    /// reach nearly all that can be reached.
    #[inline(always)]
    fn pour(&mut self) {
        unrolled!(for rotation in ROTATIONS {
            self.reached[rotation as usize] = self.room[rotation as usize] & Plane::top_rows(1);
        });
        self.fall();
        self.slide();
        self.slide();
        self.turn(Turning::Classic);
        self.slide();
        self.fall();
    }

    /// Makes every move once. Returns whether that reached a new place.
    ///
    /// It seldom runs twice, so inlining it would only let the compiler prepare for a long loop.
    #[inline(never)]
    pub fn grow(&mut self, turning: Turning) -> bool {
        let before = self.reached;
        if turning == Turning::SrsWithHalf {
            self.half_turn();
        }
        match turning {
            Turning::Classic => self.turn(Turning::Classic),
            Turning::Srs | Turning::SrsWithHalf => self.turn(Turning::Srs),
        }
        self.slide();
        self.fall();
        if !Well::<WORDS, ROWS>::IS_OPEN_ABOVE {
            // From a single place there is far to go, and slides cost much less than turns.
            self.spread();
        }
        self.has_grown_from(&before)
    }

    #[inline(always)]
    fn spread(&mut self) {
        loop {
            let before = self.reached;
            self.slide();
            self.fall();
            if !self.has_grown_from(&before) {
                break;
            }
        }
    }

    #[inline(always)]
    fn has_grown_from(&self, before: &Places<WORDS, ROWS>) -> bool {
        let mut gained = Plane::EMPTY;
        unrolled!(for rotation in ROTATIONS {
            gained |= self.reached[rotation as usize] & !before[rotation as usize];
        });
        !gained.is_empty()
    }

    #[inline(always)]
    fn slide(&mut self) {
        unrolled!(for rotation in ROTATIONS {
            let reached = &mut self.reached[rotation as usize];
            *reached |=
                (reached.moved((-1, 0)) | reached.moved((1, 0))) & self.room[rotation as usize];
        });
    }

    #[inline(always)]
    fn fall(&mut self) {
        unrolled!(for rotation in ROTATIONS {
            let reached = &mut self.reached[rotation as usize];
            *reached = reached.fallen(self.room[rotation as usize]);
        });
    }

    #[inline(always)]
    fn turn(&mut self, turning: Turning) {
        if self.piece.get() == Piece::O {
            return;
        }
        let [flat, _, upside_down, _] = self.reached;
        unrolled!(for turn in [Turn::Clockwise, Turn::Anticlockwise] {
            if self.piece.get() == Piece::I {
                self.add_turned(flat, Rotation::Spawn, turn, turning);
                self.add_turned(upside_down, Rotation::Half, turn, turning);
            } else {
                // The other pieces kick alike from both of these, so one pass does for both.
                self.add_turned(flat | upside_down, Rotation::Spawn, turn, turning);
            }
        });
        unrolled!(for from in [Rotation::Right, Rotation::Left] {
            self.add_turned(self.reached[from as usize], from, Turn::Clockwise, turning);
            self.add_turned(self.reached[from as usize], from, Turn::Anticlockwise, turning);
        });
    }

    #[inline(never)]
    fn half_turn(&mut self) {
        unrolled!(for from in ROTATIONS {
            self.add_turned(self.reached[from as usize], from, Turn::Half, Turning::SrsWithHalf);
        });
    }

    #[inline(always)]
    fn add_turned(
        &mut self,
        places: Plane<WORDS, ROWS>,
        from: Rotation,
        turn: Turn,
        turning: Turning,
    ) {
        let Arrivals { far, near } = self.turned(places, from, turn, turning);
        self.reached[turn.applied_to(from) as usize] |= far | near;
    }

    /// A place waits for the next kick test only if the last one found no room for it.
    #[inline(always)]
    pub fn turned(
        &self,
        mut waiting: Plane<WORDS, ROWS>,
        from: Rotation,
        turn: Turn,
        turning: Turning,
    ) -> Arrivals<WORDS, ROWS> {
        let room = self.room[turn.applied_to(from) as usize];
        let (mut far, mut near) = (Plane::EMPTY, Plane::EMPTY);
        unrolled!(for test in [0, 1, 2, 3, 4, 5] {
            if test < turning.tests(turn) {
                let by = kicks::pivot_displacement(self.piece.get(), from, turn, test);
                *(if turn.is_far_kick(test) { &mut far } else { &mut near }) |= waiting.moved(by);
                waiting &= !room.moved_back(by);
            }
        });
        Arrivals { far: far & room, near: near & room }
    }

    /// The places at which the piece can rest, reached or not.
    #[inline(always)]
    fn resting(&self, rotation: Rotation) -> Plane<WORDS, ROWS> {
        let room = self.room[rotation as usize];
        room & !room.moved((0, 1))
    }

    /// The places whose cells were reached, in this rotation or in one that looks the same.
    #[inline(always)]
    fn covered(&self, rotation: Rotation) -> Plane<WORDS, ROWS> {
        if self.piece.get().distinct_rotations() != 2 {
            return self.reached[rotation as usize];
        }
        let twin = Turn::Half.applied_to(rotation);
        let by = self.piece.get().shape(twin).about_pivot(self.piece.get().shape(rotation).pivot());
        self.reached[rotation as usize] | self.reached[twin as usize].moved(by)
    }

    /// Whether any place of rest has not been reached.
    #[inline(always)]
    pub fn misses_any(&self) -> bool {
        let mut missing = Plane::EMPTY;
        unrolled!(for rotation in ROTATIONS {
            if (rotation as usize) < self.piece.get().distinct_rotations() {
                missing |= self.resting(rotation) & !self.covered(rotation);
            }
        });
        !missing.is_empty()
    }

    /// The places of rest that were reached, each in the first rotation that covers its cells.
    #[inline(always)]
    pub fn landings(&self) -> Places<WORDS, ROWS> {
        let mut landings = [Plane::EMPTY; 4];
        unrolled!(for rotation in ROTATIONS {
            if (rotation as usize) < self.piece.get().distinct_rotations() {
                landings[rotation as usize] = self.resting(rotation) & self.covered(rotation);
            }
        });
        landings
    }
}
