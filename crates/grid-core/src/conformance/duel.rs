use alloc::{format, string::String, string::ToString};
use core::{fmt, ops::Range};

use super::Violation;
use crate::{
    Session, Ticks,
    matches::{Match, Seat, SeatBot},
};

/// How one bot fared against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Duel {
    /// The matches that it won.
    pub wins: u32,
    /// The matches that the other won.
    pub losses: u32,
    /// The matches that neither won.
    pub draws: u32,
}

impl Duel {
    /// The share of all matches that it won, from 0 to 1.
    pub fn share_won(self) -> f64 {
        f64::from(self.wins) / f64::from((self.wins + self.losses + self.draws).max(1))
    }
}

impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} lost, {} drawn", self.wins, self.losses, self.draws)
    }
}

/// Plays a match of two seats for each seed, and counts how `bot` fares against `rival`. Both are
/// made anew for each match, from different seeds, and they change seats each time.
///
/// # Errors
/// If the config cannot be played, a bot's move is refused, or a match is not over by `limit`.
pub fn duel<M: Match, A: SeatBot<M>, B: SeatBot<M>>(
    config: &M::Config,
    seeds: Range<u64>,
    limit: Ticks,
    bot: impl Fn(u64) -> A,
    rival: impl Fn(u64) -> B,
) -> Result<Duel, Violation> {
    let mut result = Duel::default();
    for seed in seeds {
        let fail = |why: String| Violation(format!("{why}\nseed {seed}, config: {config:?}"));
        let mut session =
            Session::<M>::new(config.clone(), seed).map_err(|why| fail(why.to_string()))?;
        let own_seat = Seat((seed % 2) as u8);
        let (mut bot, mut rival) = (bot(seed), rival(seed ^ (1 << 63)));
        let mut bots: [&mut dyn SeatBot<M>; 2] = [&mut bot, &mut rival];
        bots.rotate_right(own_seat.index());
        session
            .play_match(&mut bots, limit)
            .map_err(|why| fail(format!("a bot's move is refused: {why}")))?;
        match session.game().winner() {
            _ if !session.game().status().is_over() => return Err(fail("it does not end".into())),
            Some(seat) if seat == own_seat => result.wins += 1,
            Some(_) => result.losses += 1,
            None => result.draws += 1,
        }
    }
    Ok(result)
}
