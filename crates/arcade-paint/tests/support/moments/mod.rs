//! The big moments of each game, to be looked at frame by frame.

mod arena;
mod blocks;
mod endings;
mod lessons;
mod matches;
mod onet;
mod snake;
mod sushi;

use super::driver::Driver;

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub name: &'static str,
    /// Brings a new arcade to the instant at which the show begins.
    pub begin: fn(&mut Driver),
    /// How long the show lasts.
    pub frames: u32,
}

pub fn all() -> impl Iterator<Item = Moment> {
    [
        onet::ALL,
        blocks::ALL,
        sushi::ALL,
        snake::ALL,
        arena::ALL,
        endings::ALL,
        lessons::ALL,
        matches::ALL,
    ]
    .concat()
    .into_iter()
}
