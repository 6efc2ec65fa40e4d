use alloc::boxed::Box;

use super::{Match, Seat, SeatMove};
use crate::{Session, Sink, Ticks};

crate::named_enum! {
    /// How well a built-in opponent plays.
    #[non_exhaustive]
    pub enum Skill: "bot" {
        /// Slow and careless: a newcomer can beat it.
        Easy = "easy",
        /// Like someone who plays now and then.
        Normal = "normal",
        /// Like someone who plays a lot.
        Hard = "hard",
        /// As well as it can, with no regard for a person's pace.
        Best = "best",
        /// Any legal step.
        Random = "random",
    }
}

/// A program in one seat of a match. It looks only at what a player in that seat can see.
pub trait SeatBot<M: Match> {
    /// The move to make now, if any. It is asked once in every tick, and so keeps its own pace.
    fn choose(&mut self, game: &M, seat: Seat) -> Option<M::Move>;

    /// A further move within the same tick, such as a second key. It is asked after each move that
    /// the bot has made, until it gives `None`.
    fn follow_up(&mut self, _game: &M, _seat: Seat) -> Option<M::Move> {
        None
    }
}

impl<M: Match, B: SeatBot<M> + ?Sized> SeatBot<M> for &mut B {
    fn choose(&mut self, game: &M, seat: Seat) -> Option<M::Move> {
        (**self).choose(game, seat)
    }

    fn follow_up(&mut self, game: &M, seat: Seat) -> Option<M::Move> {
        (**self).follow_up(game, seat)
    }
}

impl<M: Match, B: SeatBot<M> + ?Sized> SeatBot<M> for Box<B> {
    fn choose(&mut self, game: &M, seat: Seat) -> Option<M::Move> {
        (**self).choose(game, seat)
    }

    fn follow_up(&mut self, game: &M, seat: Seat) -> Option<M::Move> {
        (**self).follow_up(game, seat)
    }
}

impl<M: Match> Session<M> {
    /// Lets each bot move, the first for seat 0 and so on, and then lets a tick pass.
    ///
    /// # Errors
    /// If a bot chooses a move that the rules refuse. No time passes then.
    pub fn tick_with(
        &mut self,
        bots: &mut [impl SeatBot<M>],
        events: &mut impl Sink<M::Event>,
    ) -> Result<(), M::Illegal> {
        for (seat, bot) in Seat::all(self.game().seats()).zip(bots) {
            let mut next = bot.choose(self.game(), seat);
            while let Some(chosen) = next.filter(|_| !self.game().status().is_over()) {
                self.apply(SeatMove(seat, chosen), events)?;
                next = bot.follow_up(self.game(), seat);
            }
        }
        self.tick(events);
        Ok(())
    }

    /// Lets bots play, the first in seat 0 and so on, until the match is over or has lasted `limit`.
    ///
    /// # Errors
    /// If a bot chooses a move that the rules refuse.
    pub fn play_match(
        &mut self,
        bots: &mut [impl SeatBot<M>],
        limit: Ticks,
    ) -> Result<(), M::Illegal> {
        self.mark_bot();
        while !self.game().status().is_over() && self.now() < limit {
            self.tick_with(bots, &mut ())?;
        }
        Ok(())
    }
}
