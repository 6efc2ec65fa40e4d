//! Text, files and a room's messages, on their way out of the page or into it.

use arcade::{
    Request,
    socket::{SocketEvent, SocketRequest},
    store::PROFILE_LIMIT,
    text::Phrase,
};
use wasm_bindgen::prelude::*;

use crate::{
    browser::{self, Exchange},
    shell::Arcade,
};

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
        while let Some(request) = self.app.socket().take_request() {
            match request {
                SocketRequest::Open(url) => match exchange.connect(Some(url)) {
                    Ok(()) => {}
                    Err(_) => self.hear("close", String::new()),
                },
                SocketRequest::Send(message) => exchange.send(&message),
                SocketRequest::Close => _ = exchange.connect(None),
                // Where storage is denied, a reload loses the seat and nothing else.
                SocketRequest::Keep(ticket) => _ = browser::keep_for_tab(browser::TICKET, &ticket),
            }
        }
    }

    /// Takes an event of the WebSocket.
    pub fn hear(&mut self, event_type: &str, message: String) {
        self.app.socket().report(match event_type {
            "open" => SocketEvent::Opened,
            "message" => SocketEvent::Message(message),
            _ => SocketEvent::Closed(String::new()),
        });
        self.change();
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
