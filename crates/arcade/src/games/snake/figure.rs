//! One snake as painters draw it, alone or in the arena.

use grid_core::{Direction, Pos};

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// From head to tail. There is at least one.
    pub cells: Vec<Pos>,
    /// The cell that the tail is gliding out of.
    pub vacated: Option<Pos>,
    pub facing: Direction,
    /// The way of the next move, so that a key is answered before the snake turns.
    pub next_way: Direction,
    pub mood: Mood,
    /// The food that it has its eyes on.
    pub craving: Option<Pos>,
    /// How many segments behind the head each swallowed apple is.
    pub bulges: Vec<usize>,
    /// How far it has got with shaking its head, and with recoiling from a crash.
    pub shake: Option<f32>,
    pub recoil: Option<f32>,
}

/// What a snake's face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// The next move will be a crash, unless it turns.
    Alarmed,
    Refusing,
    Dazed,
    Proud,
}
