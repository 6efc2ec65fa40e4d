//! Changing a cell between moves, which is how a rule from outside acts on a game.

use grid_core::Pos;

use super::Match3;
use crate::{Cell, Content, LevelCell, Tile, rules::AnyField, scan::by_size};

/// Why [`Match3::set_cell`] refuses a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// The cell is off the board.
    #[error("the cell is off the board")]
    OffBoard,
    /// It would add or remove a hole, jelly, an ingredient or wasabi.
    #[error("holes, jelly, ingredients and wasabi are set by the level; leave them as they are")]
    SetByLevel,
    /// The tile has no kind yet, or one that is not in play.
    #[error("give the tile a kind that is in play")]
    NoSuchKind,
    /// It would leave a chain standing.
    #[error("the tile would stand in a chain")]
    Chain,
    /// It would leave an empty cell that a tile can fall into.
    #[error("a tile would fall into an empty cell")]
    OpenGap,
    /// It would leave no legal swap.
    #[error("no move would be left")]
    NoMove,
}

impl Match3 {
    /// Changes the tile, lock or crate of a cell, with no move and no event.
    ///
    /// It is no [`Action`](crate::Action), so a replay does not hold it. To make a rule of it,
    /// wrap this game in a [`Game`](crate::Game) of your own.
    ///
    /// ```
    /// # use match3::{Config, Game, LevelCell, Match3, Pos};
    /// let mut game = Match3::new(&Config::default(), 1)?;
    /// let corner = Pos::new(0, 0);
    /// game.set_cell(corner, LevelCell::from(game.cell(corner).unwrap()).with_lock(true))?;
    /// assert!(game.cell(corner).unwrap().locked);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the board would not be at rest with a move to make, or the change touches what goals
    /// count. Nothing has changed then.
    pub fn set_cell(&mut self, pos: Pos, cell: LevelCell) -> Result<(), CellError> {
        let mut cells = self.view().0;
        let old = *cells.get(pos).ok_or(CellError::OffBoard)?;
        let new = Cell { exit: old.exit, ..cell.before_the_deal() };
        let set_by_level = |cell: Cell| {
            (cell.hole, cell.jelly_layers, cell.tile == Some(Tile::Ingredient), cell.wasabi)
        };
        if set_by_level(new) != set_by_level(old) {
            return Err(CellError::SetByLevel);
        }
        let kinds = self.config().kinds();
        let is_foreign = new.tile.and_then(Tile::kind).is_some_and(|kind| kind.get() > kinds);
        if is_foreign || cell.content() == Content::Dealt {
            return Err(CellError::NoSuchKind);
        }
        cells[pos] = new;
        let changed = AnyField::drawn(&cells, kinds);
        by_size!(&changed, field => {
            if !field.is_still() {
                return Err(CellError::Chain);
            } else if !field.fillable().is_empty() {
                return Err(CellError::OpenGap);
            } else if !field.has_move() {
                return Err(CellError::NoMove);
            }
        });
        self.field = changed;
        Ok(())
    }
}
