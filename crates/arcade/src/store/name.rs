use std::{ffi::OsString, fmt};

use grid_core::ReplayHeader;
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::files::FileId;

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
    /// `unique` is random, so that no other copy of the program chooses the same name.
    pub fn new(game: &str, mode: &str, time: Timestamp, unique: u32) -> Self {
        Self(format!("{}-{game}-{mode}-{unique:08x}.json", time.strftime(TIME_FORMAT)))
    }

    /// The name of a file, if it starts and ends as the arcade's names do.
    pub(super) fn of(file: &FileId) -> Option<Self> {
        Self::try_from(file.name.to_str()?.to_owned()).ok()
    }

    /// Whether the arcade could have given this very name to that game. If not, a player did.
    pub(super) fn was_made_for(&self, header: &ReplayHeader) -> bool {
        self.time().zip(self.unique()).is_some_and(|(time, unique)| {
            *self == Self::new(&header.game, &header.mode, time, unique)
        })
    }

    pub(super) fn time(&self) -> Option<Timestamp> {
        // With a T it is ISO 8601, whose parser the web page has anyway.
        let (date, clock) = self.0.get(..TIME_LENGTH)?.split_once('-')?;
        let time: DateTime = format!("{date}T{clock}").parse().ok()?;
        TimeZone::UTC.to_timestamp(time).ok()
    }

    fn unique(&self) -> Option<u32> {
        let digits = self.0.strip_suffix(".json")?.rsplit('-').next()?;
        u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 8)
    }
}

impl TryFrom<String> for StoredName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_plain = |stem: &str| stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        Some(Self(name))
            .filter(|name| name.0.strip_suffix(".json").is_some_and(is_plain))
            .filter(|name| name.time().is_some() && name.unique().is_some())
            .ok_or("not the name of a stored game")
    }
}

impl From<&StoredName> for OsString {
    fn from(name: &StoredName) -> Self {
        name.0.as_str().into()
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
        let name = StoredName::new("onet", "classic", time, 0xbeef).to_string();
        assert_eq!(name, "20261225-093000-onet-classic-0000beef.json");
        assert_eq!(StoredName::try_from(name).unwrap().time(), Some(time));
    }

    #[test]
    fn a_name_is_never_a_path() {
        for name in ["20261225-093000/../", "20261225-093000\\", "mine", "ế"] {
            let name = format!("{name}-1a2b3c4d.json");
            assert!(StoredName::try_from(name.clone()).is_err(), "{name}");
        }
    }
}
