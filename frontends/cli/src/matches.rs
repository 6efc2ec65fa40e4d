//! From SETUP and its seats to a match.

use std::sync::Arc;

use anyhow::{Result, bail};
use arcade::{
    GameId,
    play::{MatchSetup, Setup},
};
use arcade_match::{ContestConfig, GhostReplay, Player, RoundConfig, Who};
use arcade_tbp::CannotSeat;
use grid_core::{
    Named,
    matches::{Seat, SeatCountError},
};

use crate::{
    args::{SeatArg, SetupArgs, Usage},
    codes, input,
};

/// The match that SETUP asks for, if it asks for one, and its seed unless that is left to chance.
pub fn deal(args: &SetupArgs) -> Result<Option<(MatchSetup, Option<u64>)>> {
    check_programs(args)?;
    if args.seat.is_empty() {
        return match flag_for_a_match(args) {
            Some(flag) => bail!(Usage(format!(
                "{flag} is for a match; give --seat two or more times, such as `--seat easy --seat hard`"
            ))),
            None => Ok(None),
        };
    }
    let whos = args.seat.iter().map(who).collect::<Result<Vec<_>>>()?;
    let ghost = whos.iter().find_map(|who| match who {
        Who::Ghost(ghost) => Some(ghost),
        _ => None,
    });
    let (setup, seed) = match ghost {
        Some(ghost) => (race_of_ghost(args, ghost)?, Some(ghost.seed())),
        None => rules(args)?,
    };
    SeatCountError::check(whos.len(), 2..=setup.most_seats()).map_err(Usage::of)?;
    let players = Seat::all(whos.len()).zip(whos).map(|(seat, who)| Player::at(seat, who));
    let setup = setup.with_players(players.collect());
    setup.check().map_err(Usage::of)?;
    Ok(Some((setup, seed)))
}

/// As [`deal`], whoever is to sit in it: the game's own kind of match, or else a race.
pub fn rules(args: &SetupArgs) -> Result<(MatchSetup, Option<u64>)> {
    let own = MatchSetup::own_mode(args.game).filter(|_| is_own_mode(args) || !names_a_game(args));
    let (setup, seed) = match own {
        Some(own) => (on_map(own, args)?, args.seed),
        None => race(args)?,
    };
    Ok((setup.with_wins(args.wins.unwrap_or(1)), seed))
}

pub fn check_programs(args: &SetupArgs) -> Result<(), Usage> {
    let has_program = args.seat.iter().any(|seat| matches!(seat, SeatArg::Program(_)));
    if has_program && args.game != GameId::Tetris {
        Err(Usage::of(CannotSeat::OtherGame))
    } else if !has_program && args.think_ms.is_some() {
        Err(Usage("--think-ms is for a program; give `--seat tbp:COMMAND`, or leave it out".into()))
    } else {
        Ok(())
    }
}

fn who(seat: &SeatArg) -> Result<Who> {
    Ok(match seat {
        SeatArg::Human => Who::Human,
        SeatArg::Bot(skill) => Who::Bot(*skill),
        SeatArg::Ghost(file) => Who::Ghost(Arc::new(codes::replay(file, GhostReplay::from_json)?)),
        SeatArg::Program(_) => Who::Program,
    })
}

fn flag_for_a_match(args: &SetupArgs) -> Option<String> {
    let mode = args.mode.as_ref().filter(|_| is_own_mode(args));
    (mode.map(|mode| format!("--mode {mode}")))
        .or(args.wins.map(|_| "--wins".into()))
        .or(args.map.map(|_| "--map".into()))
}

fn is_own_mode(args: &SetupArgs) -> bool {
    let (own, asked) = (MatchSetup::own_mode(args.game), args.mode.as_ref());
    own.zip(asked).is_some_and(|(own, asked)| asked.eq_ignore_ascii_case(own.mode().name))
}

fn names_a_game(args: &SetupArgs) -> bool {
    args.mode.is_some() || args.level.is_some() || args.board.is_some() || args.daily.is_some()
}

fn on_map(own: MatchSetup, args: &SetupArgs) -> Result<MatchSetup> {
    let arena = match &own.contest_config().round {
        RoundConfig::Arena(arena) => Some(arena.clone()),
        _ => None,
    };
    let unused = [
        args.board.as_ref().map(|_| "--board"),
        args.daily.map(|_| "--daily"),
        args.level.as_ref().filter(|_| arena.is_none()).map(|_| "--level"),
        args.map.filter(|_| arena.is_none()).map(|_| "--map"),
    ];
    if let Some(flag) = unused.into_iter().flatten().next() {
        bail!(Usage(format!("`{}` takes no {flag}; leave it out", own.mode().name)));
    }
    let arena = match (arena, args.map, &args.level) {
        (Some(arena), Some(map), _) => arena.with_map(map),
        (Some(arena), _, Some(level)) => {
            arena.with_own_level(serde_json::from_value(input::level(args.game, level)?.config())?)
        }
        _ => return Ok(own),
    };
    Ok(MatchSetup::new(ContestConfig::new(arena.into(), 1), own.players().into()))
}

fn race(args: &SetupArgs) -> Result<(MatchSetup, Option<u64>)> {
    if args.map.is_some() {
        bail!(Usage("a race takes no --map; that is for snake's arena".into()));
    }
    if let (Some(mode), Some(own)) = (&args.mode, MatchSetup::own_mode(args.game))
        && let Err(unknown) = args.game.preset(mode)
    {
        bail!(Usage(format!("{unknown}; with seats there is also {}", own.mode().name)));
    }
    let (solo, seed) = input::solo_deal(args)?;
    Ok((MatchSetup::race(&*solo).map_err(Usage::of)?, seed))
}

/// The replay sets the mode and the seed. Flags may repeat them, but not differ.
fn race_of_ghost(args: &SetupArgs, ghost: &GhostReplay) -> Result<MatchSetup> {
    let round = ghost.race_config(2, Seat(0));
    let game = GameId::from_name(round.game_name())?;
    if game != args.game {
        bail!(Usage(format!("the ghost is a replay of {game}, not of {}", args.game)));
    }
    if is_own_mode(args) || args.map.is_some() || args.wins.is_some_and(|wins| wins > 1) {
        bail!(Usage("a ghost can only run a race of one round".into()));
    }
    let setup = MatchSetup::new(ContestConfig::new(round, 1), Vec::new());
    let (asked, seed) = race(args)?;
    let [asked, played] = [&asked, &setup].map(|race| race.solo().map(|solo| solo.category()));
    let differs = if args.level.is_some() || args.board.is_some() || args.daily.is_some() {
        asked != played
    } else {
        args.mode.is_some() && asked.map(|it| it.mode) != played.map(|it| it.mode)
    };
    if differs || seed.is_some_and(|seed| seed != ghost.seed()) {
        let (mode, seed) = (&ghost.header().mode, ghost.seed());
        bail!(Usage(format!(
            "the ghost played another deal (`{mode}`, seed {seed}); leave out what sets the mode, \
             the level and the seed"
        )));
    }
    Ok(setup)
}
