//! A bot that is another program. Only the command line can bring one, so no file or code names it.

use grid_core::matches::SeatBot;

use crate::{contest::Contest, player::PlayerName};

/// It thinks elsewhere, and none of these calls waits for it.
pub trait OutsideBot: SeatBot<Contest> + Send {
    /// Takes in what it has said since the last call.
    fn listen(&mut self);

    /// Whether an answer is awaited.
    fn is_thinking(&self) -> bool;

    fn take_news(&mut self) -> Option<OutsideNews>;
}

/// What the players should hear of an [`OutsideBot`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OutsideNews {
    /// What it calls itself.
    Name(PlayerName),
    /// With the cause.
    Forfeit(String),
}
