//! How the navigator starts, pauses, ends and leaves games.

use std::time::Duration;

use super::{current_game::CurrentGame, examples::Examples, layers::Layer, navigator::Navigator};
use crate::{
    game_kit::StartError,
    input::ViewerButton,
    menu::{self, PageId},
    play::{self, Player, Setup},
    sound::Effect,
    store::Notice,
};

const DEALS_TRIED_FOR_LESSON: usize = 1000;

impl Navigator {
    /// Lets real time pass for the game or the replay on top.
    pub(super) fn update(&mut self, elapsed: Duration) {
        self.follow_daily();
        let settings = &self.preferences.settings;
        match self.layers.top_mut() {
            Some(Layer::Game(current)) => {
                current.update(elapsed, settings, &mut self.storage, &mut self.sounds);
                let news = current.game.take_news(self.preferences.language());
                news.into_iter().for_each(|words| self.toasts.add(Notice::Answer(words)));
                if current.game.is_ready_for_end_card() {
                    self.show_end_card();
                }
            }
            Some(Layer::Tryout(tryout)) => tryout.update(elapsed, settings, &mut self.sounds),
            Some(Layer::Replay(viewer)) => viewer.update(elapsed, settings, &mut self.sounds),
            _ => {}
        }
    }

    /// With no seed, the deal is a new one. Any other may be one that the player has had before.
    pub(super) fn start(
        &mut self,
        setup: &dyn Setup,
        seed: Option<u64>,
        player: Player,
    ) -> Result<(), StartError> {
        if seed.is_some_and(|seed| self.resumes_instead(setup, seed, player)) {
            return Ok(());
        }
        let deal = seed.unwrap_or_else(|| self.seeds.draw());
        self.deal(setup, deal, player)?;
        if let Some(current) = self.layers.game().filter(|_| seed.is_some()) {
            self.storage.check_deal(current.save.clone(), &*current.game);
        }
        Ok(())
    }

    /// With a lesson for a newcomer, and a card for a level.
    pub(super) fn start_from_menu(&mut self, setup: &dyn Setup) {
        let is_newcomer = self.storage.history().is_new_to(setup.game());
        let tries = if is_newcomer { DEALS_TRIED_FOR_LESSON } else { 0 };
        let seed = (0..tries).map(|_| self.seeds.draw()).find(|&seed| setup.suits_lesson(seed));
        let Some(current) = self.start_or_tell(setup, seed, Player::Person) else { return };
        if is_newcomer {
            current.game.teach();
        }
        if let Some(level) = setup.level() {
            if setup.game().idea_of(level).is_some() {
                self.examples = Examples::of(setup.game());
            }
            self.open(PageId::LevelCard);
        }
    }

    /// Gives the present game up for one like it.
    pub(super) fn restart(&mut self, same_deal: bool) {
        let Some(current) = self.layers.game_mut() else { return };
        if current.daily.is_some() {
            return self.restart_daily();
        } else if !current.game.can_wait() {
            return self.agree_to_rematch();
        }
        current.discard_save(&mut self.storage);
        let (setup, player) = (current.game.setup(), current.game.player());
        let seed = same_deal.then(|| current.game.header().seed);
        let is_learning = current.game.lesson().is_some();
        if let Some(current) = self.start_or_tell(&*setup, seed, player) {
            current.deal_seen = same_deal;
            if is_learning {
                current.game.teach();
            }
        }
    }

    pub(super) fn suspend(&mut self) {
        if let Some(current) = self.layers.game_mut() {
            current.suspend(&mut self.storage);
        }
    }

    pub(super) fn enter_paused(&mut self, current: CurrentGame) {
        self.layers.close_game();
        self.layers.push(Layer::Game(current));
        self.seat_people_again();
        self.open(PageId::Paused);
    }

    pub(super) fn pause(&mut self, dialog: PageId) {
        if self.layers.game().is_some_and(|it| !(it.game.is_over() && it.game.is_settled())) {
            self.suspend();
            self.open(dialog);
        }
    }

    pub(super) fn show_end_card(&mut self) {
        let Some(current) = self.layers.game_mut() else { return };
        current.finish(&mut self.storage);
        self.open(PageId::EndCard);
        let is_record = self.layers.page().is_some_and(|page| page.cheer.is_some());
        self.sounds.extend(is_record.then_some(Effect::Record));
    }

    pub(super) fn leave(&mut self) {
        self.suspend();
        let outcome = self.layers.game().map(|current| current.game.outcome());
        self.layers.close_game();
        self.storage.reload_history();
        self.rebuild_page();
        if let Some((Layer::Page(PageId::Levels(_), page), outcome)) =
            self.layers.top_mut().zip(outcome)
        {
            menu::focus_level_after(page, &outcome);
        }
    }

    /// Watches from memory, which also works when the disk is full.
    pub(super) fn watch_last(&mut self) {
        match self.layers.game().map(|current| play::watch(&current.game.snapshot()())) {
            Some(Ok(viewer)) => self.layers.push(Layer::Replay(viewer)),
            Some(Err(cause)) => self.toasts.add(Notice::CannotOpen { cause: cause.to_string() }),
            None => {}
        }
    }

    pub(super) fn operate_viewer(&mut self, button: ViewerButton) {
        let Some(viewer) = self.layers.viewer_mut() else { return };
        viewer.operate(button, &mut self.sounds);
        match button {
            ViewerButton::Share => self.share_replay(),
            ViewerButton::MakeLevel => self.edit_moment(),
            ViewerButton::TakeOver => {
                let Some(game) = viewer.take_over() else {
                    return self.sounds.push(Effect::Refuse);
                };
                self.layers.pop();
                let current = CurrentGame::new(game, &mut self.storage);
                self.enter_paused(current);
            }
            _ => {}
        }
    }

    /// Returns the new game, unless it could not be started.
    fn start_or_tell(
        &mut self,
        setup: &dyn Setup,
        seed: Option<u64>,
        player: Player,
    ) -> Option<&mut CurrentGame> {
        let seed = seed.unwrap_or_else(|| self.seeds.draw());
        if let Err(cause) = self.deal(setup, seed, player) {
            self.toasts.add(Notice::CannotOpen { cause: cause.to_string() });
            return None;
        }
        self.layers.game_mut()
    }

    fn deal(&mut self, setup: &dyn Setup, seed: u64, player: Player) -> Result<(), StartError> {
        let game = setup.start(seed, player, &self.preferences.settings)?;
        let mut current = CurrentGame::new(game, &mut self.storage);
        current.is_trial = self.layers.editor_mut().is_some_and(|editor| editor.is_on_trial);
        self.layers.close_game();
        self.layers.push(Layer::Game(current));
        self.seat_people();
        Ok(())
    }
}
