//! The smooth line that the snake lies along.
//!
//! A place on it is counted in cells: 0 is the middle of the head's cell, and 1 that of the next.

use arcade::games::snake::Figure;
use glam::Vec2;
use snake::Board;

use crate::{art::unit_vector, board::BoardLayout};

/// The body's radius, in cells.
pub const RADIUS: f32 = 0.395;
/// Over so many cells the tail thins, down to this share of the body.
const TAPER: f32 = 2.6;
const TIP: f32 = 0.45;
/// How much wider a meal makes the body, and how many cells each way it shows.
const BULGE: f32 = 0.36;
const BULGE_REACH: f32 = 0.95;

pub struct Spine {
    joints: Vec<Joint>,
    /// The side of a cell.
    pub cell: f32,
    /// How much of its width is left: 1, unless it is melting away.
    pub girth: f32,
    /// The places of its two ends.
    pub head: f32,
    pub tail: f32,
}

/// The snake's way through one cell.
struct Joint {
    centre: Vec2,
    entry: Vec2,
    exit: Vec2,
    /// A corner is sharp under either end, which passes through the middle of the cell.
    roundness: f32,
    has_meal: bool,
}

/// A disc of the body.
#[derive(Clone, Copy, Debug)]
pub struct Bead {
    pub centre: Vec2,
    pub radius: f32,
    /// Whether the body runs from the bead before, with no edge or portal between them.
    pub is_joined: bool,
}

impl Spine {
    /// The head glides into its cell, and the tail out of the one that it has left.
    pub fn of_figure(figure: &Figure, board: &Board, layout: BoardLayout, progress: f32) -> Self {
        let cells = Vec::from_iter(figure.cells.iter().copied().chain(figure.vacated));
        let mut way = figure.facing;
        let path = cells.iter().enumerate().map(|(index, &pos)| {
            let from = cells.get(index + 1);
            way = from.and_then(|&from| board.direction_between(from, pos)).unwrap_or(way);
            (layout.centre(pos), unit_vector(way))
        });
        let mut spine = Self::at_rest(path, layout.cell);
        spine.head = (1.0 - progress).min(spine.tail);
        if let Some(neck) = spine.joints.get_mut(1) {
            neck.roundness = progress;
        }
        if figure.vacated.is_some() {
            spine.tail -= progress;
            spine.joints[figure.cells.len() - 1].roundness *= 1.0 - progress;
        }
        figure.bulges.iter().for_each(|&index| spine.add_meal(index));
        spine
    }

    /// From the head: the middle of each cell, and the way by which the snake came into it.
    pub fn at_rest(path: impl Iterator<Item = (Vec2, Vec2)>, cell: f32) -> Self {
        let mut joints: Vec<Joint> = Vec::new();
        for (centre, entry) in path {
            let exit = joints.last().map_or(entry, |ahead| ahead.entry);
            joints.push(Joint { centre, entry, exit, roundness: 1.0, has_meal: false });
        }
        Self { cell, girth: 1.0, head: 0.0, tail: joints.len() as f32 - 1.0, joints }
    }

    fn add_meal(&mut self, index: usize) {
        if let Some(joint) = self.joints.get_mut(index) {
            joint.has_meal = true;
        }
    }

    pub fn point(&self, place: f32) -> Vec2 {
        self.point_in(self.index(place), place)
    }

    /// Which way the snake runs there.
    pub fn way(&self, place: f32) -> Vec2 {
        let index = self.index(place);
        let joint = &self.joints[index];
        joint.entry.lerp(joint.exit, share(index, place)).normalize_or(joint.exit)
    }

    /// The way of the move before the last.
    pub fn way_before(&self) -> Vec2 {
        self.joints[self.index(1.0)].entry
    }

    pub fn radius(&self, place: f32) -> f32 {
        let taper = (0.6 * (self.tail - self.head)).clamp(0.5, TAPER);
        let thinning = 1.0 - ((self.tail - place) / taper).clamp(0.0, 1.0);
        let swell = |meal: f32| {
            let near = 1.0 - ((place - meal) / BULGE_REACH).powi(2).min(1.0);
            if self.joints[self.index(meal)].has_meal { near * near } else { 0.0 }
        };
        let bulge = 1.0 + BULGE * swell(place.floor()).max(swell(place.ceil()));
        self.cell * self.girth * RADIUS * bulge * (1.0 - (1.0 - TIP) * thinning * thinning)
    }

    /// From the head. A cell has `per_cell` where it bends or swells; a straight stretch has two.
    pub fn beads(&self, per_cell: u8) -> Vec<Bead> {
        let (mut beads, mut was_plain) = (Vec::<Bead>::new(), false);
        for (index, joint) in self.joints.iter().enumerate() {
            let middle = index as f32;
            let (from, to) = (self.head.max(middle - 0.5), self.tail.min(middle + 0.5));
            if from > to {
                continue;
            }
            let bead = |place: f32, is_joined| Bead {
                centre: self.point_in(index, place),
                radius: self.radius(place),
                is_joined,
            };
            let (first, last) = (bead(from, false), bead(to, true));
            let is_plain =
                joint.entry == joint.exit && !joint.has_meal && first.radius == last.radius;
            if beads.last().is_none_or(|it| it.centre.distance(first.centre) > self.cell / 2.0) {
                beads.push(first);
            } else if is_plain && was_plain {
                beads.pop();
            }
            let shares = (1..per_cell).map(|step| f32::from(step) / f32::from(per_cell));
            if !is_plain {
                beads.extend(shares.map(|share| bead(from + (to - from) * share, true)));
            }
            beads.push(last);
            was_plain = is_plain;
        }
        beads
    }

    fn index(&self, place: f32) -> usize {
        (place.round() as usize).min(self.joints.len() - 1)
    }

    fn point_in(&self, index: usize, place: f32) -> Vec2 {
        let (joint, share) = (&self.joints[index], share(index, place));
        let (start, end) = (-joint.entry / 2.0, joint.exit / 2.0);
        let sharp = start * (1.0 - 2.0 * share).max(0.0) + end * (2.0 * share - 1.0).max(0.0);
        let round = start * (1.0 - share).powi(2) + end * share.powi(2);
        joint.centre + sharp.lerp(round, joint.roundness) * self.cell
    }
}

/// How far through a cell a place is, from 0 where the snake came in to 1 where it went out.
fn share(index: usize, place: f32) -> f32 {
    0.5 + index as f32 - place
}

#[cfg(test)]
mod tests {
    use arcade::games::snake::SnakePresenter;
    use grid_core::{
        Direction::{self, *},
        Game, Size,
    };
    use snake::{Action, Config, Snake, Wrap};

    use super::*;
    use crate::board::BoardShape;

    const CELL: f32 = 10.0;

    fn spine(game: &Snake, progress: f32) -> Spine {
        let shape = BoardShape::new(game.board().size(), 0.0);
        let layout = BoardLayout { origin: Vec2::ZERO, cell: CELL, shape, is_turned: false };
        Spine::of_figure(&SnakePresenter::default().figure(game), game.board(), layout, progress)
    }

    fn step(game: &mut Snake, way: Direction) {
        game.apply(Action::Step(way), &mut Vec::new()).unwrap();
    }

    #[test]
    fn no_part_jumps_from_one_move_to_the_next() {
        for length in [1, 2, 5] {
            let config = Config::default().with_size(Size::new(12, 12)).with_foods(5);
            let mut game = Snake::new(&config.with_length(length), 1).unwrap();
            for way in [Right, Up, Left, Up, Right, Right, Right, Down, Down, Down, Left, Left] {
                let before = spine(&game, 1.0);
                step(&mut game, way);
                let after = spine(&game, 0.0);
                assert_eq!(before.tail - before.head, after.tail - after.head);
                for place in (0..=4 * before.tail as u16).map(|it| f32::from(it) / 4.0) {
                    let gap = before.point(place).distance(after.point(place + 1.0));
                    assert!(gap < 0.01, "{length} long, going {way:?}, at {place}: {gap}");
                }
            }
        }
    }

    #[test]
    fn the_body_parts_at_an_open_edge() {
        let config = Config::default().with_grid("....>").with_wrap(Wrap::Both);
        let mut game = Snake::new(&config, 1).unwrap();
        step(&mut game, Right);
        let beads = spine(&game, 1.0).beads(4);
        let starts = beads.iter().filter(|bead| !bead.is_joined).map(|bead| bead.centre.x);
        assert_eq!(Vec::from_iter(starts), [0.5 * CELL, 5.0 * CELL]);
    }

    #[test]
    fn a_straight_stretch_costs_the_same_however_long() {
        let beads = [10, 30].map(|length| {
            let config = Config::default().with_size(Size::new(120, 5)).with_length(length);
            spine(&Snake::new(&config, 1).unwrap(), 1.0).beads(8).len()
        });
        assert_eq!(beads[0], beads[1]);
    }
}
