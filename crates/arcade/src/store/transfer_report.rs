//! What the player is told of an export or an import.

use crate::text::{Argument, Language, Phrase};

/// The largest profile file, in bytes.
pub const PROFILE_LIMIT: usize = 256 << 20;

/// How much a profile holds, or how much of it was new.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Games in the totals.
    pub games: u64,
    /// Places in the lists of best results.
    pub records: usize,
    pub replays: usize,
    pub suspended: usize,
    pub levels: usize,
}

/// What an import brought in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub new: Counts,
    /// Suspended games that found no free place, and are among the replays instead.
    pub suspended_to_replays: usize,
    /// Whether any setting changed.
    pub settings: bool,
}

/// Why a file cannot be imported. Names and causes are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProfileFault {
    NotAProfile,
    Cut,
    Damaged {
        line: usize,
    },
    WrongCheck,
    TooLarge,
    Newer,
    /// A member's name is a path, is used twice, or is not one that its folder can hold.
    BadName(String),
    DamagedMember(String),
    /// With the cause, in English.
    BadReplay {
        name: String,
        cause: String,
    },
}

impl Counts {
    pub(super) fn gaps(self) -> [(&'static str, Argument<'static>); 5] {
        [
            ("games", self.games.into()),
            ("records", self.records.into()),
            ("replays", self.replays.into()),
            ("suspended", self.suspended.into()),
            ("levels", self.levels.into()),
        ]
    }
}

impl Imported {
    pub(super) fn message(self, language: Language) -> String {
        if self == Self::default() {
            return language.say(Phrase::ProfileNothingNew).into();
        }
        let mut sentences = vec![language.fill(Phrase::ProfileImported, &self.new.gaps())];
        if self.suspended_to_replays > 0 {
            sentences.push(language.count(Phrase::ProfileNoRoom, self.suspended_to_replays));
        }
        sentences.extend(self.settings.then(|| language.say(Phrase::ProfileSettings).into()));
        sentences.join(" ")
    }
}

impl ProfileFault {
    pub(super) fn message(&self, language: Language) -> String {
        let file = |name: &String| ("file", name.clone().into());
        match self {
            Self::NotAProfile => language.say(Phrase::NotAProfile).into(),
            Self::Cut => language.say(Phrase::ProfileCut).into(),
            Self::Damaged { line } => {
                language.fill(Phrase::ProfileDamaged, &[("line", (*line).into())])
            }
            Self::WrongCheck => language.say(Phrase::ProfileWrongCheck).into(),
            Self::TooLarge => {
                language.fill(Phrase::ProfileTooLarge, &[("limit", (PROFILE_LIMIT >> 20).into())])
            }
            Self::Newer => language.say(Phrase::ProfileNewer).into(),
            Self::BadName(name) => language.fill(Phrase::ProfileBadName, &[file(name)]),
            Self::DamagedMember(name) => language.fill(Phrase::ProfileDamagedMember, &[file(name)]),
            Self::BadReplay { name, cause } => language
                .fill(Phrase::ProfileBadReplay, &[file(name), ("cause", cause.clone().into())]),
        }
    }
}
