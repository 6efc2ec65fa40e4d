//! What a frontend reads of the arcade in order to draw it.

use super::{application::App, exhibits::Exhibit, layers::Layer, play_view::PlayView};
use crate::{
    game_id::GameId,
    games::Scene,
    input::Target,
    menu::{Item, OnlinePage, Page, PageId},
    settings::Settings,
    share::QrCode,
    store::Notice,
    text::{Language, Phrase},
};

impl App {
    /// Whether the player has chosen to quit.
    pub fn is_quitting(&self) -> bool {
        self.navigator.is_quitting
    }

    pub fn settings(&self) -> &Settings {
        &self.navigator.preferences.settings
    }

    pub fn language(&self) -> Language {
        self.navigator.preferences.language()
    }

    /// The menu or dialog on top, if there is one.
    pub fn page(&self) -> Option<&Page> {
        self.layers().page()
    }

    /// The game or replay, unless a whole page covers it.
    pub fn play_view(&self) -> Option<PlayView<'_>> {
        let (controller, language, paused) =
            (&self.controller, self.language(), self.page().is_some());
        match self.layers().under_dialogs()? {
            Layer::Game(current) => {
                let mut view = PlayView::of_game(current, paused, controller, language);
                if let Some(room) = self.navigator.rooms.view().filter(|_| !current.game.can_wait())
                {
                    view.show_room(room, language);
                }
                Some(PlayView { badge: view.badge.or(self.navigator.practice_badge()), ..view })
            }
            Layer::Replay(viewer) => Some(PlayView::of_replay(&**viewer, controller, language)),
            Layer::Tryout(tryout) => Some(tryout.view(controller, language)),
            Layer::Page(..) | Layer::Editor(_) => None,
        }
    }

    /// A bot's game, for a card or beside a list of modes.
    pub fn demo(&self, game: GameId) -> Option<Scene<'_>> {
        self.navigator.previews.demo(game)
    }

    /// The small game that illustrates a topic of the open page.
    pub fn example(&self, topic: Phrase) -> Option<Scene<'_>> {
        self.navigator.examples.scene(topic)
    }

    /// A still picture of a mode, by its name, of the game whose page is open.
    pub fn poster(&self, mode: &str) -> Option<Scene<'_>> {
        self.navigator.previews.poster(mode)
    }

    /// How a past game on the open page ended. It has no board until the store has read its replay,
    /// which it does only near the focus, or near where a finger has scrolled to.
    pub fn last_board(&self, item: &Item) -> Option<Scene<'_>> {
        self.navigator.last_boards.get(item.replay.as_ref()?)
    }

    /// The picture that the open page shows beside its items, if it has one.
    pub fn exhibit(&self) -> Option<Exhibit<'_>> {
        match self.layers().page_id() {
            Some(PageId::Online(OnlinePage::Invitation)) => self.room_qr().map(Exhibit::Qr),
            _ => self.navigator.exhibits.of_top(self.layers()),
        }
    }

    /// The link of the room that the player is in.
    pub fn room_qr(&self) -> Option<&QrCode> {
        self.navigator.rooms.view()?.qr.as_ref()
    }

    /// A notice to show over everything.
    pub fn toast(&self) -> Option<String> {
        self.navigator.toasts.current().map(|notice| notice.message(self.language()))
    }

    pub fn is_toast_a_warning(&self) -> bool {
        self.navigator.toasts.current().is_some_and(Notice::is_warning)
    }

    /// What the mouse rests on, or a finger is about to choose.
    pub fn hovered(&self) -> Option<Target> {
        self.fingers.pressed().or(self.pointers.hovered())
    }

    /// How many pages and games are open. A change tells a painter to begin a transition.
    pub fn depth(&self) -> usize {
        self.layers().depth()
    }
}
