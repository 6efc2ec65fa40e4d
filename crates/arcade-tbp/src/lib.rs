//! The [Tetris Bot Protocol](https://github.com/tetris-bot-protocol/tbp-spec), both ways: our `bot`
//! in other people's frontends, and their bots in our seats, which is `host`.
//!
//! Both sides send each `message` as a line of JSON. They name `moves` by the centre of the piece,
//! and keep the same `view` of the game, of which the `bag` is an optional part.

mod bag;
mod bot;
mod host;
mod message;
mod moves;
mod view;

pub use bot::run_bot;
pub use host::{
    Account, CannotSeat, CommandError, CommandLine, Forfeit, Program, ProgramSeat, Ruling, Timing,
    judge,
};
pub use message::{BadMessage, FromBot, Info, MoveInfo, Suggested};
pub use moves::Move;
