use alloc::boxed::Box;

use super::{Match, Seat, SeatMove};
use crate::{Session, Sink, Ticks, limits};

/// The most moves that [`make_moves`] takes from one bot in one tick. With so many for each seat,
/// and twice as many to spare, a replay stays within its [`limits`].
pub const MOVES_PER_TICK: usize = limits::ACTIONS_PER_TICK / (Seat::MOST + 2);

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
    /// the bot has made, until it gives `None` or has made [`MOVES_PER_TICK`].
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

/// Asks a bot for its moves of one tick, and makes each: what it [chooses](SeatBot::choose), and
/// then its [follow-ups](SeatBot::follow_up).
///
/// `host` is whatever holds the match, such as a network's client. `game` finds the match in it, or
/// gives `None` to stop, and `apply` makes a move. A session has [`play_seat`](Session::play_seat).
///
/// # Errors
/// The first that `apply` gives.
pub fn make_moves<M: Match, H, E>(
    bot: &mut (impl SeatBot<M> + ?Sized),
    seat: Seat,
    host: &mut H,
    game: impl Fn(&H) -> Option<&M>,
    mut apply: impl FnMut(&mut H, SeatMove<M::Move>) -> Result<(), E>,
) -> Result<(), E> {
    for made in 0..MOVES_PER_TICK {
        let Some(game) = game(host) else { break };
        let next = if made == 0 { bot.choose(game, seat) } else { bot.follow_up(game, seat) };
        let Some(chosen) = next.filter(|_| !game.status().is_over()) else { break };
        apply(host, SeatMove(seat, chosen))?;
    }
    Ok(())
}

impl<M: Match> Session<M> {
    /// Lets a bot [make its moves](make_moves) of this tick, in no game time.
    ///
    /// # Errors
    /// If it chooses a move that the rules refuse.
    pub fn play_seat(
        &mut self,
        seat: Seat,
        bot: &mut (impl SeatBot<M> + ?Sized),
        events: &mut impl Sink<M::Event>,
    ) -> Result<(), M::Illegal> {
        make_moves(bot, seat, self, |it| Some(it.game()), |it, chosen| it.apply(chosen, events))
    }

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
            self.play_seat(seat, bot, events)?;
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
