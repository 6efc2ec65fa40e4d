use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use crate::Piece;

/// A fixed order of pieces for a level or for [`perft`](crate::perft), written as letters in
/// either case. Spaces and commas are ignored.
///
/// ```
/// # use tetris::{Piece, Queue};
/// assert_eq!("t, i".parse::<Queue>()?.pieces(), [Piece::T, Piece::I]);
/// # Ok::<(), tetris::QueueError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Queue(Vec<Piece>);

impl Queue {
    /// The most pieces in a queue. In an open well, `perft` already takes days for ten.
    pub const MAX_PIECES: usize = 32;

    /// A queue of these pieces.
    ///
    /// # Errors
    /// If there are none, or more than [`MAX_PIECES`](Self::MAX_PIECES).
    pub fn new(pieces: &[Piece]) -> Result<Self, QueueError> {
        match pieces.len() {
            0 => Err(QueueError::Empty),
            1..=Self::MAX_PIECES => Ok(Self(pieces.into())),
            found => Err(QueueError::TooLong { found }),
        }
    }

    /// The pieces, in order.
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }
}

impl FromStr for Queue {
    type Err = QueueError;

    fn from_str(letters: &str) -> Result<Self, QueueError> {
        let pieces = (1..)
            .zip(letters.chars())
            .filter(|&(_, letter)| letter != ',' && !letter.is_whitespace())
            .map(|(position, letter)| {
                Piece::from_letter(letter).ok_or(QueueError::UnknownPiece { position, letter })
            });
        Self::new(&pieces.collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| write!(f, "{piece}"))
    }
}

/// Why a text is not a [`Queue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QueueError {
    /// It has no pieces.
    #[error("the queue is empty; write its pieces as letters, as in IOLJSZT")]
    Empty,
    /// A character is not a piece.
    #[error("character {position} of the queue, {letter:?}, is not a piece; use I O T S Z J L")]
    #[non_exhaustive]
    UnknownPiece {
        /// Which character, from 1.
        position: usize,
        /// What is written there.
        letter: char,
    },
    /// It has too many pieces.
    #[error("the queue has {found} pieces; use {} at most", Queue::MAX_PIECES)]
    #[non_exhaustive]
    TooLong {
        /// How many it has.
        found: usize,
    },
}
