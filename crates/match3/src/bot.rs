//! A bot that plays for a level's goals.

use alloc::vec::Vec;

use grid_core::{Bot, Game, Rng, Status};

use crate::{
    Action, Goal, Match3, Tile,
    rules::Field,
    scan::{Spot, by_size},
};

/// How many times each swap is tried in one round.
const TRIALS_PER_ROUND: u32 = 4;
/// The most trials for one choice, unless a single round takes more.
const TRIAL_BUDGET: u32 = 400;
/// The most tiles that the trials of one choice may clear. On a large board of few kinds every
/// swap starts a long cascade, and trying them all would take many frames.
const TILE_BUDGET: u64 = 150_000;

/// What things are worth to the bot, in points. Where there are goals, they outweigh the score.
mod worth {
    pub const WIN: f64 = 1e6;
    pub const JELLY_LAYER: f64 = 400.0;
    /// Shared among the jelly cleared so far, so that the last layers count for most.
    pub const ALL_JELLY: f64 = 4_000.0;
    pub const COLLECTED_TILE: f64 = 150.0;
    pub const INGREDIENT_ROW: f64 = 500.0;
    pub const INGREDIENT: f64 = 1_000.0;
    /// A cell of wasabi that a goal asks to clear. Any other counts as an obstacle.
    pub const WASABI: f64 = 400.0;
    /// Shared among the wasabi that is left, since none comes back once the last is gone.
    pub const ALL_WASABI: f64 = 4_000.0;
    pub const OBSTACLE_LAYER: f64 = 200.0;
    /// Of the score, when no goal asks for it.
    pub const IDLE_POINT: f64 = 0.05;
    pub const STRIPED: f64 = 300.0;
    pub const WRAPPED: f64 = 500.0;
    pub const BOMB: f64 = 1_000.0;
    /// Two specials side by side.
    pub const COMBO: f64 = 600.0;
    /// Specials lose their worth over the last so many moves.
    pub const LAST_MOVES: u16 = 3;
}

/// Tries each swap against refills of its own invention, and takes the one that does most for the
/// goals on average. It never sees the real refills, nor where wasabi will really spread.
///
/// Round by round it drops the worse half of the swaps, so most trials go to the close calls.
///
/// ```
/// # use match3::{BestBot, Config, Game, Match3, Mode, Session, Status};
/// let mut session = Session::<Match3>::new(Config::new(Mode::Campaign), 1)?;
/// session.play(&mut BestBot::new(1), u64::MAX)?;
/// assert_eq!(session.game().status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct BestBot {
    rng: Rng,
    swaps: Vec<Action>,
    /// The swaps still in the running, with the sum of their trials.
    contenders: Vec<(Action, f64)>,
    tiles_tried: u64,
}

impl BestBot {
    /// A bot whose choices follow from `seed`. They are unrelated to a game with the same seed.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(!seed), swaps: Vec::new(), contenders: Vec::new(), tiles_tried: 0 }
    }

    /// All contenders meet the same invented refills, which makes for a fairer comparison.
    /// Those that the budget does not reach drop out, unless it reaches none.
    fn run_trial(&mut self, game: &Match3) {
        if self.tiles_tried >= TILE_BUDGET {
            return;
        }
        let seed = self.rng.next_u64();
        self.contenders.retain_mut(|(swap, sum)| {
            if self.tiles_tried >= TILE_BUDGET {
                return false;
            }
            let mut trial = game.clone();
            trial.reseed(seed);
            if trial.apply(*swap, &mut ()).is_ok() {
                *sum += appraise(&trial);
            }
            self.tiles_tried += trial.tiles_cleared() - game.tiles_cleared();
            true
        });
    }
}

impl Bot<Match3> for BestBot {
    fn choose(&mut self, game: &Match3) -> Option<Action> {
        self.swaps.clear();
        game.all_steps(&mut self.swaps);
        self.contenders.clear();
        self.contenders.extend(self.swaps.iter().map(|&swap| (swap, 0.0)));

        self.tiles_tried = 0;
        let mut trials = 0;
        while self.contenders.len() > 1 && trials < TRIAL_BUDGET {
            (0..TRIALS_PER_ROUND).for_each(|_| self.run_trial(game));
            trials += TRIALS_PER_ROUND * self.contenders.len() as u32;
            self.contenders.sort_by(|(_, a), (_, b)| b.total_cmp(a));
            self.contenders.truncate(self.contenders.len().div_ceil(2));
        }
        self.contenders.first().map(|&(swap, _)| swap)
    }
}

/// How good a position is. Only differences between positions of one game mean anything.
pub(crate) fn appraise(game: &Match3) -> f64 {
    let score = game.score() as f64;
    let has_goals = game.goals().len() > 0;
    if has_goals && game.status() == Status::Won {
        return worth::WIN + score;
    }
    let mut value = if has_goals { score * worth::IDLE_POINT } else { score };
    for progress in game.goals() {
        let (done, left) = (f64::from(progress.done), f64::from(progress.left()));
        value += match progress.goal {
            Goal::Score => done,
            Goal::Jelly => done * worth::JELLY_LAYER + worth::ALL_JELLY / (left + 1.0),
            Goal::Wasabi => worth::ALL_WASABI / (left + 1.0) - left * worth::WASABI,
            Goal::Collect(_) => done * worth::COLLECTED_TILE,
            Goal::Ingredients => {
                let rows = by_size!(game.field(), field => rows_to_fall(field));
                done * worth::INGREDIENT - f64::from(rows) * worth::INGREDIENT_ROW
            }
        };
    }
    let future = f64::from(moves_ahead(game)) / f64::from(worth::LAST_MOVES);
    value + future * by_size!(game.field(), field => prospects(field))
}

/// The moves still to come, up to [`worth::LAST_MOVES`].
fn moves_ahead(game: &Match3) -> u32 {
    let by_clock = game.time_left().map(|time| time.0.saturating_sub(1) / game.step_cost().0);
    let moves = game.moves_left().map(u32::from).or(by_clock);
    moves.unwrap_or(u32::MAX).min(worth::LAST_MOVES.into())
}

/// What helps or hinders later moves.
fn prospects<const N: usize>(field: &Field<N>) -> f64 {
    let specials = field.specials() - field.locks;
    let worth_of = |spot| match field.tile(spot) {
        Some(Tile::Bomb) => worth::BOMB,
        Some(Tile::Wrapped(_)) => worth::WRAPPED,
        _ => worth::STRIPED,
    };
    let has_combo = !(specials & specials.neighbours()).is_empty();
    let obstacles = field.crates.total() + field.locks.count();
    specials.spots().map(worth_of).sum::<f64>() + f64::from(has_combo) * worth::COMBO
        - f64::from(obstacles) * worth::OBSTACLE_LAYER
}

/// The cells below all the ingredients.
fn rows_to_fall<const N: usize>(field: &Field<N>) -> u32 {
    let cells_below = |spot: Spot<N>| {
        let pos = spot.pos();
        let below = (1..field.size.height as i16 - pos.y).map(|dy| Spot::at(pos.offset(0, dy)));
        below.filter(|&spot| field.cells.contains(spot)).count() as u32
    };
    field.ingredients().spots().map(cells_below).sum()
}

#[cfg(test)]
mod tests {
    use grid_core::Size;

    use super::*;
    use crate::{Config, Mode};

    #[test]
    fn endless_cascades_do_not_run_away_with_the_search() {
        let config = Config::new(Mode::Zen).with_size(Size::new(16, 16)).with_kinds(3);
        let (mut game, mut bot) = (Match3::new(&config, 1).unwrap(), BestBot::new(1));
        for _ in 0..3 {
            let swap = bot.choose(&game).unwrap();
            assert!((TILE_BUDGET..TILE_BUDGET * 11 / 10).contains(&bot.tiles_tried));
            game.apply(swap, &mut ()).unwrap();
        }
    }
}
