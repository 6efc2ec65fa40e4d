use grid_core::{Game, Pos, Session};

use super::presenter::Gesture;
use crate::input::Control;

/// A tiny game that shows one idea. Being real, it cannot show what the rules would not allow.
#[derive(Debug)]
pub struct Example<G: Game> {
    pub(crate) session: Session<G>,
    /// What a player does from there, one thing after another.
    pub(crate) script: Vec<Gesture>,
}

impl<G: Game> Example<G> {
    /// It opens at the position after these actions.
    pub(crate) fn after(
        config: G::Config,
        seed: u64,
        actions: impl IntoIterator<Item = G::Action>,
    ) -> Option<Self> {
        let mut session = Session::new(config, seed).ok()?;
        for action in actions {
            session.apply(action, &mut ()).ok()?;
        }
        // A game in which no time has passed would be shown being dealt.
        session.tick(&mut ());
        Some(Self { session, script: Vec::new() })
    }

    pub(crate) fn clicking(self, cells: &[(i16, i16)]) -> Self {
        Self { script: cells.iter().map(|&cell| Gesture::Click(Pos::from(cell))).collect(), ..self }
    }

    pub(crate) fn pressing(self, controls: &[Control]) -> Self {
        Self { script: controls.iter().copied().map(Gesture::Press).collect(), ..self }
    }
}
