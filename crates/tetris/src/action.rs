use grid_core::named_enum;

use crate::{Placement, kicks::Turn};

named_enum! {
    /// A control of the game, whatever it is bound to.
    #[non_exhaustive]
    pub enum Key: "key" {
        /// Moves one column left, and repeats while held.
        Left = "left",
        /// Moves one column right, and repeats while held.
        Right = "right",
        /// Moves one row down, and makes the piece fall faster while held.
        SoftDrop = "soft-drop",
        /// Drops the piece as far as it goes, and locks it. Not in `classic`.
        HardDrop = "hard-drop",
        /// A quarter turn clockwise.
        Clockwise = "clockwise",
        /// A quarter turn anticlockwise.
        Anticlockwise = "anticlockwise",
        /// A half turn. Not in `classic`.
        HalfTurn = "half-turn",
        /// Swaps the piece with the one in hold, once for each piece. Not in `classic`.
        Hold = "hold",
    }
}

impl Key {
    pub(crate) const fn for_turn(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::Clockwise,
            Turn::Anticlockwise => Self::Anticlockwise,
            Turn::Half => Self::HalfTurn,
        }
    }
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Action {
    /// A key goes down. It is accepted even if its move is blocked, since it is then held.
    Press(Key),
    /// A key comes up.
    Release(Key),
    /// Every key comes up. Send this when releases may have been missed, as after a pause.
    ReleaseAll,
    /// A step: locks the falling piece at a place that it can reach from where it is.
    Place(Placement),
    /// A step: uses hold, and locks the piece that then appears at a place that it can reach.
    HoldAndPlace(Placement),
    /// Drops the piece as far as it goes without locking it, if the
    /// [handling](crate::Handling::firm_drop) allows that.
    FirmDrop,
}

impl Action {
    /// Where it locks a piece, if it is a step and not a key.
    ///
    /// ```
    /// # use tetris::{Action, Key, Piece, Placement, Rotation};
    /// let corner = Placement::new(Piece::O, Rotation::Spawn, 0, 0);
    /// assert_eq!(Action::HoldAndPlace(corner).placement(), Some(corner));
    /// assert_eq!(Action::Press(Key::HardDrop).placement(), None);
    /// ```
    #[inline]
    pub const fn placement(self) -> Option<Placement> {
        if let Self::Place(to) | Self::HoldAndPlace(to) = self { Some(to) } else { None }
    }
}

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// A key was pressed twice with no release between.
    #[error("the key `{0}` is already held; release it first")]
    AlreadyHeld(Key),
    /// A key was released without a press.
    #[error("the key `{0}` is not held; press it first")]
    NotHeld(Key),
    /// The mode does not have this key.
    #[error("the classic mode has no `{0}`; play another mode to use it")]
    NotInMode(Key),
    /// A step was tried before the first piece.
    #[error("there is no piece yet; wait for the countdown to end")]
    Countdown,
    /// Hold was tried twice for one piece.
    #[error("hold was already used for this piece; place it")]
    HoldUsed,
    /// The piece is another one, or cannot come to rest there with that spin.
    #[error("the piece cannot reach that placement; choose one of the legal steps")]
    Unreachable,
    /// The level does not allow hold.
    #[error("this level has no hold; place the piece")]
    HoldOff,
    /// Hold is empty, and no piece is left to come.
    #[error("this is the last piece; place it")]
    LastPiece,
    /// The handling has no firm drop.
    #[error("the firm drop is off; set `firm-drop` in the handling")]
    FirmDropOff,
}
