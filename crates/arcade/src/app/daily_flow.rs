//! How the navigator starts, follows and restarts a daily challenge.

use std::mem;

use super::{application::App, current_game::CurrentGame, layers::Layer, navigator::Navigator};
use crate::{
    daily::Challenge,
    game_id::GameId,
    games::Scene,
    menu::{DailyPlay, DailyView, Layout, PageId},
    play::{Player, Setup},
    store::Notice,
    text::Phrase,
};

impl App {
    /// A still picture of a challenge of the open daily page. It is not the day's deal.
    pub fn daily_picture(&self, game: GameId) -> Option<Scene<'_>> {
        self.navigator.daily_pictures.get(game)
    }
}

impl Navigator {
    /// Opens its card, or else goes on with its suspended first try.
    pub(super) fn start_daily(&mut self, challenge: Challenge) {
        if !self.resume_first_try(challenge) && self.deal_daily(challenge, Player::Person) {
            self.open(PageId::LevelCard);
        }
    }

    /// A new game of a challenge whose first try waits would only show the player more of its deal.
    /// Returns whether that try is being opened instead.
    pub(super) fn resumes_instead(&mut self, setup: &dyn Setup, seed: u64, player: Player) -> bool {
        let challenge = Challenge::of(setup, seed).filter(|_| player == Player::Person);
        challenge.is_some_and(|challenge| self.resume_first_try(challenge))
    }

    /// The same deal again, as practice. A first try is given up only from the dialog that asks.
    pub(super) fn restart_daily(&mut self) {
        let is_confirmed = matches!(self.layers.page_id(), Some(PageId::ConfirmRestart));
        let Some(current) = self.layers.game_mut() else { return };
        let Some(daily) = &current.daily else { return };
        if !is_confirmed
            && !current.game.is_over()
            && daily.is_open_try(&current.save, &self.storage)
        {
            return self.pause(PageId::ConfirmRestart);
        }
        daily.end(&current.save, &current.game.outcome(), &mut self.storage);
        let (challenge, player) = (daily.challenge, current.game.player());
        current.discard_save(&mut self.storage);
        self.deal_daily(challenge, player);
    }

    pub(super) fn show_daily(&mut self, view: DailyView) {
        self.layers.pop();
        self.open(PageId::Daily(view));
    }

    pub(super) fn picture_daily(&mut self) {
        if let Some(Layer::Page(PageId::Daily(view), page)) = self.layers.top()
            && page.layout == Layout::Daily
        {
            self.daily_pictures.prepare(view.day.unwrap_or(self.storage.today()));
        }
    }

    /// Keeps the pages up with the date, and the log up with the game that is about to run.
    pub(super) fn follow_daily(&mut self) {
        let today = self.storage.today();
        if mem::replace(&mut self.today, today) != today {
            self.rebuild_page();
        }
        let Some(Layer::Game(current)) = self.layers.top_mut() else { return };
        let is_clean = current.daily.is_some() && is_clean(current);
        let Some(daily) = &mut current.daily else { return };
        if daily.run(&current.save, is_clean, &mut self.storage) {
            current.suspend(&mut self.storage);
            // Another program may have begun it since the log was read.
            self.storage.reload_history();
        }
    }

    pub(super) fn daily_play(&self) -> Option<DailyPlay> {
        let current = self.layers.game()?;
        let daily = current.daily.as_ref()?;
        let is_first_try = daily.is_first_try(&current.save, is_clean(current), &self.storage);
        Some(DailyPlay { challenge: daily.challenge, is_first_try })
    }

    pub(super) fn practice_badge(&self) -> Option<&'static str> {
        let is_practice = self.daily_play().is_some_and(|play| !play.is_first_try);
        is_practice.then(|| self.preferences.language().say(Phrase::Practice))
    }

    /// Returns whether there is one.
    fn resume_first_try(&mut self, challenge: Challenge) -> bool {
        let Some(save) = self.storage.history().suspended_try(challenge).cloned() else {
            return false;
        };
        if !mem::replace(&mut self.layers.is_loading, true) {
            self.storage.resume(save);
        }
        true
    }

    /// Returns whether it could be started.
    fn deal_daily(&mut self, challenge: Challenge, player: Player) -> bool {
        let setup = challenge.setup().map_err(Into::into);
        let started = setup.and_then(|setup| self.start(&*setup, Some(challenge.seed()), player));
        started
            .map_err(|cause| self.toasts.add(Notice::CannotOpen { cause: cause.to_string() }))
            .is_ok()
    }
}

fn is_clean(current: &CurrentGame) -> bool {
    !current.deal_seen && !current.game.header().assists.any()
}
