use std::io;

use crate::{
    settings::Mistake,
    text::{Language, Phrase},
};

/// Something that went wrong with a file, which the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    DiskFull,
    CannotSave,
    CannotOpen { cause: String },
    Damaged { kept_as: String },
    Newer { file: String },
    BadSetting(Mistake),
}

impl Notice {
    pub(super) fn cannot_save(cause: &io::Error) -> Self {
        use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
        match cause.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Self::DiskFull,
            _ => Self::CannotSave,
        }
    }

    pub fn message(&self, language: Language) -> String {
        match self {
            Self::DiskFull => language.say(Phrase::DiskFull).into(),
            Self::CannotSave => language.say(Phrase::CannotSave).into(),
            Self::CannotOpen { cause } => language.fill(Phrase::CannotOpen, &[cause]),
            Self::Damaged { kept_as } => language.fill(Phrase::FileDamaged, &[kept_as]),
            Self::Newer { file } => language.fill(Phrase::FileNewer, &[file]),
            Self::BadSetting(Mistake { line, name, cause }) => {
                language.fill(Phrase::BadSetting, &[line, name, cause])
            }
        }
    }
}
