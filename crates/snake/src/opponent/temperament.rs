//! What sets the skills apart.

use grid_core::{Millis, matches::Skill};

#[derive(Clone, Copy, Debug)]
pub(super) struct Temperament {
    /// How long it takes to notice a new food or a rival's turn.
    pub(super) reaction: Millis,
    /// The most free cells that it counts when it asks whether a way is a dead end.
    pub(super) foresight: u32,
    /// Of a thousand turns for food, how many come a move late.
    pub(super) late: u32,
    /// Of a thousand turns away from danger, how many do.
    pub(super) blunders: u32,
    /// How many cells of room it gives up to be one move nearer to food. With `None` it plays for
    /// food alone, never to shut a rival in, and leaves a rival the food that is nearer to it.
    pub(super) appetite: Option<u32>,
    /// Whether it works out, move by move, what the nearest rival could do.
    pub(super) calculates: bool,
}

impl Temperament {
    /// `None` for the skill that does not look.
    pub(super) fn of(skill: Skill) -> Option<Self> {
        let (reaction, foresight, late, blunders, appetite) = match skill {
            Skill::Random => return None,
            Skill::Easy => (500, 1, 400, 140, None),
            Skill::Normal => (320, 12, 220, 15, None),
            Skill::Hard => (220, 60, 120, 8, Some(14)),
            _ => (0, u32::MAX, 0, 0, Some(30)),
        };
        let (reaction, calculates) = (Millis(reaction), skill == Skill::Best);
        Some(Self { reaction, foresight, late, blunders, appetite, calculates })
    }

    /// How many of the latest moves are too recent for the next one to answer.
    pub(super) fn lag(self, move_time: Millis) -> u32 {
        u32::from(self.reaction.0.saturating_sub(1) / move_time.0.max(1))
    }
}
