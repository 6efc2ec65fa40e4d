//! Carries out the arcade's requests, with the clipboard and the disk.

use arboard::Clipboard;
use arcade::{App, Request, text::Phrase};
use arcade_disk::Home;

#[derive(Default)]
pub struct Exchange {
    /// On X11, what was copied lasts only as long as this does.
    clipboard: Option<Clipboard>,
}

impl Exchange {
    /// Returns whether there was any request.
    pub fn follow(&mut self, app: &mut App) -> bool {
        let mut has_requests = false;
        while let Some(request) = app.take_request() {
            has_requests = true;
            self.carry_out(app, request);
        }
        has_requests
    }

    pub fn carry_out(&mut self, app: &mut App, request: Request) {
        let done = match request {
            Request::Copy(text) => self.clipboard().and_then(|it| it.set_text(text)),
            Request::Paste => {
                self.clipboard().and_then(Clipboard::get_text).map(|it| app.paste(&it))
            }
            Request::Save { name, bytes } => {
                return arcade_disk::download(app, &Home::locate(), &name, &bytes);
            }
            // The window's menus do not offer it: files are dropped on it.
            Request::PickFile => return,
        };
        let language = app.language();
        match done {
            Ok(()) => {}
            Err(arboard::Error::ContentNotAvailable) => {
                app.tell(language.say(Phrase::ClipboardEmpty).into());
            }
            Err(cause) => {
                app.tell(
                    language.fill(Phrase::NoClipboard, &[("cause", cause.to_string().into())]),
                );
            }
        }
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }
}
