//! Moves that people have asked for while the rules could not take them.

use arcade_match::AnyMove;
use grid_core::matches::Seat;
use tetris::{Action, Key};

/// So many pairs of Onet may wait in a row.
const MOST_HELD: usize = 4;

/// Oldest first.
#[derive(Debug, Default)]
pub(super) struct Hands(Vec<(Seat, AnyMove)>);

impl Hands {
    /// A later swap or turn is a change of mind. Of Blocks' keys only those wait that repeat while
    /// they are down, so that no piece is dropped unseen.
    pub(super) fn hold(&mut self, seat: Seat, own: AnyMove) {
        match own {
            AnyMove::Onet(_) => {
                if self.0.iter().filter(|held| held.0 == seat).count() == MOST_HELD {
                    return;
                }
            }
            AnyMove::Match3(_) | AnyMove::Snake(_) => self.drop_those_of(seat),
            AnyMove::Tetris(Action::Press(Key::Left | Key::Right | Key::SoftDrop)) => {}
            AnyMove::Tetris(Action::Release(key)) => {
                return self.0.retain(|&held| held != (seat, Action::Press(key).into()));
            }
            AnyMove::Tetris(_) => return,
        }
        if !self.0.contains(&(seat, own)) {
            self.0.push((seat, own));
        }
    }

    /// The oldest move of any seat that is free to make it.
    pub(super) fn take(&mut self, is_free: impl Fn(Seat) -> bool) -> Option<(Seat, AnyMove)> {
        let index = self.0.iter().position(|&(seat, _)| is_free(seat))?;
        Some(self.0.remove(index))
    }

    pub(super) fn drop_those_of(&mut self, seat: Seat) {
        self.0.retain(|held| held.0 != seat);
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
