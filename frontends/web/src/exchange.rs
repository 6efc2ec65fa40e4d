//! Text and files, on their way out of the page or into it.

use arcade::{Request, store::PROFILE_LIMIT, text::Phrase};
use wasm_bindgen::prelude::*;

use crate::{browser::Exchange, shell::Arcade};

#[wasm_bindgen]
impl Arcade {
    #[wasm_bindgen(js_name = passRequests)]
    pub fn pass_requests(&mut self, exchange: &Exchange) {
        while let Some(request) = self.app.take_request() {
            match request {
                Request::Copy(text) => exchange.copy(&text),
                Request::Paste => exchange.paste(),
                Request::Save { name, bytes } => exchange.save(&name, &bytes),
                Request::PickFile => exchange.pick(),
            }
        }
    }

    /// One byte too many is enough to tell that a file is too large.
    #[wasm_bindgen(js_name = mostBytesToRead)]
    pub fn most_bytes_to_read() -> usize {
        PROFILE_LIMIT + 1
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.change().open_file(name, bytes);
    }

    #[wasm_bindgen(js_name = openText)]
    pub fn open_text(&mut self, text: &str) {
        self.change().open_text(text);
    }

    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, text: &str) {
        self.change().set_text(text);
    }

    pub fn paste(&mut self, text: &str) {
        match text {
            "" if self.app.takes_paste() => self.tell(Phrase::ClipboardEmpty),
            _ => self.change().paste(text),
        }
    }

    /// Says what the browser would not do.
    pub fn refuse(&mut self, action: &str) {
        self.tell(match action {
            "copy" => Phrase::BrowserWillNotCopy,
            "paste" => Phrase::BrowserWillNotPaste,
            _ => Phrase::BrowserWillNotRead,
        });
    }

    fn tell(&mut self, phrase: Phrase) {
        let words = self.app.language().say(phrase);
        self.change().tell(words.into());
    }
}
