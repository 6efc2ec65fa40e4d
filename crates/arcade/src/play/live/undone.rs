use grid_core::{Game, Recorded, Session};

/// The steps that were taken back. They can be made again until the player completes another.
pub(super) struct Undone<G: Game> {
    /// The game as the last undo or redo left it, before any move towards the next step.
    pub from: Session<G>,
    /// The whole record before the first undo, and the count of steps in it.
    pub actions: Vec<Recorded<G::Action>>,
    pub steps: u64,
}

impl<G: Game> Undone<G> {
    /// Plays the record forward by one step, so the replay is as if that had never been undone.
    pub(super) fn redo(&mut self) -> Option<Session<G>> {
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
