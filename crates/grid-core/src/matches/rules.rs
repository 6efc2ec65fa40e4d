use alloc::vec::Vec;
use core::{fmt::Debug, hash::Hash};

use super::{Seat, SeatMove, Standings};
use crate::{Game, GameConfig, MapSink, Sink};

/// A game for several seats.
///
/// No outcome depends on the order in which different seats move within a tick: what one seat does
/// to another, and the end of the match, are settled in [`tick`](Game::tick). Only a match that is
/// played by turns may end on a move.
///
/// Its [`status`](Game::status) is `Won` once it has a winner and `Lost` after a draw. Its
/// [`score`](Game::score) is the highest of its seats', and its steps are all of theirs.
///
/// Any [`Seat`] may be asked about. One that is not there has no moves and no score.
pub trait Match: Game<Action = SeatMove<Self::Move>, Config: MatchConfig> {
    /// Something that one seat does.
    type Move: Copy + Debug + Eq + Hash + Send + Sync + 'static;

    /// How many seats there are, those that are out included: from 2 to [`Seat::MOST`].
    fn seats(&self) -> usize;

    /// Lists the steps that are open to one seat now, in a fixed order.
    fn legal_moves(&self, seat: Seat, out: &mut impl Sink<Self::Move>);

    /// Lists each seat's [legal moves](Self::legal_moves) with that seat, in their order. That is all
    /// that a match's [`legal_steps`](Game::legal_steps) need do.
    fn legal_seat_moves(&self, out: &mut impl Sink<SeatMove<Self::Move>>) {
        for seat in Seat::all(self.seats()) {
            self.legal_moves(seat, &mut MapSink::new(&mut *out, |step| SeatMove(seat, step)));
        }
    }

    /// Whether a seat still plays: it has not died, finished or been retired. Once the match is
    /// over, matches differ in this, so ask the [`standings`](Self::standings).
    fn is_playing(&self, seat: Seat) -> bool;

    /// What a seat has earned so far, in the match's own measure.
    fn score_of(&self, seat: Seat) -> u64;

    /// The places if the match ended now. They are final once it is over.
    fn standings(&self) -> Standings;

    /// Takes a seat out, as when its player has left. It then ranks below all who stayed. This does
    /// nothing to a seat that is not there, or once the match is over.
    fn retire(&mut self, seat: Seat, events: &mut impl Sink<Self::Event>);

    /// Whether a match that has just been dealt counts down to its start by itself. A
    /// [`Series`](super::Series) then adds no countdown of its own.
    fn has_countdown(&self) -> bool {
        false
    }

    /// Who has won. It is `None` until the match is over, and after a draw.
    fn winner(&self) -> Option<Seat> {
        self.standings().leader().filter(|_| self.status().is_over())
    }
}

/// The config of a [`Match`].
pub trait MatchConfig: GameConfig {
    /// How many seats it asks for.
    fn seats(&self) -> usize;

    /// The same config for the round of this number, from 0, where rounds differ by more than
    /// their seeds.
    #[must_use]
    fn for_round(&self, _round: u32) -> Self {
        self.clone()
    }
}

/// The steps that [`Game::all_steps`] lists after the legal ones.
pub(super) fn further_steps<G: Game>(game: &G) -> impl Iterator<Item = G::Action> + use<G> {
    let (mut legal, mut all) = (Vec::new(), Vec::new());
    game.legal_steps(&mut legal);
    game.all_steps(&mut all);
    all.into_iter().skip(legal.len())
}
