//! The bot.

use alloc::{collections::VecDeque, vec};

use grid_core::{Bot, Direction, Rng};

use crate::{Action, Snake};

/// The strongest player here. It sees only what a person sees.
#[derive(Clone, Debug)]
pub struct BestBot {
    rng: Rng,
}

impl BestBot {
    /// A bot whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(!seed) }
    }
}

impl Bot<Snake> for BestBot {
    fn choose(&mut self, game: &Snake) -> Option<Action> {
        let (board, food) = (game.board(), game.food_cell()?);
        let mut distance = vec![u32::MAX; board.size().area()];
        distance[food.index()] = 0;
        let mut pending = VecDeque::from([food]);
        while let Some(cell) = pending.pop_front() {
            for (_, next) in board.exits(cell) {
                if !game.blocks(next) && distance[next.index()] == u32::MAX {
                    distance[next.index()] = distance[cell.index()] + 1;
                    pending.push_back(next);
                }
            }
        }
        let mut ways = Direction::CLOCKWISE;
        self.rng.shuffle(&mut ways);
        let head = game.segments().head();
        let safe = ways.into_iter().filter(|&way| game.is_safe(way));
        let best = safe.min_by_key(|&way| board.exit(head, way).map(|to| distance[to.index()]));
        Some(Action::Step(best.unwrap_or(game.facing())))
    }
}
