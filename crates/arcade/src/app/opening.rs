//! What comes into the arcade from outside, and what leaves it.

use grid_core::{ReplayHeader, text};

use super::{application::App, layers::Layer, navigator::Navigator};
use crate::{
    menu::PageId,
    my_levels, play,
    request::Request,
    socket::Socket,
    store::{FileId, Folder, LEVEL_LIMIT, Notice, PROFILE_KIND, game_in_name},
    text::Phrase,
};

impl App {
    /// A frontend asks until there is none, after input and after each update.
    pub fn take_request(&mut self) -> Option<Request> {
        self.navigator.requests.pop_front()
    }

    /// A frontend carries out its requests as it does those, and updates the app after an event.
    pub fn socket(&mut self) -> &mut Socket {
        &mut self.navigator.socket
    }

    /// Shows a toast, such as what came of a request.
    pub fn tell(&mut self, words: String) {
        self.navigator.tell(words);
    }

    /// Opens a level, a replay or an exported profile. A game in progress is suspended.
    pub fn open_file(&mut self, name: &str, bytes: Vec<u8>) {
        if let Err(notice) = self.navigator.open_file(name, bytes) {
            self.navigator.toasts.add(notice);
        }
        self.navigator.take_replies();
    }

    /// Opens a code, a link, a seed or a fumen, or joins a room.
    pub fn open_text(&mut self, text: &str) {
        if let Err(cause) = self.navigator.open_text(text) {
            self.tell(cause);
        }
    }
}

impl Navigator {
    /// Leaves any room, stores the editor's draft, and suspends and closes the game.
    pub(super) fn make_room(&mut self) {
        self.leave_room();
        self.save_draft();
        if self.layers.game().is_some() {
            self.leave();
        }
    }

    fn open_file(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), Notice> {
        let file = Folder::Levels.file(name);
        let is_json = |text: &str| play::is_replay_file(name, text);
        match text::decode(&bytes) {
            Ok(text) if !is_json(&text) => self.open_level(&file, text)?,
            Ok(json) if !json.contains(PROFILE_KIND) || ReplayHeader::from_json(&json).is_ok() => {
                let viewer = play::watch(&json).map_err(|cause| Notice::faulty(&file, cause))?;
                self.make_room();
                self.layers.push(Layer::Replay(viewer));
            }
            Err(cause) if !is_json("") => return Err(Notice::faulty(&file, cause)),
            _ => {
                self.make_room();
                self.storage.import_profile(bytes);
            }
        }
        Ok(())
    }

    /// One that cannot be played is kept only if its name says which game can mend it.
    fn open_level(&mut self, file: &FileId, text: String) -> Result<(), Notice> {
        if text.len() > LEVEL_LIMIT {
            return Err(Notice::TooLarge { file: file.clone(), limit: LEVEL_LIMIT });
        } else if text.trim().is_empty() {
            return Err(Notice::faulty(file, self.preferences.language().say(Phrase::FileIsEmpty)));
        }
        let name = file.name.to_string_lossy();
        let games = my_levels::games_of_level(&name, &text);
        if game_in_name(&name).is_none() {
            games[0].read_level(&text).map_err(|cause| Notice::faulty(file, cause))?;
        }
        self.make_room();
        match games[..] {
            [game] => self.keep_level(game, text),
            _ => self.open(PageId::WhichGame(games, text)),
        }
        Ok(())
    }
}
