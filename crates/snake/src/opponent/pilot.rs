//! Chooses the way of each move, and now and then gets it wrong.

use grid_core::{Direction, Rng, Ticks, matches::Skill};

use super::{
    duel::{Duel, Verdict},
    picture::{Head, Picture, Scene},
    search::Search,
    temperament::Temperament,
};
use crate::cell_set::CellId;

/// Food that a search did not find is taken to be this much farther than it looks.
const DETOUR: u32 = 1000;
/// And food that a rival can reach first, this much.
const CONTESTED: u32 = 6;
/// A rival farther off than this is not worth a calculation.
const CLOSE: u32 = 10;
/// One that plays for room stops seeking food when it is so much longer than every rival.
const LEAD: u32 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Pilot {
    temperament: Option<Temperament>,
    rng: Rng,
    picture: Picture,
    search: Search,
    /// The number of moves made when it last chose.
    steered_at: Option<u32>,
}

/// How safe a move is. The fields are in the order of their weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Safety {
    /// Below zero if the nearest rival can force its death.
    survival: Verdict,
    /// The free cells beyond it, up to as many as the snake needs.
    room: u32,
    /// No rival that would win or draw can go there too.
    is_uncontested: bool,
    /// Above zero if it can force the death of that rival.
    kill: Verdict,
    /// As `room`, if every rival did its worst.
    sure_room: u32,
    will_last: bool,
}

impl Pilot {
    pub(crate) fn new(skill: Skill, seed: u64) -> Self {
        Self {
            temperament: Temperament::of(skill),
            rng: Rng::new(!seed),
            picture: Picture::default(),
            search: Search::default(),
            steered_at: None,
        }
    }

    pub(super) fn reaction(&self) -> Ticks {
        let millis = self.temperament.map_or(0, |temperament| temperament.reaction.0);
        Ticks(u32::from(millis) * Ticks::PER_SECOND / 1000)
    }

    pub(crate) fn has_steered(&self, moves: u32) -> bool {
        self.steered_at == Some(moves)
    }

    /// The way of the next move, which is never into the neck.
    pub(crate) fn steer(
        &mut self,
        scene: &Scene,
        foods: &mut dyn Iterator<Item = CellId>,
    ) -> Direction {
        self.steered_at = Some(scene.moves);
        let straight = scene.facing;
        let mut ways =
            [straight, straight.turned_left(), straight.turned_right(), straight.opposite()];
        self.rng.shuffle(&mut ways[1..3]);
        let ways = &ways[..if scene.body.len() > 1 { 3 } else { 4 }];
        let Some(temperament) = self.temperament else { return ways[self.rng.index(ways.len())] };

        self.picture.look(scene, foods, temperament.lag(scene.move_time));
        if temperament.appetite.is_none() {
            self.picture.give_way(scene);
        }
        let on_course = self.judge(scene, temperament, straight);
        let (mut best, mut merit) = (straight, on_course);
        for &way in &ways[1..] {
            let other = self.judge(scene, temperament, way);
            if other > merit {
                (best, merit) = (way, other);
            }
        }
        let is_urgent = on_course.map(|(safety, _)| safety) < merit.map(|(safety, _)| safety);
        let slips = if is_urgent { temperament.blunders } else { temperament.late };
        if self.rng.below(1000) < slips { straight } else { best }
    }

    /// How safe a move is, and then how much it gains. `None` if it looks fatal.
    fn judge(
        &mut self,
        scene: &Scene,
        temperament: Temperament,
        way: Direction,
    ) -> Option<(Safety, i64)> {
        let picture = &mut self.picture;
        let cell = scene.exit(scene.body.head(), way, 1)?;
        if picture.opens_at[cell.index()] > 1 {
            return None;
        }
        let distance = |to| scene.board.pos(to).distance(scene.board.pos(cell));
        let nearest =
            picture.heads.iter().copied().min_by_key(|head| (distance(head.cell), head.cell));
        let verdict = nearest
            .filter(|head| temperament.calculates && distance(head.cell) <= CLOSE)
            .map_or(0, |head| Duel::after(scene, &mut picture.opens_at, cell, head));
        let length = scene.body.len() as u32 + scene.tail_rests;
        let enough = (2 * length + 2 * scene.growth).min(temperament.foresight);
        let alone = self.search.alone(scene, picture, cell, enough);
        let contest = (temperament.appetite.is_some() && !picture.heads.is_empty())
            .then(|| self.search.against_rivals(scene, picture, cell));

        let is_threat = |head: &Head| {
            let mut exits = scene.board.exits(head.cell);
            let is_open = |way| head.length == 1 || way != head.facing.opposite();
            head.length >= scene.body.len() && exits.any(|(way, to)| to == cell && is_open(way))
        };
        let safety = Safety {
            survival: verdict.min(0),
            kill: verdict.max(0),
            room: alone.room.min(enough),
            is_uncontested: !picture.heads.iter().any(is_threat),
            sure_room: contest.map_or(0, |contest| contest.room.min(enough)),
            will_last: scene.will_last(cell),
        };
        let room = i64::from(contest.map_or(0, |contest| contest.room));
        let to_food = alone.food.unwrap_or_else(|| {
            DETOUR + picture.foods.iter().copied().map(distance).min().unwrap_or(0)
        });
        let to_food =
            contest.map_or(to_food, |contest| contest.food.unwrap_or(to_food + CONTESTED));
        // Length wins a meeting of heads, but more of it is a burden once the walls close in.
        let longest_rival = picture.heads.iter().map(|head| head.length as u32).max();
        let is_sated = longest_rival.is_some_and(|longest| length >= longest + LEAD);
        let appetite = temperament.appetite.map_or(1, |it| if is_sated { 0 } else { it });
        Some((safety, room - i64::from(appetite * to_food)))
    }
}
