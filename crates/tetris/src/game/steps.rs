//! Whole placements as actions.

use alloc::vec::Vec;

use grid_core::{Game, Sink};

use super::Tetris;
use crate::{
    Action, Event, Illegal, Key, Piece, Placement, Placements, Search, Stroke,
    piece::Offset,
    stack::{CEILING, Stack},
};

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

    /// Whether [`apply`](Game::apply) would take an action now. A step that was planned some ticks
    /// ago may be out of reach, since the piece has fallen.
    ///
    /// ```
    /// # use tetris::{Action, Config, Game, Key, Mode, Tetris};
    /// let game = Tetris::new(&Config::new(Mode::Classic), 1)?;
    /// assert!(game.is_legal(Action::Press(Key::Left)) && !game.is_legal(Action::Press(Key::Hold)));
    /// # Ok::<(), tetris::ConfigError>(())
    /// ```
    pub fn is_legal(&self, action: Action) -> bool {
        self.clone().apply(action, &mut ()).is_ok()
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
        match (step, self.falling()) {
            (Action::Place(to), Some(start)) => self.drop_into(start, to, &mut ()),
            (Action::HoldAndPlace(to), Some(held)) if let Ok(start) = self.start_after_hold() => {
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
        let rows = room_above(self.board.stack(), to).min(start.row - to.row).max(0);
        self.drop_and_lock(to.moved((0, rows)), to, 0, events);
    }
}

/// How many rows a piece that fits could be lifted.
fn room_above(stack: &Stack, piece: Placement) -> i8 {
    let above = |(column, row): Offset| stack.columns()[column as usize] << (row + 1);
    let blocked = piece.cells().into_iter().fold(0, |blocked, cell| blocked | above(cell));
    (blocked.leading_zeros() as i8).min(CEILING - piece.row - piece.shape().height)
}

#[cfg(test)]
mod tests {
    use grid_core::{Named, Rng};

    use super::*;
    use crate::Rotation;

    #[test]
    fn fitting_and_the_room_above_and_below_are_as_found_cell_by_cell() {
        let mut rng = Rng::new(1);
        for (width, cells) in [(4, 0), (4, 20), (10, 100), (16, 200)] {
            let mut stack = Stack::empty(width);
            for _ in 0..cells {
                stack.fill((rng.below(width.into()) as i8, rng.below(CEILING as u32) as i8));
            }
            let fits = |at: Placement| at.cells().into_iter().all(|cell| stack.is_free(cell));
            for _ in 0..5_000 {
                let (piece, rotation) = (rng.choose(Piece::ALL), rng.choose(Rotation::ALL));
                let [column, row] = [20, 66].map(|bound| rng.below(bound) as i8 - 2);
                let at = Placement::new(*piece.unwrap(), *rotation.unwrap(), column, row);
                assert_eq!(stack.fits(at), fits(at), "{at:?}");
                let room = |dy: i8| {
                    (1..).take_while(|&by: &i8| fits(at.moved((0, by * dy)))).count() as i8
                };
                if fits(at) {
                    assert_eq!((room_above(&stack, at), stack.room_below(at)), (room(1), room(-1)));
                }
            }
        }
    }
}
