//! How much of a match one connection has been told.

use std::mem;

use grid_core::{Game, Ticks, matches::Seat};

use super::referee::Referee;
use crate::{
    protocol::{Progress, Sequel},
    timeline::Phase,
};

/// So many of the longest moves fit in a message.
const MOST_MOVES: usize = 400;
/// The ticks between checksums. One also comes with each end or start of a round.
const CHECKSUM_GAP: u32 = 60;
/// On a beat, fewer newly confirmed ticks than this are not worth a message.
const WORTH_TELLING: Ticks = Ticks(3);

#[derive(Clone, Debug)]
pub(super) struct Feed {
    /// How many of the log's moves.
    sent: usize,
    confirmed: Ticks,
    phase: Option<Phase>,
    /// How many of the connection's own moves have come since the last message.
    pub taken: usize,
    /// That of the last message.
    pub sequel: Sequel,
}

impl Feed {
    pub fn after(sent: usize) -> Self {
        Self { sent, confirmed: Ticks::ZERO, phase: None, taken: 0, sequel: Sequel::Live }
    }

    /// Takes the client's request for more. Any that it was not invited to make is passed over.
    pub fn fetch(&mut self, from: usize) {
        if self.sequel == Sequel::Fetch && from == self.sent {
            self.sequel = Sequel::Live;
        }
    }

    /// The next message, if one is due. Others' moves are due at once, and the rest on a beat.
    pub fn next(
        &mut self,
        referee: &Referee,
        own: Option<Seat>,
        is_beat: bool,
    ) -> Option<Progress> {
        let (moves, phase) = (&referee.log[self.sent..], Some(Phase::of(&referee.game)));
        let is_turning_point = phase != self.phase || referee.is_ended;
        let has_news = !moves.is_empty() || referee.confirmed >= self.confirmed + WORTH_TELLING;
        let is_due = || {
            is_turning_point || is_beat && has_news || moves.iter().any(|it| Some(it.seat) != own)
        };
        if self.sequel != Sequel::Live || !is_due() {
            return None;
        }
        let mut progress = Progress {
            sequel: Sequel::Fetch,
            confirmed: referee.confirmed,
            taken: 0,
            checksum: None,
            moves: moves[..moves.len().min(MOST_MOVES)].into(),
        };
        if moves.len() <= MOST_MOVES {
            let is_checked = is_turning_point
                || referee.confirmed.0 / CHECKSUM_GAP != self.confirmed.0 / CHECKSUM_GAP;
            progress.sequel = if referee.is_ended { Sequel::End } else { Sequel::Live };
            progress.taken = mem::take(&mut self.taken);
            progress.checksum = is_checked.then(|| referee.game.checksum());
            (self.confirmed, self.phase) = (referee.confirmed, phase);
        }
        self.sent += progress.moves.len();
        self.sequel = progress.sequel;
        Some(progress)
    }
}
