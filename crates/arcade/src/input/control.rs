use grid_core::{Direction, Named, named_enum};

use super::trigger::{Button, Key};
use crate::text::Phrase;

named_enum! {
    /// Something that a key or a button can be bound to.
    pub enum Control: "control" {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        Select = "select",
        Hint = "hint",
        Shuffle = "shuffle",
        MoveLeft = "move-left",
        MoveRight = "move-right",
        SoftDrop = "soft-drop",
        HardDrop = "hard-drop",
        FirmDrop = "firm-drop",
        TurnRight = "turn-right",
        TurnLeft = "turn-left",
        TurnHalf = "turn-half",
        Hold = "hold",
        PieceHint = "piece-hint",
        Undo = "undo",
        Redo = "redo",
        Restart = "restart",
        Pause = "pause",
    }
}

/// Where a control works. Two controls may share a key if they never meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Games that are played with a cursor, or by steering.
    Board,
    /// Games in which a piece is moved and turned while keys are held.
    Piece,
    Everywhere,
}

impl Scope {
    pub(crate) fn meets(self, other: Self) -> bool {
        self == other || self == Self::Everywhere || other == Self::Everywhere
    }
}

pub(super) struct Spec {
    scope: Scope,
    label: Phrase,
    pub(super) keys: &'static [Key],
    pub(super) buttons: &'static [Button],
}

impl Control {
    pub(crate) const ARROWS: &[Self] = &[Self::Left, Self::Up, Self::Down, Self::Right];

    #[rustfmt::skip]
    pub(super) fn spec(self) -> Spec {
        use {Button as B, Key as K, Phrase as P, Scope::*};
        let (scope, label, keys, buttons): (_, _, &[_], &[_]) = match self {
            Self::Up        => (Board,      P::Up,        &[K::Up, K::W],        &[B::Up]),
            Self::Down      => (Board,      P::Down,      &[K::Down, K::S],      &[B::Down]),
            Self::Left      => (Board,      P::Left,      &[K::Left, K::A],      &[B::Left]),
            Self::Right     => (Board,      P::Right,     &[K::Right, K::D],     &[B::Right]),
            Self::Select    => (Board,      P::Select,    &[K::Space, K::Enter], &[B::South]),
            Self::Hint      => (Board,      P::Hint,      &[K::H],               &[B::North]),
            Self::Shuffle   => (Board,      P::Shuffle,   &[K::F],               &[B::West]),
            Self::MoveLeft  => (Piece,      P::MoveLeft,  &[K::Left],            &[B::Left]),
            Self::MoveRight => (Piece,      P::MoveRight, &[K::Right],           &[B::Right]),
            Self::SoftDrop  => (Piece,      P::SoftDrop,  &[K::Down],            &[B::Down]),
            Self::HardDrop  => (Piece,      P::HardDrop,  &[K::Space],           &[B::Up]),
            Self::FirmDrop  => (Piece,      P::FirmDrop,  &[],                   &[]),
            Self::TurnRight => (Piece,      P::TurnRight, &[K::Up, K::X],        &[B::East]),
            Self::TurnLeft  => (Piece,      P::TurnLeft,  &[K::Z],               &[B::South]),
            Self::TurnHalf  => (Piece,      P::TurnHalf,  &[K::A],               &[B::North]),
            Self::Hold      => (Piece,      P::Hold,      &[K::C],               &[B::LeftBumper, B::RightBumper]),
            Self::PieceHint => (Piece,      P::Hint,      &[K::H],               &[B::West]),
            Self::Undo      => (Everywhere, P::Undo,      &[K::U],               &[B::LeftTrigger]),
            Self::Redo      => (Everywhere, P::Redo,      &[K::Y],               &[B::RightTrigger]),
            Self::Restart   => (Everywhere, P::NewGame,   &[K::R],               &[B::Select]),
            Self::Pause     => (Everywhere, P::Pause,     &[K::Escape, K::P],    &[B::Start]),
        };
        Spec { scope, label, keys, buttons }
    }

    pub(crate) fn scope(self) -> Scope {
        self.spec().scope
    }

    /// The others that work in some game together with this one.
    pub(super) fn rivals(self) -> impl Iterator<Item = Self> {
        let all = Self::ALL.iter().copied();
        all.filter(move |&other| other != self && other.scope().meets(self.scope()))
    }

    pub fn label(self) -> Phrase {
        self.spec().label
    }

    /// What it means on a board whose rows are shown as columns.
    pub(super) fn turned(self) -> Self {
        match self {
            Self::Up => Self::Left,
            Self::Left => Self::Up,
            Self::Down => Self::Right,
            Self::Right => Self::Down,
            other => other,
        }
    }

    pub(crate) fn direction(self) -> Option<Direction> {
        Some(match self {
            Self::Up => Direction::Up,
            Self::Down => Direction::Down,
            Self::Left => Direction::Left,
            Self::Right => Direction::Right,
            _ => return None,
        })
    }
}
