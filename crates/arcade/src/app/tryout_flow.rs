//! How the navigator opens, plays and leaves a tryout.

use super::{layers::Layer, navigator::Navigator, routing::AppAction, tryout::Tryout};
use crate::{
    game_id::GameId,
    menu::{Command, PageId},
    settings::SettingsPage,
    sound::Effect,
};

impl Navigator {
    pub(super) fn open_tryout(&mut self, game: GameId, page: SettingsPage) {
        let (seed, settings) = (self.seeds.draw(), &self.preferences.settings);
        if let Some(tryout) = game.tryout(page).and_then(|it| Tryout::new(&*it, seed, settings)) {
            self.layers.push(Layer::Tryout(tryout));
        }
    }

    pub(super) fn act_in_tryout(&mut self, action: AppAction) {
        let Some(Layer::Tryout(tryout)) = self.layers.top_mut() else { return };
        match action {
            AppAction::Play(gesture) => tryout.game.handle(gesture, &mut self.sounds),
            AppAction::Run(Command::Restart) | AppAction::Pause(PageId::ConfirmRestart) => {
                tryout.restart(&self.preferences.settings)
            }
            _ => {
                self.sounds.push(Effect::Back);
                self.back();
            }
        }
    }
}
