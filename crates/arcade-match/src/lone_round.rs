//! A program that uses one library records a single round, under that match's own name.

use grid_core::{
    Game, Replay, ReplayError, ReplayHeader, Session, Ticks,
    matches::{Match, MatchConfig, Race, Seat, SeatMove, SeriesMove},
};
use match3::{Match3, turns::Turns};
use onet_path::Onet;
use serde::de::DeserializeOwned;
use snake::{Snake, arena::Arena};
use tetris::{Tetris, versus::Versus};

use crate::{
    any_move::AnyMove,
    contest::{Contest, ContestConfig},
    kinds::{AnyRound, RoundConfig},
    player::{Player, Who},
    record::MatchRecord,
};

impl MatchRecord {
    /// Such a replay as a match to one win. `None` if the text is anything else.
    pub fn of_lone_round(json: &str) -> Option<Result<Self, ReplayError>> {
        let round = match ReplayHeader::from_json(json).ok()?.game.as_str() {
            Versus::NAME => read::<Versus>(json),
            Arena::NAME => read::<Arena>(json),
            Turns::NAME => read::<Turns>(json),
            Race::<Onet>::NAME => read::<Race<Onet>>(json),
            Race::<Tetris>::NAME => read::<Race<Tetris>>(json),
            Race::<Match3>::NAME => read::<Race<Match3>>(json),
            Race::<Snake>::NAME => read::<Race<Snake>>(json),
            _ => return None,
        };
        Some(round.and_then(|round| lift(&round)))
    }
}

fn read<M: Match>(json: &str) -> Result<Replay<AnyRound>, ReplayError>
where
    M::Config: DeserializeOwned + Into<RoundConfig>,
    M::Move: DeserializeOwned + Into<AnyMove>,
{
    Ok(Replay::<M>::from_json(json)?.wrapped(|SeatMove(seat, own)| SeatMove(seat, own.into())))
}

fn lift(round: &Replay<AnyRound>) -> Result<MatchRecord, ReplayError> {
    round.verify()?;
    let config = ContestConfig::new(round.config().clone(), 1);
    let players = Seat::all(config.seats()).map(|seat| Player::at(seat, Who::Human)).collect();
    let mut session = Session::<Contest>::new(config, round.header().seed)
        .map_err(|cause| ReplayError::Config(cause.into()))?;
    let countdown = session.game().countdown();
    for recorded in round.actions() {
        let SeatMove(seat, own) = recorded.action;
        wait_for(&mut session, countdown + recorded.tick);
        (session.apply(SeatMove(seat, SeriesMove::Play(own)), &mut ()))
            .map_err(|cause| ReplayError::Config(cause.into()))?;
    }
    wait_for(&mut session, countdown + round.header().ticks);
    if round.header().assists.bot {
        session.mark_bot();
    }
    Ok(MatchRecord { replay: session.replay(), players })
}

fn wait_for(session: &mut Session<Contest>, tick: Ticks) {
    for _ in session.now().0..tick.0 {
        session.tick(&mut ());
    }
}
