use super::{RaceEvent, RaceIllegal};
use crate::{
    Checksum, MapSink, Sink, Ticks,
    matches::{Racer, Seat},
};

/// A seat that completes no step for this long is finished, so that it holds nobody up.
const PATIENCE: Ticks = Ticks::from_secs(180);

/// One seat's board and clocks.
#[derive(Debug)]
pub(super) struct Lane<G> {
    pub board: G,
    pub clocks: Clocks,
    pub is_retired: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clocks {
    /// The ticks that the board has had.
    pub played: Ticks,
    /// The time until the next move.
    pub wait: Ticks,
    /// The end of the wait, in which the board does not tick.
    rest: Ticks,
    since_step: Ticks,
    /// The moves made, keys included, and the board's ticks since the last. A ghost goes by these.
    pub moves: u32,
    pub since_move: Ticks,
}

impl<G: Racer> Lane<G> {
    pub(super) fn new(board: G) -> Self {
        Self { board, clocks: Clocks::default(), is_retired: false }
    }

    pub(super) fn is_playing(&self) -> bool {
        !self.is_retired && !self.board.status().is_over() && self.clocks.since_step < PATIENCE
    }

    pub(super) fn apply(
        &mut self,
        seat: Seat,
        action: G::Action,
        events: &mut impl Sink<RaceEvent<G::Event>>,
    ) -> Result<(), RaceIllegal<G::Illegal>> {
        if !self.is_playing() {
            return Err(RaceIllegal::Finished);
        }
        if self.clocks.wait > Ticks::ZERO {
            return Err(RaceIllegal::Waiting);
        }
        let steps = self.board.steps();
        let own = &mut MapSink::new(&mut *events, |event| RaceEvent::Board(seat, event));
        self.clocks.wait = self.board.apply_in_race(action, own).map_err(RaceIllegal::Board)?;
        self.clocks.rest = self.clocks.wait - self.board.time_in_wait();
        self.clocks.moves = self.clocks.moves.saturating_add(1);
        self.clocks.since_move = Ticks::ZERO;
        self.note_progress(seat, steps, events);
        Ok(())
    }

    pub(super) fn tick(&mut self, seat: Seat, events: &mut impl Sink<RaceEvent<G::Event>>) {
        self.clocks.wait -= Ticks::ONE;
        if self.clocks.wait < self.clocks.rest {
            self.clocks.rest = self.clocks.wait;
        } else if self.is_playing() {
            let steps = self.board.steps();
            self.board.tick(&mut MapSink::new(&mut *events, |event| RaceEvent::Board(seat, event)));
            self.clocks.played += Ticks::ONE;
            self.clocks.since_step += Ticks::ONE;
            self.clocks.since_move += Ticks::ONE;
            self.note_progress(seat, steps, events);
        }
    }

    fn note_progress(
        &mut self,
        seat: Seat,
        steps_before: u64,
        events: &mut impl Sink<RaceEvent<G::Event>>,
    ) {
        if self.board.steps() != steps_before {
            self.clocks.since_step = Ticks::ZERO;
        }
        if !self.is_playing() {
            events.push(RaceEvent::Finished(seat));
        }
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        let Clocks { played, wait, rest, since_step, moves, since_move } = self.clocks;
        sum.number(self.board.checksum()).number(self.is_retired);
        sum.number(played).number(wait).number(rest).number(since_step);
        sum.number(moves).number(since_move);
    }
}

impl<G: Clone> Clone for Lane<G> {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.board.clone_from(&source.board);
        (self.clocks, self.is_retired) = (source.clocks, source.is_retired);
    }
}
