//! Starting a game, anew and by a restart. Each is held to the other's answer.

use std::ops::Range;

use snake::{Config, Game, Restart, Size, Snake};

use crate::{Baseline, Contest, Work};

const SEEDS: Range<u64> = 0..64;

pub(super) fn contests(case: &'static str, side: u16) -> [Contest; 2] {
    let config = Config::default().with_size(Size::new(side, side));
    let new = move |seed| Snake::new(&config, seed).expect("the config is sound");
    let mut game = new(0);
    let mut restart = move |seed| {
        game.restart(seed).expect("a restart cannot fail");
        digest(&game)
    };
    let mut by_restart: Work = Box::new(move || SEEDS.map(&mut restart).sum());
    let mut by_new: Work = Box::new(move || SEEDS.map(|seed| digest(&new(seed))).sum());
    let (of_restarts, of_new) = (by_restart(), by_new());
    [("snake-new", by_new, of_restarts), ("snake-restart", by_restart, of_new)].map(
        |(name, product, answer)| Contest {
            name,
            case,
            items: SEEDS.end,
            product,
            baseline: Baseline::Answer(answer),
        },
    )
}

fn digest(game: &Snake) -> u64 {
    game.food().map_or(0, |food| (food.y as u64) << 8 | food.x as u64)
}
