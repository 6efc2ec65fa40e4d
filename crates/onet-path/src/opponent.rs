//! Someone to race.

use alloc::vec::Vec;

use grid_core::{Bot, Game, RandomBot, Rng, Ticks, matches::Skill};

use crate::{Action, BestBot, Board, Onet, Pair};

/// The solver's budget for one choice of [`Skill::Best`].
const NODES: u64 = 400;
/// What [`Skill::Best`] takes over a pair, so that its board can be watched.
const BEST_PACE: Ticks = Ticks(30);

/// A player of some [`Skill`], for a [race](grid_core::matches::RaceBot). Ask it once in every
/// tick: it keeps its own pace.
///
/// `easy`, `normal` and `hard` search as a person does. They look at one tile after another, so a
/// full board with few pairs takes them longer. They overlook paths that bend, lose time over tiles
/// that match but do not connect, and do not plan ahead.
#[derive(Clone, Debug)]
pub struct Opponent {
    mind: Mind,
    /// The time until it next looks or moves.
    pause: Ticks,
    /// The pair that its hand is on the way to.
    found: Option<Action>,
}

#[derive(Clone, Debug)]
enum Mind {
    Person(Person),
    Best(BestBot),
    Random(RandomBot<Onet>),
}

#[derive(Clone, Debug)]
struct Person {
    habits: Habits,
    rng: Rng,
    pairs: Vec<Pair>,
}

#[derive(Clone, Copy, Debug)]
struct Habits {
    /// The time to look for one tile's partner.
    glance: Ticks,
    /// The time to pick two tiles.
    reach: Ticks,
    /// How often a path of one, two and three segments is seen, in percent.
    sight: [u32; 3],
    /// How often a tile with no partner in reach is tried all the same, in percent.
    slips: u32,
}

const EASY: Habits =
    Habits { glance: Ticks(62), reach: Ticks(130), sight: [95, 70, 50], slips: 10 };
const NORMAL: Habits =
    Habits { glance: Ticks(44), reach: Ticks(80), sight: [100, 85, 70], slips: 5 };
const HARD: Habits = Habits { glance: Ticks(26), reach: Ticks(48), sight: [100, 95, 90], slips: 2 };

impl Opponent {
    /// An opponent whose choices follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let person =
            |habits| Mind::Person(Person { habits, rng: Rng::new(!seed), pairs: Vec::new() });
        let mind = match skill {
            Skill::Easy => person(EASY),
            Skill::Normal => person(NORMAL),
            Skill::Hard => person(HARD),
            Skill::Random => Mind::Random(RandomBot::new(seed)),
            _ => Mind::Best(BestBot::with_budget(seed, NODES)),
        };
        Self { mind, pause: Ticks::ZERO, found: None }
    }
}

impl Bot<Onet> for Opponent {
    fn choose(&mut self, game: &Onet) -> Option<Action> {
        self.pause -= Ticks::ONE;
        if self.pause > Ticks::ZERO || game.status().is_over() {
            return None;
        }
        if let Some(Action::Pair(a, b)) = self.found.take() {
            return game.board().check_pair(a, b).is_ok().then_some(Action::Pair(a, b));
        }
        (self.found, self.pause) = match &mut self.mind {
            Mind::Person(person) => person.glance(game.board()),
            Mind::Best(bot) => (bot.choose(game), BEST_PACE),
            Mind::Random(bot) => (bot.choose(game), game.step_cost()),
        };
        None
    }
}

impl Person {
    /// Looks at one tile. Returns the pair that this finds, if any, and the time that it all takes.
    fn glance(&mut self, board: &Board) -> (Option<Action>, Ticks) {
        let Habits { glance, reach, slips, .. } = self.habits;
        let found = self.partner_of_any_tile(board).map(|(a, b)| Action::Pair(a, b));
        let reaches = found.is_some() || self.rng.below(100) < slips;
        let usual = if reaches { glance + reach } else { glance };
        (found, Ticks(usual.0 * 3 / 4 + self.rng.below(usual.0 / 2)))
    }

    fn partner_of_any_tile(&mut self, board: &Board) -> Option<Pair> {
        let (tile, _) = board.tiles().nth(self.rng.below(board.tiles_left()) as usize)?;
        self.pairs.clear();
        board.pairs(&mut self.pairs);
        let own = self.pairs.iter().filter(|&&(a, b)| a == tile || b == tile);
        let plainest =
            own.filter_map(|&(a, b)| board.path(a, b)).min_by_key(|path| path.length())?;
        let bends = plainest.corners().len() - 2;
        (self.rng.below(100) < self.habits.sight[bends]).then(|| plainest.ends())
    }
}
