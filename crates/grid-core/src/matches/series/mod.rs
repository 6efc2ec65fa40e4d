//! Rounds of a match, until a seat has won enough of them.

mod card;
mod config;
mod event;
mod rules;

use alloc::sync::Arc;

use card::ScoreCard;
pub use config::{SeriesConfig, SeriesConfigError};
pub use event::{SeriesEvent, SeriesIllegal, SeriesMove};

use super::{Match, Seat};
use crate::Ticks;

/// Rounds of a match, until a seat has the [wins](SeriesConfig::wins) that it takes.
///
/// Each round is a new match, so nothing carries over. The first has the series' own seed. A round
/// opens with a [countdown](Self::countdown), and the next is dealt once every seat that has not
/// resigned is [ready](SeriesMove::Ready).
///
/// A drawn round gives nobody a win. After as many draws as it takes wins, or when all seats but
/// one have resigned, the series ends as it stands. So a series to one win is a single round, and
/// has that round's status, places and scores. In a longer one, a seat's score is the sum of its
/// rounds', and only wins decide its place.
#[derive(Debug)]
pub struct Series<M: Match> {
    config: Arc<SeriesConfig<M::Config>>,
    round: M,
    card: ScoreCard,
}

impl<M: Match> Series<M> {
    /// The time from a round's deal to its start, unless the round [has its own](Match::has_countdown).
    pub const COUNTDOWN: Ticks = Ticks(90);

    /// What it started from.
    pub fn config(&self) -> &SeriesConfig<M::Config> {
        &self.config
    }

    /// The round being played, or else the last one.
    pub fn round(&self) -> &M {
        &self.round
    }

    /// Which round that is, from 0.
    pub fn round_number(&self) -> u32 {
        self.card.round_number
    }

    /// The rounds that a seat has won.
    pub fn wins(&self, seat: Seat) -> u8 {
        self.card.entry(seat).wins
    }

    /// The rounds that nobody has won.
    pub fn draws(&self) -> u8 {
        self.card.draws
    }

    /// Whether a round is over and the series is not.
    pub fn is_between_rounds(&self) -> bool {
        self.round.status().is_over() && !self.card.status.is_over()
    }

    /// Whether a seat has agreed to the next round.
    pub fn is_ready(&self, seat: Seat) -> bool {
        self.card.entry(seat).is_ready
    }

    /// Whether a seat has left.
    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.card.entry(seat).has_resigned
    }

    /// The time until the round starts. Until then it does not tick, and takes no moves.
    pub fn countdown(&self) -> Ticks {
        self.card.countdown
    }
}

impl<M: Match> Clone for Series<M> {
    fn clone(&self) -> Self {
        Self { config: self.config.clone(), round: self.round.clone(), card: self.card.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.config.clone_from(&source.config);
        self.round.clone_from(&source.round);
        self.card.clone_from(&source.card);
    }
}
