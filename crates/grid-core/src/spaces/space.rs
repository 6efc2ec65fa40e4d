//! What a game says of its actions and observations.

use core::fmt::Debug;

use super::{Episode, Layout, Writer};
use crate::{
    Game, Restart, Sink,
    matches::{Match, Seat},
};

pub(super) type ActionOf<S> = <<S as Space>::Game as Game>::Action;
pub(super) type MoveOf<S> = <<S as SeatSpace>::Match as Match>::Move;

/// One way to number a game's actions and to observe it. An [`Env`](super::Env) calls it.
///
/// The count of actions and the layout depend on the config alone. Once the game is over, no
/// action is legal.
///
/// A space may keep what it has worked out about a game, which only its own [`start`](Self::start)
/// and [`step`](Self::step) bring up to date. To use one on a game that you drive yourself, such as
/// with a trained policy in a [`Session`](crate::Session), make a [`new`](Self::new) one for each
/// decision.
pub trait Space: Clone + Debug + Send + Sync + 'static {
    /// The game that it is for.
    type Game: Restart;

    /// The space of this game as it stands, and of any episode that starts from its config.
    fn new(game: &Self::Game) -> Self;

    /// How many numbers there are, legal or not.
    fn action_count(&self, game: &Self::Game) -> usize;

    /// The action of a number, if it is legal now.
    fn action(&self, game: &Self::Game, number: usize) -> Option<ActionOf<Self>>;

    /// The number that does what an action does, if it is legal now.
    fn number(&self, game: &Self::Game, action: ActionOf<Self>) -> Option<usize>;

    /// Lists each number that is legal now, once.
    fn legal_numbers(&self, game: &Self::Game, out: &mut impl Sink<usize>);

    /// The parts of an observation.
    fn layout(&self, game: &Self::Game) -> Layout;

    /// Writes those parts, in order. They hold only what a player sees.
    fn observe(&self, game: &Self::Game, out: &mut Writer<'_>);

    /// Brings a game that was just dealt to its first decision.
    fn start(&mut self, _episode: &mut Episode<Self::Game>) {}

    /// Does a legal action or none, and lets time pass until the next decision.
    fn step(&mut self, episode: &mut Episode<Self::Game>, action: Option<ActionOf<Self>>) {
        if let Some(action) = action {
            episode.act(action);
        }
        episode.wait(episode.game().step_cost());
    }
}

/// A [`Space`] for each seat of a match. A [`MatchEnv`](super::MatchEnv) calls it.
///
/// All seats have the same count of actions and the same layout, and decide at the same moments.
pub trait SeatSpace: Clone + Debug + Send + Sync + 'static {
    /// The match that it is for.
    type Match: Match;

    /// The space of all matches that have the config of this one.
    fn new(game: &Self::Match) -> Self;

    /// How many numbers a seat has, legal or not.
    fn action_count(&self, game: &Self::Match) -> usize;

    /// Lists each move that is open to a seat now, once, with its number.
    fn legal_moves(
        &self,
        game: &Self::Match,
        seat: Seat,
        out: &mut impl Sink<(usize, MoveOf<Self>)>,
    );

    /// A move in the form that [`legal_moves`](Self::legal_moves) gives it, where one move has
    /// several forms.
    fn as_listed(&self, step: MoveOf<Self>) -> MoveOf<Self> {
        step
    }

    /// The parts of an observation.
    fn layout(&self, game: &Self::Match) -> Layout;

    /// Writes those parts, in order. They hold only what the player in this seat sees.
    fn observe(&self, game: &Self::Match, seat: Seat, out: &mut Writer<'_>);

    /// A count that goes up whenever the seats have to decide again.
    fn turn(&self, game: &Self::Match) -> u32;
}
