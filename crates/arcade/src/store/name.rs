use std::{fmt, path::Path};

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use serde::{Deserialize, Serialize};

use crate::{GameId, seed, stage::Playing};

/// The name of a replay or a suspended game, such as `20261225-093000-onet-classic-1a2b3c4d.json`.
///
/// It starts with the time in UTC. It can hold no separator, so a name read from a file cannot
/// lead out of its folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct StoredName(String);

const TIME_FORMAT: &str = "%Y%m%d-%H%M%S";
const TIME_LENGTH: usize = "20261225-093000".len();

impl StoredName {
    /// A name that no other copy of the program will choose.
    pub fn new(game: GameId, mode: &'static str, time: Timestamp) -> Self {
        let (time, unique) = (time.strftime(TIME_FORMAT), seed::entropy() as u32);
        Self(format!("{time}-{game}-{mode}-{unique:08x}.json"))
    }

    /// A new name, of the present time.
    pub(crate) fn for_game(game: &dyn Playing) -> Self {
        let setup = game.setup();
        Self::new(setup.game(), setup.mode().name, Timestamp::now())
    }

    /// The name of a file, if the arcade chose it.
    pub(super) fn of(path: &Path) -> Option<Self> {
        Self::try_from(path.file_name()?.to_str()?.to_owned()).ok()
    }

    pub(super) fn time(&self) -> Option<Timestamp> {
        let time = DateTime::strptime(TIME_FORMAT, self.0.get(..TIME_LENGTH)?).ok()?;
        TimeZone::UTC.to_timestamp(time).ok()
    }
}

impl TryFrom<String> for StoredName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_plain = |stem: &str| stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        // A player who adds a word to a name has made the file theirs, which pruning respects.
        let is_unique = |end: &str| end.len() == 8 && end.chars().all(|c| c.is_ascii_hexdigit());
        let is_ours = |stem: &str| is_plain(stem) && stem.rsplit('-').next().is_some_and(is_unique);
        Some(Self(name))
            .filter(|name| name.0.strip_suffix(".json").is_some_and(is_ours))
            .filter(|name| name.time().is_some())
            .ok_or("not the name of a stored game")
    }
}

impl AsRef<Path> for StoredName {
    fn as_ref(&self) -> &Path {
        self.0.as_ref()
    }
}

impl fmt::Display for StoredName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_carries_its_time() {
        let time: Timestamp = "2026-12-25T09:30:00Z".parse().unwrap();
        let name = StoredName::new(GameId::Onet, "classic", time);
        assert!(name.to_string().starts_with("20261225-093000-onet-classic-"));
        assert_eq!(StoredName::of(name.as_ref()).unwrap().time(), Some(time));
    }

    #[test]
    fn a_name_is_never_a_path() {
        for name in ["20261225-093000/../", "20261225-093000\\", "mine", "ế"] {
            let name = format!("{name}-1a2b3c4d.json");
            assert!(StoredName::try_from(name.clone()).is_err(), "{name}");
        }
    }
}
