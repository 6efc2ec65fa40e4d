//! A profile's file, on its way out of the page or into it.

use arcade::{Request, store::PROFILE_LIMIT};
use wasm_bindgen::prelude::*;

use crate::{browser::FileDialogs, shell::Arcade};

#[wasm_bindgen]
impl Arcade {
    #[wasm_bindgen(js_name = requestFiles)]
    pub fn request_files(&mut self, dialogs: &FileDialogs) {
        match self.app.take_request() {
            Some(Request::Save { name, bytes }) => {
                dialogs.save(&name, &String::from_utf8_lossy(&bytes))
            }
            // One byte too many is enough to tell that a file is too large.
            Some(Request::PickFile) => dialogs.pick(PROFILE_LIMIT + 1),
            _ => {}
        }
    }

    #[wasm_bindgen(js_name = importProfile)]
    pub fn import_profile(&mut self, file: Vec<u8>) {
        self.app.open_file("profile.json", file);
    }
}
