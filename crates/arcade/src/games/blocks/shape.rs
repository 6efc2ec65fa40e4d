//! What a player sees to be wrong with a stack. It only chooses words; the bot has its own measure.

use tetris::{Placement, Tetris};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shape {
    /// The empty cells that have a block somewhere above them.
    pub holes: usize,
    /// The blocks that have a hole somewhere below them.
    pub cover: usize,
    /// The steps up and down from each column to the next.
    pub roughness: usize,
    pub height: usize,
}

impl Shape {
    /// Of the game's stack once these pieces are on it.
    pub fn after(game: &Tetris, placements: impl IntoIterator<Item = Placement>) -> Self {
        let mut board = game.board().clone();
        for to in placements {
            if board.place(to).is_err() {
                break;
            }
        }
        let (mut shape, mut last_height) = (Self::default(), None);
        for column in 0..board.width() as i8 {
            let (mut height, mut blocks) = (0, 0);
            for row in (0..board.height() as i8).filter(|&row| board.block(column, row).is_some()) {
                (height, blocks) = (row as usize + 1, blocks + 1);
                shape.cover += usize::from(height > blocks);
            }
            shape.holes += height - blocks;
            shape.roughness += last_height.replace(height).map_or(0, |last| height.abs_diff(last));
            shape.height = shape.height.max(height);
        }
        shape
    }
}

#[test]
fn a_stack_is_measured_column_by_column() {
    use grid_core::Game;
    let config = tetris::Config::new(tetris::Mode::Zen).with_grid("X...\nX.X.\n..X.\n.XX.");
    let shape = Shape::after(&Tetris::new(&config, 1).unwrap(), []);
    assert_eq!(shape, Shape { holes: 2, cover: 2, roughness: 3 + 2 + 3, height: 4 });
}
