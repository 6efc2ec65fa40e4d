use alloc::{string::String, vec::Vec};

use crate::Piece;

/// The pieces of a fumen's quiz, as they stand on one page.
///
/// A comment starts one as `#Q=[T](I)OSZ`: T in hold, I in play, and the rest to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    hold: Option<Piece>,
    queue: Vec<Piece>,
    /// What follows a `;`, which may be another quiz.
    sequel: String,
}

impl Quiz {
    /// The piece in hold.
    pub const fn hold(&self) -> Option<Piece> {
        self.hold
    }

    /// The piece in play, and those to come. There is always one.
    pub fn queue(&self) -> &[Piece] {
        &self.queue
    }

    pub(super) fn from_comment(comment: &str) -> Option<Self> {
        let comment: String = comment.split_whitespace().collect();
        let (hold, rest) = comment.strip_prefix("#Q=[")?.split_once("](")?;
        let (in_play, rest) = rest.split_once(')')?;
        let (to_come, sequel) = rest.split_once(';').unwrap_or((rest, ""));
        let queue = in_play.chars().chain(to_come.chars()).map_while(Piece::from_letter).collect();
        let hold = hold.chars().next().and_then(Piece::from_letter);
        Self { hold, queue, sequel: sequel.into() }.with_piece_in_play()
    }

    /// The quiz once a piece has been placed. One that it does not offer changes nothing.
    pub(super) fn after(mut self, placed: Piece) -> Option<Self> {
        if self.queue.first() == Some(&placed) {
            self.queue.remove(0);
        } else if self.hold == Some(placed) {
            self.hold = Some(self.queue.remove(0));
        } else if self.hold.is_none() && self.queue.get(1) == Some(&placed) {
            self.hold = self.queue.drain(..2).next();
        }
        if self.queue.is_empty() && self.hold.is_none() {
            return Self::from_comment(&self.sequel);
        }
        self.with_piece_in_play()
    }

    fn with_piece_in_play(mut self) -> Option<Self> {
        if self.queue.is_empty() {
            self.queue.push(self.hold.take()?);
        }
        Some(self)
    }
}
