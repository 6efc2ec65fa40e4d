//! What a player can do, and why it may be refused.

use grid_core::Direction;

/// Something that a player does. The first accepted action starts the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Action {
    /// A key press. Turns wait in a queue, and each move of the timer takes one.
    Turn(Direction),
    /// Moves exactly one cell, now. It drops any queued turns and restarts the move timer.
    Step(Direction),
}

/// Why an [`Action`] is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game is won or lost.
    #[error("the game is over; start a new one")]
    GameOver,
    /// The snake would turn back into its own neck.
    #[error("the snake cannot reverse; turn to one side first")]
    Reversal,
    /// The snake will already be going that way.
    #[error("the snake already goes that way")]
    Repeat,
    /// [`Snake::MAX_QUEUED_TURNS`](crate::Snake::MAX_QUEUED_TURNS) turns are waiting.
    #[error("too many turns are waiting; let the snake move first")]
    QueueFull,
}
