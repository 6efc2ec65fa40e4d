//! How text is typed or pasted into the dialog that asks for it.

use super::{application::App, navigator::Navigator};
use crate::{
    menu::{Entry, OnlinePage, PageId, Purpose},
    sound::Effect,
};

/// In bytes. No code is so long, so one that is cut here is refused for its length.
const LONGEST_ENTRY: usize = 1 << 20;

impl App {
    /// Whether keys type text just now, and do not play.
    pub fn is_typing(&self) -> bool {
        self.navigator.entry().is_some()
    }

    /// Whether [`paste`](Self::paste) would do anything.
    pub fn takes_paste(&self) -> bool {
        matches!(
            self.navigator.layers.page_id(),
            Some(PageId::Home | PageId::Online(OnlinePage::Start(_)) | PageId::Entry(_))
        )
    }

    /// For a frontend that has a text field of its own.
    pub fn set_text(&mut self, typed: &str) {
        self.navigator.change_entry(|text| typed.clone_into(text));
    }

    /// Adds to the text that is being typed. On the home page, it opens a code at once.
    pub fn paste(&mut self, pasted: &str) {
        match self.navigator.layers.page_id() {
            Some(PageId::Home | PageId::Online(OnlinePage::Start(_))) => self.open_text(pasted),
            _ => self.navigator.change_entry(|text| text.push_str(pasted)),
        }
    }
}

impl Navigator {
    pub(super) fn change_entry(&mut self, change: impl FnOnce(&mut String)) {
        let Some(Entry { purpose, mut text, .. }) = self.entry().cloned() else { return };
        change(&mut text);
        text.truncate(text.floor_char_boundary(LONGEST_ENTRY));
        self.show_entry(Entry::new(purpose, text.replace(char::is_control, " ")));
    }

    pub(super) fn submit_entry(&mut self) {
        let Some(entry) = self.entry().cloned() else { return };
        self.layers.pop();
        let taken = match &entry.purpose {
            Purpose::Code => self.open_text(&entry.text),
            Purpose::RoomCode => self.open_room(&entry.text),
            Purpose::Server(next) => self.set_server(&entry.text, next.clone()),
            Purpose::OwnName => self.set_own_name(&entry.text),
            Purpose::DraftName => self.level_name(&entry.text).map(|name| self.rename_draft(name)),
            Purpose::PlayerName(line_up, index) => {
                self.rename_seat(line_up.clone(), *index, &entry.text)
            }
            Purpose::LevelName(file) => {
                self.level_name(&entry.text).map(|name| self.rename_level(file, name))
            }
        };
        if let Err(fault) = taken {
            self.sounds.push(Effect::Refuse);
            self.open(PageId::Entry(Entry { fault: Some(fault), ..entry }));
        }
    }

    fn entry(&self) -> Option<&Entry> {
        if let PageId::Entry(entry) = self.layers.page_id()? { Some(entry) } else { None }
    }

    /// The focus goes to the field, so that Enter takes the text.
    fn show_entry(&mut self, entry: Entry) {
        self.replace_page(PageId::Entry(entry));
        self.layers.page_mut().map(|page| page.focus_on(0));
    }
}
