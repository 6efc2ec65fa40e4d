//! The pictures that the pages of sharing, and that of an own level, show beside their items.

use super::layers::Layers;
use crate::{
    game_id::GameId,
    games::Scene,
    menu::{PageId, SharingPage},
    play::OnScreen,
    share::{Clip, QrCode},
};

#[derive(Clone, Copy, Debug)]
pub enum Exhibit<'a> {
    Qr(&'a QrCode),
    Board(GameId, Scene<'a>),
}

#[derive(Debug, Default)]
pub(super) struct Exhibits {
    /// The board of the code or fumen that was opened last.
    pub received: Option<Box<dyn OnScreen>>,
    pub own_level: Option<Box<dyn OnScreen>>,
    pub clip: Option<ClipJob>,
    /// How many animated pictures have been begun.
    pub takes: u32,
}

#[derive(Debug)]
pub(super) struct ClipJob {
    pub clip: Clip,
    pub file_stem: String,
}

impl Exhibits {
    pub(super) fn of_top<'a>(&'a self, layers: &'a Layers) -> Option<Exhibit<'a>> {
        let board = |shown: &'a dyn OnScreen| Exhibit::Board(shown.setup().game(), shown.scene());
        let page = match layers.page_id()? {
            PageId::Sharing(page) => page,
            PageId::MyLevel(_) => return self.own_level.as_deref().map(board),
            _ => return None,
        };
        let shown: &dyn OnScreen = match page {
            SharingPage::Offers { offers, shown, .. } => {
                return offers[*shown].qr.as_ref().map(Exhibit::Qr);
            }
            SharingPage::Clip { .. } => &*self.clip.as_ref()?.clip.viewer,
            SharingPage::Received { .. } | SharingPage::Fumen { .. } => self.received.as_deref()?,
            SharingPage::Seed { .. } => return None,
        };
        Some(board(shown))
    }
}
