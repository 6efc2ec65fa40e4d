//! Snake as someone who cared would write it: a deque of cells, and a grid that says which are taken.

use std::collections::VecDeque;

use snake::{Direction, Pos, Size, Snake, Wrap};

pub(super) struct DequeSnake {
    size: Size,
    wraps: bool,
    /// From head to tail, with room for a full board.
    segments: VecDeque<Pos>,
    /// In reading order.
    taken: Vec<bool>,
}

impl DequeSnake {
    pub(super) fn on_board_of(game: &Snake) -> Self {
        let size = game.board().size();
        Self {
            size,
            wraps: game.board().wrap() == Wrap::Both,
            segments: VecDeque::with_capacity(size.area()),
            taken: vec![false; size.area()],
        }
    }

    pub(super) fn reset(&mut self, segments: &[Pos]) {
        self.segments.clear();
        self.segments.extend(segments);
        self.taken.fill(false);
        segments.iter().for_each(|&pos| *self.taken_at(pos) = true);
    }

    pub(super) fn segments(&self) -> &VecDeque<Pos> {
        &self.segments
    }

    /// Returns whether the snake survives.
    #[inline]
    pub(super) fn advance(&mut self, way: Direction, grows: bool) -> bool {
        /// By direction. A table, since the processor could not predict a branch on the way.
        const STEPS: [(i16, i16); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        let (neck, (dx, dy)) = (self.segments[0], STEPS[way as usize]);
        let mut head = Pos::new(neck.x + dx, neck.y + dy);
        if !self.size.contains(head) {
            if !self.wraps {
                return false;
            }
            head.x = head.x.rem_euclid(self.size.width as i16);
            head.y = head.y.rem_euclid(self.size.height as i16);
        }
        if !grows && let Some(tail) = self.segments.pop_back() {
            *self.taken_at(tail) = false;
        }
        if std::mem::replace(self.taken_at(head), true) {
            return false;
        }
        self.segments.push_front(head);
        true
    }

    #[inline]
    fn taken_at(&mut self, pos: Pos) -> &mut bool {
        &mut self.taken[pos.y as usize * usize::from(self.size.width) + pos.x as usize]
    }
}
