//! A bot's second look at a replay.

use grid_core::Ticks;

/// The moment at which a step began. They compare in the order of the replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub tick: Ticks,
    /// How many steps came before it.
    pub steps: u64,
}

/// Goes through a replay a little at a time, and finds tips: steps that a bot would have made much
/// better. `P` is the game's presenter.
pub trait Reviewer<P>: Send {
    /// Does as much as a frame has room for. A tip for the step that follows so many is kept, since
    /// someone may be reading it.
    fn work(&mut self, on_screen: u64);

    /// How far it has got, until it is done.
    fn reached(&self) -> Option<Ticks>;

    /// Those found so far, in order. In a long game, a later one may take a lesser one's place.
    fn tips(&self) -> Vec<Moment>;

    /// Gives the presenter the tip for the step that follows so many, or takes away any other.
    fn show(&self, steps: u64, presenter: &mut P);
}
