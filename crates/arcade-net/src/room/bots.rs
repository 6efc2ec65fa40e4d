//! The bots of a match.

use arcade_match::{Contest, Opponent};
use grid_core::{
    Ticks,
    matches::{Seat, SeatMove, make_moves},
};

use crate::{
    forecast::{Forecast, Known},
    protocol::Start,
    timeline::Stamped,
};

/// The most ticks that bots think for in one call. If the server is later than that, they idle.
const MOST_OWED: Ticks = Ticks(4);

/// They play the predicted present, as people do, so that their moves are not late for anyone.
#[derive(Debug)]
pub(super) struct Bots {
    seats: Vec<Seat>,
    opponents: Vec<Opponent>,
    pub forecast: Forecast,
    /// The first tick for which they have not been asked.
    pub next: Ticks,
}

impl Bots {
    pub fn of(start: &Start, game: &Contest) -> Option<Self> {
        let (seats, opponents): (Vec<_>, _) = Seat::all(start.players.len())
            .zip(&start.players)
            .filter_map(|(seat, member)| Some((seat, Opponent::new(member.bot?, start.seed, seat))))
            .unzip();
        (!seats.is_empty()).then(|| Self {
            seats,
            opponents,
            forecast: Forecast::new(game),
            next: Ticks::ZERO,
        })
    }

    pub fn count(&self) -> usize {
        self.seats.len()
    }

    /// Their moves in the next tick that is due, if one is. They must be known by the next call.
    pub fn play(&mut self, known: Known<'_>, clock: Ticks) -> Option<Vec<Stamped>> {
        let tick = Some(self.next.max(clock - MOST_OWED)).filter(|&tick| tick <= clock)?;
        self.next = tick + Ticks::ONE;
        self.forecast.advance(Known { own: &self.seats, ..known }, tick);
        let mut moves = Vec::new();
        for (&seat, bot) in self.seats.iter().zip(&mut self.opponents) {
            if self.forecast.is_held() {
                break;
            }
            let play = |forecast: &mut Forecast, SeatMove(seat, action)| {
                let stamped = Stamped { tick, seat, action };
                forecast.try_move(stamped).then(|| moves.push(stamped)).ok_or(())
            };
            _ = make_moves(bot, seat, &mut self.forecast, |it| Some(it.game()), play);
        }
        self.forecast.events.clear();
        Some(moves)
    }
}
