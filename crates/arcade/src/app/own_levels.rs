use crate::{my_levels::MyLevel, store::FileId};

/// The player's levels, as the store last gave them.
#[derive(Debug, Default)]
pub(super) struct OwnLevels {
    /// `None` until they have been read.
    pub all: Option<Vec<MyLevel>>,
    /// Since the arcade opened, the latest last.
    pub deleted: Vec<MyLevel>,
}

impl OwnLevels {
    pub(super) fn get(&self, file: &FileId) -> Option<&MyLevel> {
        self.all.iter().flatten().find(|level| level.file == *file)
    }
}
