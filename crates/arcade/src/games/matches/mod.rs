//! What is particular to each kind of match.
//!
//! A `board` is a presenter with its game hidden: the `arena`'s own, or a `solo` game's, which
//! finds its part of a match as `seated` says. `round` answers what else differs between the kinds,
//! and `modes` has what the menus say of them.

mod arena;
mod board;
mod modes;
mod round;
mod seated;
mod solo;

pub(crate) use board::MatchBoard;
pub(crate) use modes::{MatchOption, game_of, mode_of, own_mode};
pub(crate) use round::{
    boards_of, clock_of, finishing_time, has_reached_end, is_out, own_countdown, wait_of,
};
