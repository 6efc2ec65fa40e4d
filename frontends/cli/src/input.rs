//! From what the command line names to what the commands work on.

use std::{path::Path, sync::Arc};

use anyhow::{Result, anyhow, bail};
use arcade::{
    GameId,
    daily::Challenge,
    day::Day,
    play::{GameSetup, Setup},
};
use arcade_disk::TEXT_LIMIT;
use grid_core::{Game, LevelNumber, Named};
use jiff::Timestamp;
use tetris::Tetris;

use crate::{
    args::{SetupArgs, Usage},
    codes, files,
};

/// The fumen that stands where a path could, if one does. A file may have a name like a fumen.
pub fn fumen(argument: &Path) -> Option<Result<tetris::Board>> {
    let text = argument.to_str().filter(|_| !argument.exists())?;
    let board =
        tetris::Fumen::from_pasted(text)?.and_then(|fumen| Ok(fumen.page(1)?.board().clone()));
    Some(board.map_err(|cause| anyhow!("the fumen cannot be read: {cause}")))
}

pub fn tetris_board(argument: &Path) -> Result<tetris::Board> {
    fumen(argument)
        .unwrap_or_else(|| Ok(files::read(argument, TEXT_LIMIT, tetris::Board::from_pasted)?))
}

/// What one seat is to play, and its seed unless that is left to chance.
pub fn solo_deal(args: &SetupArgs) -> Result<(Arc<dyn Setup>, Option<u64>)> {
    let Some(day) = args.daily else { return Ok((setup(args)?, args.seed)) };
    let given = [
        args.mode.as_ref().map(|_| "--mode"),
        args.level.as_ref().map(|_| "--level"),
        args.seed.map(|_| "--seed"),
        args.board.as_ref().map(|_| "--board"),
    ];
    let clashing = given.into_iter().flatten().collect::<Vec<_>>().join(" and ");
    if !clashing.is_empty() {
        bail!(Usage(format!(
            "--daily sets the mode, the level and the seed; leave out {clashing}"
        )));
    }
    let day = day.unwrap_or_else(|| Day::of(Timestamp::now()));
    let challenge = Challenge { game: args.game, day };
    Ok((challenge.setup()?, Some(challenge.seed())))
}

fn setup(args: &SetupArgs) -> Result<Arc<dyn Setup>> {
    let game = args.game;
    if let Some(board) = &args.board {
        return from_board(game, args.mode.as_deref(), board);
    }
    let preset = game.preset(args.mode.as_deref().unwrap_or("classic")).map_err(Usage::of)?;
    let Some(argument) = &args.level else { return Ok(preset) };

    let setup = level(game, argument)?;
    let (asked, actual) = (preset.mode().name, setup.mode().name);
    if args.mode.is_some() && asked != actual {
        bail!(Usage(format!("the level's mode is `{actual}`, not `{asked}`; leave out --mode")));
    }
    Ok(setup)
}

/// A campaign level by its number, or one in a file or a code.
pub fn level(game: GameId, argument: &Path) -> Result<Arc<dyn Setup>> {
    let is_number =
        |text: &&str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match argument.to_str().filter(is_number) {
        Some(digits) => Ok(built_in(game, digits.parse().ok(), |level| game.level(level))?),
        None => codes::level(game, argument),
    }
}

/// Looks something up for a campaign level, or says which levels there are.
pub fn built_in<T>(
    game: GameId,
    number: Option<u16>,
    look_up: impl FnOnce(LevelNumber) -> Option<T>,
) -> Result<T, Usage> {
    number.and_then(LevelNumber::new).and_then(look_up).ok_or_else(|| {
        Usage(format!("there is no such level; {game} has levels 1 to {}", game.levels().len()))
    })
}

fn from_board(game: GameId, mode: Option<&str>, board: &Path) -> Result<Arc<dyn Setup>> {
    if game != GameId::Tetris {
        bail!(Usage(format!(
            "--board is for tetris; draw a board for {game} in a file for --level"
        )));
    }
    let mode = mode.map_or(Ok(tetris::Mode::Zen), tetris::Mode::from_name).map_err(Usage::of)?;
    let config = tetris::Config::new(mode).with_board(&tetris_board(board)?);
    Tetris::new(&config, 0).map_err(Usage::of)?;
    Ok(Arc::new(GameSetup::<Tetris>::new(config)))
}
