//! How the games in a list of records or replays ended.

use super::storage::Storage;
use crate::{games::Scene, menu::Page, play::Watching, store::FileId};

/// How many items on each side of the focus have their boards read.
const NEAR: usize = 12;

/// Each has no board while it is being read, or if it cannot be.
#[derive(Debug, Default)]
pub(super) struct LastBoards(Vec<(FileId, Option<Box<dyn Watching>>)>);

impl LastBoards {
    /// Asks for the boards that the focus has come near, and forgets those that it has left.
    pub(super) fn follow(&mut self, page: &Page, storage: &mut Storage) {
        let near =
            page.items.iter().take(page.focus + NEAR + 1).skip(page.focus.saturating_sub(NEAR));
        let wanted: Vec<&FileId> = near.filter_map(|item| item.replay.as_ref()).collect();
        self.0.retain(|(file, _)| wanted.contains(&file));
        for file in wanted {
            if self.0.iter().all(|(known, _)| known != file) {
                self.0.push((file.clone(), None));
                storage.read_last_board(file.clone());
            }
        }
    }

    pub(super) fn receive(&mut self, file: &FileId, board: Box<dyn Watching>) {
        if let Some((_, place)) = self.0.iter_mut().find(|(wanted, _)| wanted == file) {
            *place = Some(board);
        }
    }

    pub(super) fn get(&self, file: &FileId) -> Option<Scene<'_>> {
        Some(self.0.iter().find(|(known, _)| known == file)?.1.as_ref()?.scene())
    }
}
