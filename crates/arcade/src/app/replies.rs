//! What the navigator does with the store's answers.

use std::mem;

use super::{current_game::CurrentGame, layers::Layer, navigator::Navigator, storage::Reply};
use crate::{
    menu::PageId,
    request::Request,
    settings::Settings,
    store::{Exported, Notice},
};

const PROFILE_NAME: &str = "grid-arcade-profile.json";

impl Navigator {
    /// Acts on what the store has answered. Returns whether there was anything.
    pub(super) fn take_replies(&mut self) -> bool {
        let mut has_replies = false;
        while let Some(reply) = self.storage.next_reply() {
            has_replies = true;
            match reply {
                Reply::Reloaded => self.rebuild_page(),
                Reply::Levels(levels) => {
                    self.my_levels.all = Some(levels);
                    self.rebuild_page();
                }
                Reply::LevelDeleted(level) => self.offer_to_restore(level),
                Reply::DraftSaved(file) => self.note_draft_saved(file),
                Reply::LastBoard(replay, board) => self.last_boards.receive(&replay, board),
                Reply::DealSeen(save) => {
                    if let Some(current) = self.layers.game_mut().filter(|it| it.save == save) {
                        current.deal_seen = true;
                    }
                }
                Reply::Splits(replay, splits) => {
                    let best = self.layers.game_mut().and_then(|current| current.best.as_mut());
                    if let Some(best) = best.filter(|best| best.record.replay == replay) {
                        best.splits = splits;
                    }
                }
                Reply::Exported(Ok(Exported { text, counts })) => {
                    self.request(Request::Save { name: PROFILE_NAME.into(), bytes: text.into() });
                    self.toasts.add(Notice::Exported(counts));
                }
                Reply::Exported(Err(notice)) => self.toasts.add(notice),
                Reply::Imported(notice, settings) => {
                    self.toasts.add(notice);
                    self.take_imported(*settings);
                }
                _ if !mem::take(&mut self.layers.is_loading) => {}
                Reply::Resumed(Some((game, save))) => {
                    self.storage.check_deal(save.clone(), &*game);
                    let current = CurrentGame::resumed(game, save, &mut self.storage);
                    self.enter_paused(current);
                }
                Reply::LevelKept(Some(file)) => self.open(PageId::MyLevel(file)),
                Reply::Resumed(None) | Reply::LevelKept(None) => {}
                Reply::Opened(Ok(viewer)) => self.layers.push(Layer::Replay(viewer)),
                Reply::Ghost(Ok(race)) => self.start_from_menu(&race),
                Reply::Opened(Err(notice)) | Reply::Ghost(Err(notice)) => self.toasts.add(notice),
            }
        }
        has_replies
    }

    fn take_imported(&mut self, imported: Settings) {
        let is_wished = mem::take(&mut self.preferences.is_stilled_by_system);
        (self.preferences.settings, self.has_new_settings) = (imported, true);
        self.preferences.follow_wish_for_less_motion(is_wished);
    }
}
