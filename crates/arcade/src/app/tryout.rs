//! A board on which to try a page of settings. It lies over that page, and is never stored, so a
//! game that is paused underneath stays as it is.

use std::time::Duration;

use super::play_view::{Legend, PlayView, legend};
use crate::{
    game_kit::Prompt,
    input::{Control, Controller, Target},
    play::{Player, Playing, Setup},
    settings::Settings,
    sound::Effect,
    text::{Language, Phrase},
};

#[derive(Debug)]
pub(super) struct Tryout {
    pub game: Box<dyn Playing>,
}

impl Tryout {
    pub(super) fn new(setup: &dyn Setup, seed: u64, settings: &Settings) -> Option<Self> {
        Some(Self { game: setup.start(seed, Player::Person, settings).ok()? })
    }

    /// A game that ends is cleared away, with no end card.
    pub(super) fn update(
        &mut self,
        elapsed: Duration,
        settings: &Settings,
        sounds: &mut Vec<Effect>,
    ) {
        self.game.update(elapsed, settings, sounds);
        if self.game.is_over() && self.game.is_settled() {
            self.restart(settings);
        }
    }

    pub(super) fn restart(&mut self, settings: &Settings) {
        let seed = self.game.header().seed.wrapping_add(1);
        if let Some(fresh) = Self::new(&*self.game.setup(), seed, settings) {
            *self = fresh;
        }
    }

    pub(super) fn view(&self, controller: &Controller, language: Language) -> PlayView<'_> {
        let mut view = PlayView::plain(&*self.game, controller, language);
        view.title = language.say(Phrase::Tryout).into();
        view.hud.goal = language.say(Phrase::TryoutGoal).into();
        view.is_beginning = true;
        view.show_keys(controller, language);
        let back = Prompt::new(language.say(Phrase::Back), &[Control::Pause]);
        view.legend
            .push(Legend { target: Some(Target::Back), ..legend(back, controller, language) });
        view
    }
}
