//! A profile's file, on its way out of the page or into it.

use arcade::{FileRequest, store::PROFILE_LIMIT};
use wasm_bindgen::prelude::*;

use crate::{browser::FileDialogs, shell::Arcade};

#[wasm_bindgen]
impl Arcade {
    #[wasm_bindgen(js_name = requestFiles)]
    pub fn request_files(&mut self, dialogs: &FileDialogs) {
        match self.app.take_file_request() {
            Some(FileRequest::Save { name, text }) => dialogs.save(name, &text),
            // One byte too many is enough to tell that a file is too large.
            Some(FileRequest::PickProfile) => dialogs.pick(PROFILE_LIMIT + 1),
            None => {}
        }
    }

    #[wasm_bindgen(js_name = importProfile)]
    pub fn import_profile(&mut self, file: Vec<u8>) {
        self.app.import_profile(file);
    }
}
