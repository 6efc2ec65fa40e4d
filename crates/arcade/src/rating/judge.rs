use super::{
    meter::{Meter, Work},
    result::{Proposal, Rating},
};
use crate::game_kit::ArcadeGame;

/// A game whose levels can be rated.
pub(super) trait Judge: ArcadeGame {
    /// The level is one that can be played.
    fn rate(level: &Self::Config, meter: &Meter) -> impl Future<Output = Rating> + Send;

    /// What it costs to start this game.
    fn cost_of_start(&self) -> Work;

    /// What the best bot's next step costs, so many steps after the score last grew.
    fn cost_of_choice(&self, steps_without_points: u64) -> Work;

    /// What a random step costs.
    fn cost_of_chance(&self) -> Work;

    fn accept(level: Self::Config, _proposal: Proposal) -> Self::Config {
        level
    }
}
