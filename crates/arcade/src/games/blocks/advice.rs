//! What to tell a player who used more keys than a piece needed.

use grid_core::Pos;
use tetris::{Action, Key, Stroke};

use super::keys::control_of;
use crate::{
    game_kit::Callout,
    text::{Language, Phrase},
};

#[derive(Clone, Debug)]
pub(super) struct Advice {
    /// Where the piece was going.
    pub cells: [Pos; 4],
    /// The count of shifts and turns that were pressed.
    pub pressed: u32,
    pub shortest: Vec<Stroke>,
}

impl Advice {
    pub fn words(&self, language: Language) -> Callout {
        let counts = [("count", self.shortest.len().into()), ("pressed", self.pressed.into())];
        let verdict = language.fill(Phrase::FinesseVerdict, &counts);
        let strokes = self.shortest.chunk_by(PartialEq::eq).filter_map(|run| {
            let name = language.say(name_of(run[0])?);
            Some(if run.len() == 1 { name.into() } else { format!("{name} ×{}", run.len()) })
        });
        let nothing =
            self.shortest.is_empty().then(|| language.say(Phrase::FinesseJustDrop).into());
        Callout::quiet([verdict].into_iter().chain(strokes).chain(nothing))
    }
}

fn name_of(stroke: Stroke) -> Option<Phrase> {
    Some(match stroke {
        Stroke::ToWall(Key::Left) => Phrase::FinesseLeftWall,
        Stroke::ToWall(_) => Phrase::FinesseRightWall,
        Stroke::Tap(Key::Left) => Phrase::Left,
        Stroke::Tap(Key::Right) => Phrase::Right,
        Stroke::Tap(key) => control_of(Action::Press(key))?.label(),
        _ => return None,
    })
}
