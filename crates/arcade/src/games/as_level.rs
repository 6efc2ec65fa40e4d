use crate::game_kit::ArcadeGame;

/// A game whose position can be the start of a level.
pub trait AsLevel: ArcadeGame {
    /// What is left of this game's goals and limits, from its board as it stands. The game is not
    /// over. The level has no number and no stars, and may need mending before it can be played.
    fn as_level(&self) -> Self::Config;
}
