//! Level files: a game's [`Config`](Game::Config) written as TOML.

mod edit;
mod statement;
mod write;

use alloc::string::{String, ToString};
use core::{fmt, marker::PhantomData};

use serde::de::DeserializeOwned;
use toml::de::DeTable;
pub use write::{WriteError, rewrite, to_text};

use crate::{ConfigFault, Game, LevelNumber, Pos, config::RulesOnly, text};

/// Reads a level file, and checks that it can be played.
///
/// For a file's bytes, call [`text::decode`] first.
///
/// # Errors
/// If the text is not TOML, has a key or value that the game does not know, or is refused by
/// [`Game::new`].
pub fn parse<G>(toml: &str) -> Result<G::Config, LevelError>
where
    G: Game<Config: DeserializeOwned, ConfigError: ConfigFault>,
{
    let config = parse_draft::<G>(toml)?;
    match G::new(&config, 0) {
        Ok(_) => Ok(config),
        Err(fault) => Err(LevelError::blaming(&plain(toml), &fault)),
    }
}

/// Reads a level file whether or not it can be played, to open it in an editor.
///
/// # Errors
/// If the text is not TOML, or has a key or value that the game does not know.
pub fn parse_draft<G>(toml: &str) -> Result<G::Config, LevelError>
where
    G: Game<Config: DeserializeOwned, ConfigError: ConfigFault>,
{
    let toml = plain(toml);
    toml::from_str(&toml).map_err(|error| {
        unknown_rules::<G>(&toml).unwrap_or_else(|| LevelError {
            line: error.span().map(|span| line_at(&toml, span.start)),
            key: None,
            cell: None,
            cause: text::shortened(&text::in_plain_words(error.message()), 400),
        })
    })
}

/// Text copied from a web page has no-break spaces, which TOML refuses and nobody can see.
fn plain(toml: &str) -> String {
    text::unfenced_file(&text::normalize(toml)).replace('\u{a0}', " ")
}

/// Later rules may have any keys and values, so the game is asked about the version alone.
fn unknown_rules<G>(toml: &str) -> Option<LevelError>
where
    G: Game<Config: DeserializeOwned, ConfigError: ConfigFault>,
{
    let RulesOnly { rules } = toml::from_str(toml).ok()?;
    let config = toml::from_str(&alloc::format!("rules = {}", rules.0)).ok()?;
    let fault = G::new(&config, 0).err().filter(|fault| fault.key() == Some("rules"))?;
    Some(LevelError::blaming(toml, &fault))
}

/// Why a level file cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LevelError {
    line: Option<usize>,
    key: Option<&'static str>,
    cell: Option<Pos>,
    cause: String,
}

impl LevelError {
    /// The line of the file that is at fault, from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The [key](ConfigFault::key) whose value the game refuses, if it does.
    pub fn key(&self) -> Option<&'static str> {
        self.key
    }

    /// The [cell](ConfigFault::cell) of the grid that is at fault, if one is.
    pub fn cell(&self) -> Option<Pos> {
        self.cell
    }

    /// What is wrong, without the line of the file.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    fn blaming(toml: &str, fault: &impl ConfigFault) -> Self {
        let (key, cell, mut cause) = (fault.key(), fault.cell(), fault.to_string());
        let Some(start) = key.and_then(|key| value_start(toml, key)) else {
            return Self { line: None, key, cell, cause };
        };
        let mut line = line_at(toml, start);
        if let Some(grid_line) = fault.grid_line() {
            let value = &toml[start..];
            if value.starts_with("\"\"\"") || value.starts_with("'''") {
                // TOML drops a line break that directly follows the opening quotes.
                line += grid_line.saturating_sub(usize::from(!value[3..].starts_with('\n')));
            }
            // The reader counted from the top of the grid, which would only confuse here.
            cause = cause.replacen(&alloc::format!("line {grid_line}: "), "", 1);
        }
        Self { line: Some(line), key, cell, cause }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

fn line_at(toml: &str, offset: usize) -> usize {
    toml.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

fn value_start(toml: &str, dotted_key: &str) -> Option<usize> {
    let document = DeTable::parse(toml).ok()?;
    let mut keys = dotted_key.split('.');
    let outer = document.get_ref().get(keys.next()?)?;
    Some(keys.try_fold(outer, |table, key| table.get_ref().get(key))?.span().start)
}

/// A game's built-in levels, which are ordinary level files.
pub struct Campaign<G> {
    files: &'static [&'static str],
    game: PhantomData<fn() -> G>,
}

impl<G> Campaign<G> {
    /// The campaign of these level files, in order.
    pub const fn new(files: &'static [&'static str]) -> Self {
        Self { files, game: PhantomData }
    }

    /// The number of each level, in order.
    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = LevelNumber> + use<G> {
        (1..=u16::try_from(self.files.len()).unwrap_or(u16::MAX)).filter_map(LevelNumber::new)
    }

    /// The text of a level's file, if there is such a level.
    pub fn file(&self, level: LevelNumber) -> Option<&'static str> {
        self.files.get(usize::from(level.get()) - 1).copied()
    }

    /// A level's config, if there is such a level and its file is sound.
    pub fn config(&self, level: LevelNumber) -> Option<G::Config>
    where
        G: Game<Config: DeserializeOwned>,
    {
        toml::from_str(self.file(level)?).ok()
    }
}

impl<G> Clone for Campaign<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for Campaign<G> {}

impl<G> fmt::Debug for Campaign<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Campaign").field("levels", &self.files.len()).finish()
    }
}
