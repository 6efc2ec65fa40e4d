//! A game in real time. `state` holds it, `time` lets ticks pass, and `playing` takes what a player does.

mod playing;
mod state;
mod time;

pub(super) use state::Live;
