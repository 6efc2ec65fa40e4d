//! The names of replays, suspended games and levels, which a player may have chosen on any system.

use std::collections::BTreeSet;

use grid_core::{Checksum, text};

use crate::store::levels::game_in_name;

const LONGEST_NAME: usize = 255;
/// With a checksum after it, this still makes a name that is short enough.
const LONGEST_FAMILY: usize = 200;

/// Whether every system takes this for a plain file with that ending, in the folder that it is put in.
pub(super) fn is_plain(name: &str, ending: &str) -> bool {
    name.ends_with(ending)
        && name.len() <= LONGEST_NAME
        && !name.starts_with('.')
        && !name.contains(is_forbidden)
        && text::printable(name) == name
        && !is_windows_device(name)
}

fn is_forbidden(character: char) -> bool {
    r#"/\:*?"<>|"#.contains(character)
}

fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*stem)
        || port.is_some_and(|number| number.parse().is_ok_and(char::is_numeric))
}

/// That of a level may say which game it is for.
fn ending(name: &str) -> String {
    match game_in_name(name) {
        Some(game) => format!(".{game}.toml"),
        None if name.ends_with(".json") => ".json".into(),
        None => ".toml".into(),
    }
}

/// What stays of a name however often [`Names::claim`] changes it.
pub(super) fn family(name: &str) -> String {
    let mut stem = name.strip_suffix(&ending(name)).unwrap_or(name);
    if let Some((start, end)) = stem.rsplit_once('-')
        && end.len() == 8
        && end.bytes().all(|byte| byte.is_ascii_hexdigit())
    {
        stem = start;
    }
    let plain = text::printable(stem).replace(|c| is_forbidden(c) || c == '.', "_");
    plain[..plain.floor_char_boundary(LONGEST_FAMILY)].into()
}

/// The names in use. Some systems ignore letter case, so this does too.
#[derive(Debug, Default)]
pub(super) struct Names(BTreeSet<String>);

impl Names {
    /// Returns whether the name was free.
    pub(super) fn take(&mut self, name: &str) -> bool {
        self.0.insert(name.to_lowercase())
    }

    /// Takes that name if it is plain and free, or else one that ends in a checksum of the text.
    pub(super) fn claim(&mut self, wanted: &str, text: &str) -> String {
        let ending = ending(wanted);
        let (mut name, mut sum) = (wanted.to_owned(), Checksum::new());
        while !(is_plain(&name, &ending) && self.take(&name)) {
            let mark = sum.bytes(text.as_bytes()).finish() as u32;
            name = format!("{}-{mark:08x}{ending}", family(wanted));
        }
        name
    }
}
