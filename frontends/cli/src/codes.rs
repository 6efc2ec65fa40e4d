//! Levels and replays, for each of which a code, or a link that holds one, may stand.

use std::{error::Error, path::Path, sync::Arc};

use anyhow::{Result, anyhow, bail};
use arcade::{
    GameId,
    play::Setup,
    share::{self, Refusal, Shared},
};
use arcade_disk::TEXT_LIMIT;
use arcade_match::MatchRecord;
use grid_core::{ReplayError, limits};

use crate::{args::Usage, files};

/// What an argument names.
pub enum Given<T> {
    File(T),
    Code(Shared),
}

/// The code may be the argument itself, or all that is in its file. A file may have a name like a code.
pub fn read<T, E: Into<Box<dyn Error + Send + Sync>>>(
    argument: &Path,
    limit: usize,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Given<T>> {
    if let Some(code) = argument.to_str().filter(|_| !argument.exists()).and_then(share::read_code)
    {
        return Ok(Given::Code(code.map_err(refused)?));
    }
    Ok(files::read(argument, limit, |text| match parse(text) {
        Ok(parsed) => Ok(Given::File(parsed)),
        // A faulty level or replay may have a name, or a comment, that looks like a code.
        Err(cause) => match share::read_code(text).filter(|_| !has_keys(text)) {
            Some(code) => Ok(Given::Code(code?)),
            None => Err(cause.into()),
        },
    })?)
}

pub fn refused(cause: Refusal) -> anyhow::Error {
    anyhow!("the code cannot be opened: {cause}")
}

pub fn replay<T>(argument: &Path, open: fn(&str) -> Result<T, ReplayError>) -> Result<T> {
    let open_file = |json: &str| match MatchRecord::of_lone_round(json) {
        Some(record) => open(&record?.to_json()),
        None => open(json),
    };
    match read(argument, limits::BYTES, open_file)? {
        Given::File(opened) => Ok(opened),
        Given::Code(Shared::Replay { json, .. }) => Ok(open(&json)?),
        Given::Code(other) => Err(not_a("replay", &other)),
    }
}

pub fn level(game: GameId, argument: &Path) -> Result<Arc<dyn Setup>> {
    match read(argument, TEXT_LIMIT, |toml| level_file(game, toml))? {
        Given::File(setup) => Ok(setup),
        Given::Code(shared) => level_of(game, &shared),
    }
}

pub fn level_of(game: GameId, shared: &Shared) -> Result<Arc<dyn Setup>> {
    match shared {
        Shared::Level(setup) if setup.game() == game => Ok(setup.clone()),
        Shared::Level(setup) => {
            bail!(Usage(format!("the code holds a level of {}, not of {game}", setup.game())))
        }
        other => Err(not_a("level", other)),
    }
}

/// Every key has a default, but a file with nothing in it comes from a failed pipe or save.
pub fn level_file(game: GameId, toml: &str) -> Result<Arc<dyn Setup>> {
    if toml.trim().is_empty() {
        bail!("it is empty; write the level's keys in it, such as `mode = \"classic\"`");
    }
    Ok(game.read_level(toml)?)
}

pub fn kind(shared: &Shared) -> &'static str {
    match shared {
        Shared::Deal { .. } => "deal",
        Shared::Level(_) => "level",
        Shared::Replay { .. } => "replay",
    }
}

pub fn not_a(wanted: &str, shared: &Shared) -> anyhow::Error {
    let found = kind(shared);
    Usage(format!("the code holds a {found}, not a {wanted}; `grid-arcade open` opens it")).into()
}

/// The `=` of a link comes after its `://`.
fn has_keys(text: &str) -> bool {
    let mut starts = text.lines().filter_map(|line| line.split("://").next());
    text.contains('{') || starts.any(|start| start.contains('='))
}
