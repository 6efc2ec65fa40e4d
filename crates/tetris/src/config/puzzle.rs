//! The keys that make a puzzle of any mode: a goal, a set queue and a piece in hold.

use super::Config;
use crate::{Goal, Key, Piece, Queue};

impl Config {
    /// What wins, if the level sets that in place of its mode.
    pub const fn goal(&self) -> Option<Goal> {
        self.goal
    }

    /// The first pieces, if they are set.
    pub const fn queue(&self) -> Option<&Queue> {
        self.queue.as_ref()
    }

    /// Whether the mode's own pieces follow a set queue. If not, the game ends with its last piece.
    pub const fn then_bags(&self) -> bool {
        self.then_bags
    }

    /// The piece that is in hold at the start.
    pub const fn hold(&self) -> Option<Piece> {
        self.hold
    }

    /// Whether the level allows hold, in a mode that has it.
    pub const fn can_hold(&self) -> bool {
        self.can_hold
    }

    /// Whether the key does anything in this mode and level.
    pub const fn has_key(&self, key: Key) -> bool {
        self.mode.has_key(key) && (self.can_hold || !matches!(key, Key::Hold))
    }

    /// Sets what wins. `dig` and `ultra` keep their own goals, and refuse another.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Goes back to the mode's own goal, if it has one.
    #[must_use]
    pub fn without_goal(self) -> Self {
        Self { goal: None, ..self }
    }

    /// Sets the first pieces.
    ///
    /// ```
    /// # use tetris::{Config, Game, Goal, Mode, Piece, Tetris};
    /// let config = Config::new(Mode::Puzzle).with_queue("TIO".parse()?).with_goal(Goal::Rows(1));
    /// let game = Tetris::new(&config, 1)?;
    /// assert_eq!((game.previews(), game.pieces_left()), (&[Piece::I, Piece::O][..], Some(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_queue(self, queue: Queue) -> Self {
        Self { queue: Some(queue), ..self }
    }

    /// Deals all pieces by chance.
    #[must_use]
    pub fn without_queue(self) -> Self {
        Self { queue: None, then_bags: false, ..self }
    }

    /// Sets [`then_bags`](Self::then_bags).
    #[must_use]
    pub fn with_then_bags(self, then_bags: bool) -> Self {
        Self { then_bags, ..self }
    }

    /// Starts with a piece in hold.
    #[must_use]
    pub fn with_hold(self, piece: Piece) -> Self {
        Self { hold: Some(piece), ..self }
    }

    /// Starts with nothing in hold.
    #[must_use]
    pub fn without_hold(self) -> Self {
        Self { hold: None, ..self }
    }

    /// Sets [`can_hold`](Self::can_hold).
    #[must_use]
    pub fn with_can_hold(self, can_hold: bool) -> Self {
        Self { can_hold, ..self }
    }

    pub(super) const fn has_puzzle_keys(&self) -> bool {
        let sets_pieces = self.queue.is_some() || self.then_bags || self.hold.is_some();
        sets_pieces || self.goal.is_some() || !self.can_hold
    }
}
