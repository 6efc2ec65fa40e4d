use std::{fmt, marker::PhantomData, sync::Arc};

use grid_core::{
    Checksum, Ticks,
    matches::{Ghost, Match, RaceBot, Seat, SeatBot, SeriesMove, Skill},
};
use match3::turns::TurnsBot;
use snake::arena::ArenaBot;
use tetris::versus::VersusBot;

use crate::{
    any_move::AnyMove,
    contest::{Contest, ContestMove},
    ghost::GhostReplay,
    kinds::{AnyRound, Kind},
};

/// A bot or a ghost, in any kind of match. It is always ready for the next round, and starts each
/// afresh.
pub struct Opponent {
    source: Source,
    /// With the number of the round that it was made for.
    bot: Option<(u32, RoundBot)>,
}

#[derive(Debug)]
enum Source {
    Bot { skill: Skill, seed: u64 },
    Ghost(Arc<GhostReplay>),
}

type RoundBot = Box<dyn SeatBot<AnyRound> + Send>;

impl Opponent {
    /// Two seats with the same skill and seed still play differently.
    pub fn new(skill: Skill, seed: u64, seat: Seat) -> Self {
        let seed = Checksum::new().number(seed).number(seat.0).finish();
        Self { source: Source::Bot { skill, seed }, bot: None }
    }

    pub fn ghost(ghost: &Arc<GhostReplay>) -> Self {
        Self { source: Source::Ghost(ghost.clone()), bot: None }
    }

    fn bot_for(&mut self, game: &Contest) -> &mut RoundBot {
        let number = game.round_number();
        self.bot.take_if(|(made_for, _)| *made_for != number);
        let fresh = || match &self.source {
            Source::Bot { skill, seed } => {
                bot(game.round(), *skill, seed.wrapping_add(number.into()))
            }
            Source::Ghost(replay) => ghost(replay),
        };
        &mut self.bot.get_or_insert_with(|| (number, fresh())).1
    }
}

impl SeatBot<Contest> for Opponent {
    fn choose(&mut self, game: &Contest, seat: Seat) -> Option<ContestMove> {
        if game.is_between_rounds() {
            return (game.is_playing(seat) && !game.is_ready(seat)).then_some(SeriesMove::Ready);
        }
        let bot = may_move(game, seat).then(|| self.bot_for(game))?;
        bot.choose(game.round(), seat).map(SeriesMove::Play)
    }

    fn follow_up(&mut self, game: &Contest, seat: Seat) -> Option<ContestMove> {
        let bot = may_move(game, seat).then(|| self.bot_for(game))?;
        bot.follow_up(game.round(), seat).map(SeriesMove::Play)
    }
}

impl fmt::Debug for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Opponent").finish_non_exhaustive()
    }
}

fn may_move(game: &Contest, seat: Seat) -> bool {
    game.is_playing(seat) && game.countdown() == Ticks::ZERO && game.round().is_playing(seat)
}

fn bot(round: &AnyRound, skill: Skill, seed: u64) -> RoundBot {
    match round {
        AnyRound::Versus(_) => OfKind::boxed(VersusBot::new(skill, seed)),
        AnyRound::Arena(_) => OfKind::boxed(ArenaBot::new(skill, seed)),
        AnyRound::Turns(_) => OfKind::boxed(TurnsBot::new(skill, seed)),
        AnyRound::OnetRace(_) => OfKind::boxed(RaceBot(onet_path::Opponent::new(skill, seed))),
        AnyRound::TetrisRace(_) => OfKind::boxed(RaceBot(tetris::Opponent::new(skill, seed))),
        AnyRound::Match3Race(_) => OfKind::boxed(RaceBot(match3::Opponent::new(skill, seed))),
        AnyRound::SnakeRace(_) => OfKind::boxed(RaceBot(snake::Opponent::new(skill, seed))),
    }
}

fn ghost(replay: &GhostReplay) -> RoundBot {
    match replay {
        GhostReplay::Onet(own) => OfKind::boxed(Ghost::new(own)),
        GhostReplay::Tetris(own) => OfKind::boxed(Ghost::new(own)),
        GhostReplay::Match3(own) => OfKind::boxed(Ghost::new(own)),
        GhostReplay::Snake(own) => OfKind::boxed(Ghost::new(own)),
    }
}

/// A bot for one kind of match. In any other it makes no move.
struct OfKind<M, B>(B, PhantomData<M>);

impl<M: Kind + Match<Move: Into<AnyMove>>, B: SeatBot<M> + Send + 'static> OfKind<M, B> {
    fn boxed(bot: B) -> RoundBot {
        Box::new(Self(bot, PhantomData))
    }
}

impl<M: Kind + Match<Move: Into<AnyMove>>, B: SeatBot<M>> SeatBot<AnyRound> for OfKind<M, B> {
    fn choose(&mut self, round: &AnyRound, seat: Seat) -> Option<AnyMove> {
        self.0.choose(M::within(round)?, seat).map(Into::into)
    }

    fn follow_up(&mut self, round: &AnyRound, seat: Seat) -> Option<AnyMove> {
        self.0.follow_up(M::within(round)?, seat).map(Into::into)
    }
}
