//! The file that the editor saves to. Neither its draft nor a change from elsewhere is ever lost.

use super::{careful_files::CarefulFiles, files::FileId, levels::LEVEL_LIMIT, notice::Notice};

#[derive(Clone, Debug)]
pub(crate) struct DraftFile {
    pub file: FileId,
    /// What it held when it was last read or written.
    pub text: Option<String>,
}

impl DraftFile {
    /// If the file has been changed from elsewhere or cannot be written, it stays as it is, and the
    /// draft moves to `spare`. Returns whether the text is stored.
    pub(super) fn save(&mut self, files: &mut CarefulFiles, text: String, spare: FileId) -> bool {
        let hindrance = match files.read_text(&self.file, LEVEL_LIMIT) {
            Ok(found) if !found.trim().is_empty() && Some(&found) != self.text.as_ref() => {
                Some(Notice::ChangedElsewhere(self.file.clone()))
            }
            Ok(_) | Err(Notice::Missing(_)) => (files.raw.write(&self.file, text.as_bytes()).err())
                .map(|fault| Notice::cannot_save(&self.file, &fault)),
            Err(unreadable) => Some(unreadable),
        };
        if let Some(hindrance) = hindrance {
            if !files.write(&spare, text.as_bytes()) {
                return false;
            }
            files.notices.push(Notice::DraftMoved(Box::new(hindrance)));
            self.file = spare;
        }
        self.text = Some(text);
        true
    }
}
