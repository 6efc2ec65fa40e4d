//! Internal to Grid Arcade: the benchmarks' inputs and baselines.

mod contest;
mod match3;
mod matches;
mod onet;
mod replay;
mod snake;
mod tetris;
mod undo;

pub use contest::{Baseline, Contest, Work};
pub use matches::match_ticks;
pub use replay::long_game;

/// The contests that come first, in this order; the rest follow game by game.
const HEADLINES: [&str; 4] = ["onet-pair", "match3-chains", "onet-moves", "match3-swaps"];

/// Every contest, with its inputs made.
pub fn contests() -> Vec<Contest> {
    let games = [
        onet::contests,
        match3::contests,
        tetris::contests,
        snake::contests,
        match_ticks,
        replay::contests,
        undo::contests,
    ];
    let mut all: Vec<Contest> = games.into_iter().flat_map(|contests| contests()).collect();
    all.sort_by_key(|contest| HEADLINES.iter().take_while(|&&name| name != contest.name).count());
    all
}
