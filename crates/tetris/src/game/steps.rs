//! Whole placements as actions.

use alloc::vec::Vec;

use grid_core::Sink;

use super::Tetris;
use crate::{Action, Event, Illegal, Key, Piece, Placement, Placements, Search, Stroke};

impl Tetris {
    /// The search that has this game's moves and spins, for looking ahead on a [`Board`].
    ///
    /// [`Board`]: crate::Board
    pub fn search(&self) -> Search {
        let top = self.size.height as u8;
        if self.mode().is_modern() {
            Search::new().with_start_row(top).with_half_turn(true).with_spins(true)
        } else {
            Search::classic(top - 2)
        }
    }

    /// The fewest taps that lock the falling piece at a placement, if it can get there.
    ///
    /// As in [`Search::route`], gravity is left out: tap them all within one tick. A tap of soft drop
    /// counts as one row, so a route that has one does not hold under
    /// [`SoftDrop::Instant`](crate::SoftDrop::Instant).
    pub fn route(&self, placement: Placement) -> Option<Vec<Key>> {
        self.search().route_from(self.board.stack(), self.falling()?, placement)
    }

    /// The fewest strokes that bring a new piece above a placement, as
    /// [`Finesse`](crate::Finesse) counts them. There are none for a tuck, a spin, or a place
    /// where the piece does not fit.
    pub fn shortest_keys(&self, placement: Placement) -> Option<Vec<Stroke>> {
        self.finesse_of(placement, 0).shortest_keys()
    }

    fn placements_from(&self, start: Placement) -> Placements {
        self.search().placements_from(self.board.stack(), start)
    }

    /// Where the piece that hold would give appears.
    pub(crate) fn start_after_hold(&self) -> Result<Placement, Illegal> {
        self.falling().ok_or(Illegal::Countdown)?;
        self.check_key(Key::Hold)?;
        if self.hold_used {
            return Err(Illegal::HoldUsed);
        }
        let piece =
            self.hold.or(self.dealer.upcoming().first().copied()).ok_or(Illegal::LastPiece)?;
        self.entry(self.board.stack(), piece, None).ok_or(Illegal::Unreachable)
    }

    pub(super) fn list_steps(&self, out: &mut impl Sink<Action>) {
        if let Some(start) = self.falling() {
            self.placements_from(start).for_each(|to| out.push(Action::Place(to)));
        }
        if let Ok(start) = self.start_after_hold() {
            self.placements_from(start).for_each(|to| out.push(Action::HoldAndPlace(to)));
        }
    }

    pub(super) fn place(
        &mut self,
        to: Placement,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Illegal> {
        let start = self.falling().ok_or(Illegal::Countdown)?;
        self.check_reach(start, to)?;
        self.drop_into(start, to, events);
        Ok(())
    }

    pub(super) fn hold_and_place(
        &mut self,
        to: Placement,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Illegal> {
        let held = self.falling().ok_or(Illegal::Countdown)?.piece;
        let start = self.start_after_hold()?;
        self.check_reach(start, to)?;
        self.hold_and_drop(held, start, to, events);
        Ok(())
    }

    /// Does a step that is known to be legal now, with no search for it and no events.
    pub(crate) fn place_listed(&mut self, step: Action) {
        match (step, self.falling(), self.start_after_hold()) {
            (Action::Place(to), Some(start), _) => self.drop_into(start, to, &mut ()),
            (Action::HoldAndPlace(to), Some(held), Ok(start)) => {
                self.hold_and_drop(held.piece, start, to, &mut ());
            }
            _ => unreachable!("{step:?} is no legal step"),
        }
    }

    fn hold_and_drop(
        &mut self,
        held: Piece,
        start: Placement,
        to: Placement,
        events: &mut impl Sink<Event>,
    ) {
        self.swap_with_hold(held, events);
        self.bring_in(start, events);
        self.drop_into(start, to, events);
    }

    fn check_reach(&self, start: Placement, to: Placement) -> Result<(), Illegal> {
        if self.placements_from(start).contains(to) { Ok(()) } else { Err(Illegal::Unreachable) }
    }

    /// A step scores as a hard drop over the clear way above its place, from no higher than the
    /// piece was.
    fn drop_into(&mut self, start: Placement, to: Placement, events: &mut impl Sink<Event>) {
        let way_up = core::iter::successors(Some(to), |&at| self.board.stack().moved(at, (0, 1)));
        let from = way_up.take_while(|at| at.row <= start.row).last().unwrap_or(to);
        self.drop_and_lock(from, to, 0, events);
    }
}
