use tetris::{Config, Goal, Handling, Mode, Piece, Placement, Queue, Tetris};

use crate::games::as_level::AsLevel;

impl AsLevel for Tetris {
    /// The piece in play starts again from the top. `dig` takes no board, so it becomes `zen` with
    /// as many rows to clear.
    fn as_level(&self) -> Config {
        let config = self.config();
        let mode = if config.mode() == Mode::Dig { Mode::Zen } else { config.mode() };
        let mut level = (config.clone().with_level(None).with_mode(mode))
            .with_handling(Handling::new())
            .with_start_level(self.level().min(*Config::START_LEVELS.end()))
            .with_board(self.board())
            .with_size(self.size())
            .without_queue()
            .without_hold();
        if let Ok(queue) = Queue::new(&pieces_to_come(self)) {
            level = level.with_queue(queue).with_then_bags(self.pieces_left().is_none());
        }
        if let Some(piece) = self.hold() {
            level = level.with_hold(piece);
        }
        match self.rows_to_go() {
            Some(rows) => level.with_goal(Goal::Rows(rows)),
            None => level,
        }
    }
}

/// The piece in play, and then the rest of a set queue that nothing follows, or else the previews.
fn pieces_to_come(game: &Tetris) -> Vec<Piece> {
    let in_play = game.falling().map(Placement::piece);
    let later = match game.pieces_left().zip(game.config().queue()) {
        Some((left, queue)) => {
            let undealt = left as usize - in_play.iter().chain(&game.hold()).count();
            &queue.pieces()[queue.pieces().len() - undealt..]
        }
        None => game.previews(),
    };
    in_play.into_iter().chain(later.iter().copied()).collect()
}
