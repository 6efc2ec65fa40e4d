//! The `name` in a level's text, whether or not the rest can be played.

use grid_core::{LevelName, text::printable};
use toml::de::DeTable;

use crate::game_id::GameId;

pub(crate) fn name_of(text: &str) -> Option<String> {
    let (table, _) = DeTable::parse_recoverable(text);
    let name = table.get_ref().get("name")?.get_ref().as_str()?.trim();
    (!name.is_empty()).then(|| printable(name))
}

/// All else stays as it was written.
pub(crate) fn renamed(text: &str, name: &LevelName) -> String {
    let value = toml::Value::from(name.as_str()).to_string();
    let mut renamed = text.to_owned();
    match DeTable::parse_recoverable(text).0.get_ref().get("name") {
        Some(old) => renamed.replace_range(old.span(), &value),
        None => renamed.insert_str(0, &format!("name = {value}\n")),
    }
    renamed
}

/// For a level that leaves the arcade.
pub(crate) fn file_name(game: GameId, text: &str) -> String {
    let name = name_of(text).unwrap_or_default().to_lowercase();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    format!("{}.{game}.toml", if words.is_empty() { "level".into() } else { words.join("-") })
}
