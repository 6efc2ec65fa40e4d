//! One seat's part of a round.

use grid_core::{Checksum, Game, Sink, Ticks, matches::Seat};

use super::VersusEvent;
use crate::{Clear, Event, Tetris};

/// A seat's rows of garbage so far.
///
/// All that the seats have sent is cancelled, has risen, waits in a meter or is travelling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// Those that it sent to others, after cancelling.
    pub sent: u64,
    /// Those that it took out of its own meter.
    pub cancelled: u64,
    /// Those that rose in its well.
    pub risen: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Player {
    pub game: Tetris,
    pub tally: Tally,
    /// What is left of the cost of its last step.
    pub wait: Ticks,
    /// Its next attack is for the first living seat after this one.
    pub last_target: Seat,
    pub is_retired: bool,
    /// Set only by a tick. Others go by this, so that the order of moves cannot matter.
    pub out_at: Option<Ticks>,
}

impl Player {
    pub fn new(seat: Seat, game: Tetris) -> Self {
        Self {
            game,
            tally: Tally::default(),
            wait: Ticks::ZERO,
            last_target: seat,
            is_retired: false,
            out_at: None,
        }
    }

    pub fn is_playing(&self) -> bool {
        !self.is_retired && self.game.ending().is_none()
    }

    /// Who stayed ranks above who left, and then who lasted longer.
    pub fn merit(&self) -> impl Ord + use<> {
        (!self.is_retired, self.out_at.is_none(), self.out_at)
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        let Tally { sent, cancelled, risen } = self.tally;
        checksum.number(self.game.checksum()).number(sent).number(cancelled).number(risen);
        checksum.number(self.wait).number(self.last_target.0).number(self.is_retired);
        checksum.number(self.out_at.unwrap_or(Ticks::ZERO));
    }
}

/// What a piece that locked means for the round. An action or a tick locks one piece at most.
#[derive(Clone, Copy, Default)]
pub(super) struct Lock {
    pub clear: Option<Clear>,
    pub risen: u32,
}

/// Passes a board's events on with their seat, and notes the [`Lock`] among them.
pub(super) struct Relay<'a, S> {
    seat: Seat,
    events: &'a mut S,
    pub lock: Lock,
}

impl<'a, S> Relay<'a, S> {
    pub fn new(seat: Seat, events: &'a mut S) -> Self {
        Self { seat, events, lock: Lock::default() }
    }
}

impl<S: Sink<VersusEvent>> Sink<Event> for Relay<'_, S> {
    fn push(&mut self, event: Event) {
        match event {
            Event::Cleared(clear) if clear.rows > 0 => self.lock.clear = Some(clear),
            Event::GarbageRose { .. } => self.lock.risen += 1,
            _ => {}
        }
        self.events.push(VersusEvent::Board(self.seat, event));
    }
}
