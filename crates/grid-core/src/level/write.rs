//! Writing a config as a level file.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::{Serialize, de::DeserializeOwned};

use super::{edit, plain, statement::Statement};
use crate::Game;

/// Writes a config as a level file that [`parse`](super::parse) reads back as the same config,
/// except that a no-break space comes back as a plain one.
///
/// Every key that may be left out is. A config that cannot be played is written too, so that a
/// draft can be kept.
///
/// # Errors
/// If TOML cannot hold the config, or the config does not read back as itself. Neither happens to
/// the games of Grid Arcade.
pub fn to_text<G>(config: &G::Config) -> Result<String, WriteError>
where
    G: Game<Config: Serialize + DeserializeOwned>,
{
    Ok(Statement::joined(&needed(statements(config)?, &|text| reads_as(text, config))?))
}

/// Writes a config as an edit of the file that it came from. Comments, the order of the keys and
/// the keys that have not changed all stay.
///
/// If a change falls within a table that is written with dotted keys or a dotted `[header]`, the file is written as by
/// [`to_text`], below all its comments. An `original` that is no level counts as an empty one.
///
/// # Errors
/// As for [`to_text`].
pub fn rewrite<G>(original: &str, config: &G::Config) -> Result<String, WriteError>
where
    G: Game<Config: Serialize + DeserializeOwned>,
{
    let original = plain(original);
    let is_right = |text: &str| reads_as(text, config);
    let after = statements(config)?;
    let needed = needed(after.clone(), &is_right)?;
    let before = toml::from_str::<G::Config>(&original).ok();
    let edited = before
        .and_then(|before| edit::applied(&original, &statements(&before).ok()?, &after, &needed))
        .filter(|edited| is_right(edited));
    Ok(edited.unwrap_or_else(|| edit::comments(&original) + &Statement::joined(&needed)))
}

/// Why a config cannot be written as a level file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level cannot be written as TOML: {cause}")]
pub struct WriteError {
    cause: String,
}

impl WriteError {
    fn new(cause: impl ToString) -> Self {
        Self { cause: cause.to_string() }
    }
}

fn statements(config: &impl Serialize) -> Result<Vec<Statement>, WriteError> {
    Statement::all_in(&toml::to_string(config).map_err(WriteError::new)?).map_err(WriteError::new)
}

fn reads_as<C: DeserializeOwned + PartialEq>(toml: &str, config: &C) -> bool {
    toml::from_str::<C>(toml).is_ok_and(|read| read == *config)
}

/// What a missing key means can depend on the other keys, so each is tried without.
fn needed(
    mut statements: Vec<Statement>,
    is_right: &dyn Fn(&str) -> bool,
) -> Result<Vec<Statement>, WriteError> {
    if !is_right(&Statement::joined(&statements)) {
        return Err(WriteError::new("it would read back as another level"));
    }
    for tried in statements.clone() {
        let stays = |other: &Statement| {
            if tried.is_header() { other.table != tried.table } else { *other != tried }
        };
        if is_right(&Statement::joined(statements.iter().filter(|other| stays(other)))) {
            statements.retain(stays);
        }
    }
    Ok(statements)
}
