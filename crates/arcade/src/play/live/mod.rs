//! A game in real time. `state` holds it, `time` lets ticks pass, and `playing` takes what a player does,
//! of which `undo` has a part; it keeps what was `undone`.

mod playing;
mod state;
mod time;
mod undo;
mod undone;

pub(super) use state::Live;
