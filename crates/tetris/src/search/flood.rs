//! The flood fill: all the places of a piece move at once, until no new one is found.

use super::{
    plane::Plane,
    unrolling::{WhichPiece, unrolled},
    well::Well,
};
use crate::{
    Piece, Placement, Rotation,
    kicks::{self, Turn, Turning},
    piece::Offset,
};

/// For each rotation, a set of places of the pivot.
pub(super) type Places<P> = [P; 4];

/// Where a turn brings a set of places.
pub(super) struct Arrivals<P> {
    /// By the fifth kick test.
    pub far: P,
    /// By any other.
    pub near: P,
}

/// How far a flood must go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// It may stop once it has reached every place of rest.
    Landings,
    Everywhere,
}

/// Two opposite rotations. A quarter turn always leads from one pair to the other.
type Pair = [Rotation; 2];
const FLAT: Pair = [Rotation::Spawn, Rotation::Half];
const UPRIGHT: Pair = [Rotation::Right, Rotation::Left];

#[inline(always)]
const fn is_flat(rotation: Rotation) -> bool {
    matches!(rotation, Rotation::Spawn | Rotation::Half)
}

#[derive(Clone, Copy)]
pub(super) struct Flood<W, P: Plane> {
    cpu: P::Cpu,
    piece: W,
    room: Places<P>,
    pub reached: Places<P>,
    /// Where it began, unless that was the piece's own place.
    pub sky: Option<P>,
}

impl<W: WhichPiece, P: Plane> Flood<W, P> {
    #[inline(always)]
    pub fn begin(well: &Well<P>, piece: W, start: Placement) -> Self {
        let (cpu, nowhere) = (well.cpu, [P::empty(well.cpu); 4]);
        let mut flood = Self { cpu, piece, room: nowhere, reached: nowhere, sky: well.sky(start) };
        // Turning the O changes nothing, so it is given room in one rotation only.
        let rotations = if piece.get() == Piece::O { 1 } else { 4 };
        unrolled!(for rotation in ROTATIONS[..rotations] {
            flood.room[rotation as usize] = well.room_for(piece.get().shape(rotation));
        });
        match flood.sky {
            Some(sky) => flood.pour(sky),
            None => flood.set_at(start),
        }
        flood
    }

    /// Lets the piece in from above, in every column and every rotation that looks different, and
    /// makes the cheap moves that reach nearly all that can be reached.
    #[inline(always)]
    fn pour(&mut self, sky: P) {
        let rotations = self.piece.get().distinct_rotations();
        unrolled!(for rotation in ROTATIONS[..rotations] {
            self.add(rotation, sky);
            self.fall(rotation);
            self.slide(rotation);
            self.slide(rotation);
        });
        let [up, right, down, left] = self.reached;
        unrolled!(for rotation in ROTATIONS[..rotations] {
            if rotations == 4 {
                // These pieces turn about their pivot, unless they need a kick.
                self.add(rotation, if is_flat(rotation) { right | left } else { up | down });
            }
            self.slide(rotation);
            self.fall(rotation);
        });
    }

    #[inline(always)]
    fn set_at(&mut self, start: Placement) {
        let start = if self.piece.get() == Piece::O { start.canonical() } else { start };
        let pivot = P::of_cell(self.cpu, start.pivot());
        unrolled!(for rotation in ROTATIONS {
            if rotation == start.rotation {
                self.add(rotation, pivot);
            }
        });
    }

    /// The places of rest that can be reached, each in the first rotation that covers its cells.
    #[inline(always)]
    pub fn landings(mut self, turning: Turning) -> Places<P> {
        if self.misses_any() {
            self.pour_twins();
            // Growing a copy lets the flood stay in registers until it is needed.
            let mut grown = self;
            grown.grow(turning, Goal::Landings);
            self.reached = grown.reached;
        }
        let mut landings = [P::empty(self.cpu); 4];
        unrolled!(for rotation in ROTATIONS[..self.piece.get().distinct_rotations()] {
            landings[rotation as usize] = self.resting(rotation) & self.covered(rotation);
        });
        landings
    }

    /// An I, S or Z that is upside down looks the same, so pouring it would reach the same cells.
    /// It kicks differently, though.
    #[inline(always)]
    fn pour_twins(&mut self) {
        if let (2, Some(sky)) = (self.piece.get().distinct_rotations(), self.sky) {
            unrolled!(for rotation in ROTATIONS[..2] {
                let (twin, by) = self.twin(rotation);
                self.add(twin, self.reached[rotation as usize].moved_back(by) | sky);
            });
        }
    }

    /// Makes moves of every kind until they reach nothing new.
    #[inline(always)]
    pub fn grow(&mut self, turning: Turning, goal: Goal) {
        if self.piece.get() == Piece::O {
            return self.spread(FLAT);
        }
        // Turns are much code, and on a tidy stack they are seldom needed.
        P::out_of_line(
            self.cpu,
            #[inline(always)]
            move || self.alternate(turning, goal),
        );
    }

    /// The two pairs alternate: one spreads as far as it can, and then turns into the other.
    #[inline(always)]
    fn alternate(&mut self, turning: Turning, goal: Goal) {
        let mut both_have_spread = false;
        loop {
            unrolled!(for pairs in [(FLAT, UPRIGHT), (UPRIGHT, FLAT)] {
                let (from, to) = pairs;
                self.spread_with_half_turns(from, turning);
                if !is_flat(from[0]) {
                    both_have_spread = true;
                    if goal == Goal::Landings && !self.misses_any() {
                        return;
                    }
                }
                let before = self.reached;
                match turning {
                    Turning::Classic => self.quarter_turns(from, Turning::Classic),
                    Turning::Srs | Turning::SrsWithHalf => self.quarter_turns(from, Turning::Srs),
                }
                if both_have_spread && !self.has_grown(to, &before) {
                    return;
                }
            });
        }
    }

    #[inline(always)]
    fn spread_with_half_turns(&mut self, pair: Pair, turning: Turning) {
        loop {
            self.spread(pair);
            if turning != Turning::SrsWithHalf || !self.half_turns(pair) {
                break;
            }
        }
    }

    /// Slides and falls until that reaches nothing new.
    #[inline(always)]
    fn spread(&mut self, pair: Pair) {
        loop {
            let before = self.reached;
            unrolled!(for rotation in [pair[0], pair[1]] {
                self.slide(rotation);
                self.fall(rotation);
            });
            if !self.has_grown(pair, &before) {
                break;
            }
        }
    }

    #[inline(always)]
    fn has_grown(&self, pair: Pair, before: &Places<P>) -> bool {
        let (a, b) = (pair[0] as usize, pair[1] as usize);
        !((self.reached[a] & !before[a]) | (self.reached[b] & !before[b])).is_empty()
    }

    /// Adds those of these places at which the piece has room.
    #[inline(always)]
    fn add(&mut self, rotation: Rotation, places: P) {
        let reached = &mut self.reached[rotation as usize];
        *reached = *reached | (places & self.room[rotation as usize]);
    }

    #[inline(always)]
    fn slide(&mut self, rotation: Rotation) {
        let reached = self.reached[rotation as usize];
        self.add(rotation, reached.moved((-1, 0)) | reached.moved((1, 0)));
    }

    #[inline(always)]
    fn fall(&mut self, rotation: Rotation) {
        let reached = &mut self.reached[rotation as usize];
        *reached = reached.fallen(self.room[rotation as usize]);
    }

    #[inline(always)]
    fn quarter_turns(&mut self, pair: Pair, turning: Turning) {
        let places = [self.reached[pair[0] as usize], self.reached[pair[1] as usize]];
        // All but the I kick alike from both flat rotations, so one pass does for both.
        let kick_alike = is_flat(pair[0]) && self.piece.get() != Piece::I;
        let first = if kick_alike { places[0] | places[1] } else { places[0] };
        unrolled!(for turn in [Turn::Clockwise, Turn::Anticlockwise] {
            self.add_turned(first, pair[0], turn, turning);
            if !kick_alike {
                self.add_turned(places[1], pair[1], turn, turning);
            }
        });
    }

    /// Returns whether they reached a new place.
    #[inline(always)]
    fn half_turns(&mut self, pair: Pair) -> bool {
        // Out of line, so that a search without them prepares nothing for them.
        P::out_of_line(
            self.cpu,
            #[inline(always)]
            move || {
                let before = self.reached;
                unrolled!(for from in ROTATIONS {
                    if is_flat(from) == is_flat(pair[0]) {
                        let places = self.reached[from as usize];
                        self.add_turned(places, from, Turn::Half, Turning::SrsWithHalf);
                    }
                });
                self.has_grown(FLAT, &before) || self.has_grown(UPRIGHT, &before)
            },
        )
    }

    #[inline(always)]
    fn add_turned(&mut self, places: P, from: Rotation, turn: Turn, turning: Turning) {
        let Arrivals { far, near } = self.turned(places, from, turn, turning);
        self.add(turn.applied_to(from), far | near);
    }

    /// A place waits for the next kick test only if the last one found no room for it.
    #[inline(always)]
    #[allow(unused_assignments, reason = "those that wait after the last test stay as they are")]
    pub fn turned(
        &self,
        mut waiting: P,
        from: Rotation,
        turn: Turn,
        turning: Turning,
    ) -> Arrivals<P> {
        let room = self.room[turn.applied_to(from) as usize];
        let (mut far, mut near) = (P::empty(self.cpu), P::empty(self.cpu));
        unrolled!(for test in [0, 1, 2, 3, 4, 5] {
            if test < turning.tests(turn) {
                let by = kicks::pivot_displacement(self.piece.get(), from, turn, test);
                let arrived = if turn.is_far_kick(test) { &mut far } else { &mut near };
                *arrived = *arrived | waiting.moved(by);
                waiting = waiting & !room.moved_back(by);
            }
        });
        Arrivals { far: far & room, near: near & room }
    }

    /// The places at which the piece can rest, reached or not.
    #[inline(always)]
    pub fn resting(&self, rotation: Rotation) -> P {
        let room = self.room[rotation as usize];
        room & !room.moved((0, 1))
    }

    /// The opposite rotation, and the way from its pivot to this one's if both cover the same cells.
    #[inline(always)]
    fn twin(&self, rotation: Rotation) -> (Rotation, Offset) {
        let (piece, twin) = (self.piece.get(), Turn::Half.applied_to(rotation));
        (twin, piece.shape(twin).about_pivot(piece.shape(rotation).pivot()))
    }

    /// The places whose cells were reached, in this rotation or in one that looks the same.
    #[inline(always)]
    fn covered(&self, rotation: Rotation) -> P {
        if self.piece.get().distinct_rotations() != 2 {
            return self.reached[rotation as usize];
        }
        let (twin, by) = self.twin(rotation);
        self.reached[rotation as usize] | self.reached[twin as usize].moved(by)
    }

    /// Whether any place of rest has not been reached.
    #[inline(always)]
    fn misses_any(&self) -> bool {
        let mut missing = P::empty(self.cpu);
        unrolled!(for rotation in ROTATIONS[..self.piece.get().distinct_rotations()] {
            missing = missing | (self.resting(rotation) & !self.covered(rotation));
        });
        !missing.is_empty()
    }
}
