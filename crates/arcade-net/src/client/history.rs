//! A match as the room has told it.

use arcade_match::{Contest, ContestEvent};
use grid_core::{Game, Session, Ticks};

use super::outcome::Ending;
use crate::{
    limits,
    protocol::{Progress, Sequel},
    timeline::Stamped,
};

/// The most ticks and moves that are played in one frame of catching up.
const SLICE_TICKS: Ticks = Ticks(600);
const SLICE_MOVES: usize = 200;
/// A room stops a match just past its limit, so it never sends more.
const MOST_MOVES: usize = limits::MATCH_MOVES * 2;

#[derive(Clone, Debug)]
pub(super) struct History {
    pub session: Session<Contest>,
    /// How many ticks have been played here. The session's own clock stops when the match is over.
    pub played: Ticks,
    /// How many the room has confirmed.
    pub confirmed: Ticks,
    /// The moves of the ticks that have not been played, in the order of play.
    pub pending: Vec<Stamped>,
    /// How many moves have come.
    pub fetched: usize,
    /// Whether no more will.
    pub is_whole: bool,
    checksums: Vec<(Ticks, u64)>,
}

impl History {
    pub fn new(session: Session<Contest>) -> Self {
        Self {
            session,
            played: Ticks::ZERO,
            confirmed: Ticks::ZERO,
            pending: Vec::new(),
            fetched: 0,
            is_whole: false,
            checksums: Vec::new(),
        }
    }

    pub fn add(&mut self, progress: &Progress) -> Result<(), Ending> {
        self.fetched += progress.moves.len();
        if self.fetched > MOST_MOVES
            || !(self.confirmed..=limits::MATCH_TICKS).contains(&progress.confirmed)
            || progress.moves.iter().any(|stamped| stamped.tick < self.confirmed)
        {
            return Err(Ending::Unreadable);
        }
        progress.moves.iter().for_each(|stamped| stamped.insert_in(&mut self.pending));
        if progress.sequel != Sequel::Fetch {
            self.confirmed = progress.confirmed;
            self.checksums.extend(progress.checksum.map(|checksum| (self.confirmed, checksum)));
            self.is_whole = progress.sequel == Sequel::End;
        }
        Ok(())
    }

    /// Plays a slice of the confirmed ticks, and stops for good at a checksum that differs.
    pub fn play(&mut self, hear: &mut dyn FnMut(Ticks, ContestEvent)) -> Result<(), Ending> {
        let last = self.confirmed.min(self.played + SLICE_TICKS);
        let (mut moves, mut checked, mut events) = (0, 0, Vec::new());
        loop {
            while let Some(&(tick, sum)) = self.checksums.get(checked)
                && tick == self.played
            {
                if sum != self.session.game().checksum() {
                    self.confirmed = tick;
                    self.checksums.clear();
                    return Err(Ending::Mismatch { tick });
                }
                checked += 1;
            }
            if self.played == last || moves >= SLICE_MOVES {
                self.pending.drain(..moves);
                self.checksums.drain(..checked);
                return Ok(());
            }
            while let Some(stamped) = self.pending.get(moves).filter(|it| it.tick == self.played) {
                self.session.apply(stamped.seat_move(), &mut events).ok();
                moves += 1;
            }
            self.session.tick(&mut events);
            events.drain(..).for_each(|event| hear(self.played, event));
            self.played += Ticks::ONE;
        }
    }

    pub fn is_played_out(&self) -> bool {
        self.played == self.confirmed && self.checksums.is_empty()
    }
}
