use super::{
    files::{FileFault, FileId},
    transfer_report::{Counts, Imported, ProfileFault},
};
use crate::{
    settings::Mistake,
    text::{Language, Phrase},
};

/// Something that befell the files, which the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    DiskFull,
    CannotSave,
    ReadOnly(FileId),
    Missing(FileId),
    Unreadable {
        file: FileId,
        cause: String,
    },
    TooLarge {
        file: FileId,
        limit: usize,
    },
    /// A file that the player chose to open is not what it should be.
    Faulty {
        file: FileId,
        cause: String,
    },
    /// A game cannot start or be watched, and no file is to blame.
    CannotOpen {
        cause: String,
    },
    Damaged {
        kept_as: FileId,
    },
    Newer(FileId),
    /// The first mistake in `settings.toml`, and the lines of any others.
    BadSettings {
        first: Mistake,
        other_lines: Vec<usize>,
    },
    ChangedElsewhere(FileId),
    /// For this reason the editor's draft is a new level from now on.
    DraftMoved(Box<Notice>),
    Exported(Counts),
    /// A stored file that cannot be read is not in the exported profile.
    LeftOut(FileId),
    Imported(Imported),
    /// A file is not a profile that can be imported. Nothing has changed.
    NotImported(ProfileFault),
    /// A stored file could not be read or written. Importing again brings in the rest.
    ImportStopped(Box<Notice>),
    /// The profile is larger than an import would take.
    NotExported,
    /// The answer to what the player has just done, in their language.
    Answer(String),
}

impl Notice {
    pub(super) fn cannot_save(file: &FileId, fault: &FileFault) -> Self {
        match fault {
            FileFault::Full => Self::DiskFull,
            FileFault::ReadOnly => Self::ReadOnly(file.clone()),
            _ => Self::CannotSave,
        }
    }

    pub(super) fn cannot_read(file: &FileId, fault: FileFault, limit: usize) -> Self {
        let file = file.clone();
        match fault {
            FileFault::TooLarge => Self::TooLarge { file, limit },
            FileFault::Other(cause) => Self::Unreadable { file, cause },
            _ => Self::Missing(file),
        }
    }

    /// `None` if there is no mistake.
    pub(super) fn bad_settings(mistakes: &[Mistake]) -> Option<Self> {
        let (first, others) = mistakes.split_first()?;
        let other_lines = others.iter().map(|mistake| mistake.line).collect();
        Some(Self::BadSettings { first: first.clone(), other_lines })
    }

    pub(crate) fn faulty(file: &FileId, cause: impl ToString) -> Self {
        Self::Faulty { file: file.clone(), cause: cause.to_string() }
    }

    /// Whether something is amiss with the player's files.
    pub(crate) fn is_warning(&self) -> bool {
        !matches!(self, Self::Exported(_) | Self::Imported(_) | Self::Answer(_))
    }

    pub fn message(&self, language: Language) -> String {
        let name = |file: &FileId| ("file", file.to_string().into());
        let why = |cause: &String| ("cause", cause.clone().into());
        match self {
            Self::DiskFull => language.say(Phrase::DiskFull).into(),
            Self::CannotSave => language.say(Phrase::CannotSave).into(),
            Self::ReadOnly(file) => language.fill(Phrase::ReadOnly, &[name(file)]),
            Self::Missing(file) => language.fill(Phrase::FileMissing, &[name(file)]),
            Self::Unreadable { file, cause } => {
                language.fill(Phrase::FileUnreadable, &[name(file), why(cause)])
            }
            Self::TooLarge { file, limit } => {
                language.fill(Phrase::FileTooLarge, &[name(file), ("limit", (limit >> 20).into())])
            }
            Self::Faulty { file, cause } => {
                language.fill(Phrase::FileFaulty, &[name(file), why(cause)])
            }
            Self::CannotOpen { cause } => language.fill(Phrase::CannotOpen, &[why(cause)]),
            Self::Damaged { kept_as } => language.fill(Phrase::FileDamaged, &[name(kept_as)]),
            Self::Newer(file) => language.fill(Phrase::FileNewer, &[name(file)]),
            Self::BadSettings { first, other_lines } if other_lines.is_empty() => {
                first.message(language)
            }
            Self::BadSettings { first, other_lines } => {
                format!("{}. {}", first.message(language), more_lines(other_lines, language))
            }
            Self::ChangedElsewhere(file) => language.fill(Phrase::ChangedElsewhere, &[name(file)]),
            Self::DraftMoved(cause) => {
                language.fill(Phrase::DraftMoved, &[why(&cause.message(language))])
            }
            Self::Exported(counts) => language.fill(Phrase::ProfileExported, &counts.gaps()),
            Self::LeftOut(file) => language.fill(Phrase::ProfileLeftOut, &[name(file)]),
            Self::Imported(imported) => imported.message(language),
            Self::NotImported(fault) => {
                language.fill(Phrase::ProfileNotImported, &[why(&fault.message(language))])
            }
            Self::ImportStopped(cause) => {
                language.fill(Phrase::ProfileImportStopped, &[why(&cause.message(language))])
            }
            Self::NotExported => language.say(Phrase::ProfileNotExported).into(),
            Self::Answer(words) => words.clone(),
        }
    }
}

fn more_lines(lines: &[usize], language: Language) -> String {
    const MOST_NAMED: usize = 8;
    let mut named: Vec<_> = lines.iter().take(MOST_NAMED).map(usize::to_string).collect();
    named.extend((lines.len() > MOST_NAMED).then(|| "…".into()));
    let arguments = [("count", lines.len().into()), ("lines", named.join(", ").into())];
    language.fill(Phrase::MoreBadSettings, &arguments)
}
