use crate::{Checksum, Rng, Status, Ticks, matches::Seat};

/// All that a series knows besides its round.
#[derive(Clone, Debug)]
pub(super) struct ScoreCard {
    pub entries: [Entry; Seat::MOST],
    pub round_number: u32,
    pub draws: u8,
    pub earlier_steps: u64,
    pub countdown: Ticks,
    /// Gives the seeds of the rounds to come.
    pub seeds: Rng,
    pub status: Status,
}

/// One seat's line on the card.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub wins: u8,
    pub earlier_score: u64,
    pub is_ready: bool,
    pub has_resigned: bool,
}

impl ScoreCard {
    pub(super) fn new(seed: u64, countdown: Ticks) -> Self {
        Self {
            entries: [Entry::default(); Seat::MOST],
            round_number: 0,
            draws: 0,
            earlier_steps: 0,
            countdown,
            seeds: Self::seeds_from(seed),
            status: Status::Playing,
        }
    }

    /// They are unrelated to a game, or a bot, with the same seed.
    pub(super) fn seeds_from(seed: u64) -> Rng {
        Rng::new(Checksum::new().number(seed).finish())
    }

    pub(super) fn entry(&self, seat: Seat) -> Entry {
        self.entries.get(seat.index()).copied().unwrap_or_default()
    }

    pub(super) fn add_to(&self, sum: &mut Checksum, seats: usize) {
        for entry in self.entries.iter().take(seats) {
            sum.bytes(&[entry.wins, entry.is_ready.into(), entry.has_resigned.into()]);
            sum.number(entry.earlier_score);
        }
        sum.number(self.round_number).number(self.draws).number(self.earlier_steps);
        sum.number(self.countdown).number(self.status.is_over()).rng(&self.seeds);
    }
}
