//! Taking steps back, and making them again.

use super::{state::Live, undone::Undone};
use crate::{
    game_kit::Presenter,
    games::HasScene,
    play::{last_look::LastLook, traits::Playing},
    sound::Effect,
};

impl<G: HasScene> Live<G> {
    /// Returns whether there was a step to take back.
    pub(super) fn undo(&mut self, sounds: &mut Vec<Effect>) -> bool {
        if !self.session.can_undo() {
            return false;
        }
        let (actions, steps) = match self.undone.take() {
            Some(undone) => (undone.actions, undone.steps),
            None => (self.session.actions().to_vec(), self.session.game().steps()),
        };
        self.session.undo();
        self.undone = Some(Undone { from: self.session.clone(), actions, steps });
        self.show_afresh();
        sounds.push(Effect::Back);
        true
    }

    /// Returns whether there was a step to make again.
    pub(super) fn redo(&mut self, sounds: &mut Vec<Effect>) -> bool {
        let Some(session) = self.undone.as_mut().and_then(Undone::redo) else { return false };
        self.session = session;
        self.show_afresh();
        sounds.push(Effect::Select);
        true
    }

    fn show_afresh(&mut self) {
        self.presenter = G::Presenter::after_undo(self.session.game());
        self.last_look = LastLook::default();
        self.waits_for_move = true;
        self.pause();
    }
}
