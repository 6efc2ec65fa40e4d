//! How the navigator opens, rebuilds and closes pages.

use super::{examples::Examples, layers::Layer, navigator::Navigator};
use crate::menu::{self, Command, Context, Page, PageId};

impl Navigator {
    pub(super) fn open(&mut self, id: PageId) {
        match id {
            PageId::Game(game) => self.previews.prepare_posters(game),
            PageId::Replays(..) => self.storage.reload_replays(),
            PageId::Guide(game) => self.examples = Examples::of(game),
            PageId::Records(..) | PageId::Levels(_) | PageId::Daily(_) | PageId::EndCard => {
                self.storage.reload_history()
            }
            _ => {}
        }
        let page = self.build(&id);
        self.layers.push(Layer::Page(id, page));
        self.reread_shown_levels();
        self.prepare_pictures();
    }

    pub(super) fn back(&mut self) {
        if self.back_in_room() {
            return;
        }
        match self.layers.top_mut() {
            // Back at the home page only points at Quit, so that one Escape too many does no harm.
            Some(Layer::Page(PageId::Home, page)) => {
                page.focus_on_command(|command| matches!(command, Command::Quit));
            }
            Some(Layer::Page(PageId::EndCard | PageId::LevelCard, _)) => self.leave(),
            _ => {
                self.layers.pop();
                match self.layers.top_mut() {
                    Some(Layer::Game(current)) if !current.game.is_over() => current.game.resume(),
                    _ => self.rebuild_page(),
                }
            }
        }
    }

    pub(super) fn rebuild_page(&mut self) {
        if let Some(id) = self.layers.page_id() {
            self.replace_page(id.clone());
        }
    }

    pub(super) fn replace_page(&mut self, id: PageId) {
        if matches!(id, PageId::MyLevels | PageId::MyLevel(_)) {
            self.storage.reload_changed_levels();
        }
        let page = self.build(&id);
        self.layers.replace_page(id, page);
        self.prepare_pictures();
    }

    fn prepare_pictures(&mut self) {
        self.read_last_boards();
        self.picture_daily();
        self.picture_own_level();
    }

    pub(super) fn read_last_boards(&mut self) {
        if let Some(page) = self.layers.page() {
            self.last_boards.follow(page, &mut self.storage);
        }
    }

    fn build(&self, id: &PageId) -> Page {
        let (current, preferences) = (self.layers.game(), &self.preferences);
        let context = Context {
            language: preferences.language(),
            time_zone: &preferences.time_zone,
            today: self.storage.today(),
            settings: &preferences.settings,
            surface: preferences.surface,
            equipment: &self.equipment,
            seating: &self.seating,
            server: preferences.server(),
            room: self.rooms.view(),
            history: self.storage.history(),
            last_played: self.storage.last_played(),
            examples: &self.examples.topics(),
            replays: self.storage.replays(),
            my_levels: self.my_levels.all.as_deref(),
            deleted_level: self.my_levels.deleted.last(),
            playing: current.map(|current| &*current.game),
            daily: self.daily_play(),
            is_trial: current.is_some_and(|current| current.is_trial),
            best_before: current.and_then(|current| Some(&current.best.as_ref()?.record)),
            finished: current.and_then(|current| current.finished.as_ref()),
        };
        menu::build(id, &context)
    }
}
