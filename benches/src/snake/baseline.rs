//! Snake as it is first written: an array of segments that is shifted, and scanned for a collision.

use snake::{Direction, Pos, Size, Snake, Wrap};

pub(super) struct ArraySnake {
    size: Size,
    wraps: bool,
    /// From head to tail, with room for a full board.
    segments: Vec<Pos>,
}

impl ArraySnake {
    pub(super) fn on_board_of(game: &Snake) -> Self {
        let size = game.board().size();
        let wraps = game.board().wrap() == Wrap::Both;
        Self { size, wraps, segments: Vec::with_capacity(size.area()) }
    }

    pub(super) fn reset(&mut self, segments: &[Pos]) {
        self.segments.clear();
        self.segments.extend_from_slice(segments);
    }

    pub(super) fn segments(&self) -> &[Pos] {
        &self.segments
    }

    /// Returns whether the snake survives.
    pub(super) fn advance(&mut self, way: Direction, grows: bool) -> bool {
        let mut head = self.segments[0].step(way);
        if self.wraps {
            head.x = head.x.rem_euclid(self.size.width as i16);
            head.y = head.y.rem_euclid(self.size.height as i16);
        }
        if !grows {
            self.segments.pop();
        }
        if !self.size.contains(head) || self.segments.contains(&head) {
            return false;
        }
        self.segments.insert(0, head);
        true
    }
}
