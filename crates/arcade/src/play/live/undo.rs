//! Taking steps back, and making them again.

use grid_core::{Game, Recorded, Session};

use super::state::Live;
use crate::{
    game_kit::Presenter,
    games::HasScene,
    play::{last_look::LastLook, traits::Playing},
    sound::Effect,
};

/// The steps that were taken back. They can be made again until the player completes another.
pub(super) struct Undone<G: Game> {
    /// The game as the last undo or redo left it, before any move towards the next step.
    from: Session<G>,
    /// The whole record before the first undo, and the count of steps in it.
    actions: Vec<Recorded<G::Action>>,
    steps: u64,
}

impl<G: Game> Undone<G> {
    /// Plays the record forward by one step, so the replay is as if that had never been undone.
    fn redo(&mut self) -> Option<Session<G>> {
        let (session, steps) = (&mut self.from, self.steps);
        let before = Some(session.game().steps()).filter(|&before| before < steps)?;
        while session.game().steps() == before && !session.game().status().is_over() {
            match self.actions.get(session.actions().len()) {
                Some(next) if next.tick == session.now() => {
                    session.apply(next.action, &mut ()).ok()?
                }
                _ => session.tick(&mut ()),
            }
        }
        Some(session.clone())
    }

    pub(super) fn is_left_behind_by(&self, game: &G) -> bool {
        game.steps() != self.from.game().steps()
    }
}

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
