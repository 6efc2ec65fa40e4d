use std::{sync::Arc, time::Duration};

use grid_core::{Bot, TickAccumulator, Ticks};

use super::state::Live;
use crate::{
    game_kit::{Hud, Presenter, is_in_danger},
    games::{HasScene, Scene},
    play::{
        lead_in,
        traits::{OnScreen, Playing, Setup},
    },
    settings::Settings,
    sound::Effect,
    text::Language,
};

const WARNING_SECONDS: u32 = 5;

impl<G: HasScene> Live<G> {
    fn tick(&mut self, sounds: &mut Vec<Effect>) {
        if let Some(paced_bot) = self.paced_bot.as_mut().filter(|_| !self.presenter.is_busy()) {
            paced_bot.rest -= Ticks::ONE;
            if paced_bot.rest == Ticks::ZERO
                && let Some(action) = paced_bot.bot.choose(self.session.game())
            {
                paced_bot.rest = self.session.game().step_cost();
                self.apply(action, sounds);
            }
        }
        let seconds_before = self.seconds_left();
        self.session.tick(&mut self.events);
        self.show_events(sounds);
        let seconds = self.seconds_left();
        if seconds < seconds_before && matches!(seconds, Some(1..=WARNING_SECONDS)) {
            sounds.push(Effect::Warning);
        }
    }

    /// Time stands in a lesson, but for what a key needs in order to act and to repeat.
    fn waits_for_lesson(&self) -> bool {
        let last = self.session.actions().last();
        self.lesson.is_some()
            && last.is_none_or(|last| last.tick < self.session.now())
            && self.session.game().release_keys().is_none()
    }

    fn seconds_left(&self) -> Option<u32> {
        self.session.game().clock().map(Ticks::secs_rounded_up)
    }
}

impl<G: HasScene> OnScreen for Live<G> {
    fn setup(&self) -> Arc<dyn Setup> {
        self.setup.clone()
    }

    fn scene(&self) -> Scene<'_> {
        self.session.game().scene(&self.presenter, self.clock.fraction())
    }

    fn hud(&self, language: Language) -> Hud {
        self.presenter.hud(self.session.game(), language)
    }

    fn is_in_danger(&self) -> bool {
        is_in_danger(self.session.game(), &self.presenter)
    }

    fn update(&mut self, elapsed: Duration, settings: &Settings, sounds: &mut Vec<Effect>) {
        let elapsed = elapsed.min(TickAccumulator::DEFAULT_CAP);
        self.presenter.animate(self.session.game(), elapsed, sounds);
        if self.is_over() {
            if self.is_settled() {
                self.last_look.advance(elapsed, self.stars_to_show(), sounds);
            }
            return;
        }
        if !self.lead_in.is_zero() {
            return lead_in::count_down(&mut self.lead_in, elapsed, sounds);
        }
        if self.paced_bot.is_none()
            && let Some(action) = self.presenter.idle(self.session.game(), elapsed, settings)
        {
            self.apply(action, sounds);
        }
        for _ in 0..self.clock.advance(elapsed) {
            let limit_waits = self.presenter.is_busy() && self.session.game().clock().is_some();
            if !limit_waits && !self.waits_for_move && !self.waits_for_lesson() && !self.is_over() {
                self.tick(sounds);
            }
        }
    }
}
