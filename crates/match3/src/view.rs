use core::fmt;

use grid_core::{Grid, Pos, board_text};

use crate::{Cell, Event, Tile};

/// A plain picture of the board, which events keep up to date.
///
/// The rules resolve a whole move at once. A frontend keeps the view from before the move, and
/// applies each event to it when the animation gets there.
///
/// ```
/// # use match3::{Config, Game, Match3};
/// let mut game = Match3::new(&Config::default(), 1)?;
/// let (mut shown, mut events) = (game.view(), Vec::new());
/// game.apply(game.suggest().unwrap(), &mut events)?;
/// for event in events {
///     shown.apply(event);
/// }
/// assert_eq!(shown, game.view());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View(pub(crate) Grid<Cell>);

impl View {
    /// The cells.
    pub fn grid(&self) -> &Grid<Cell> {
        &self.0
    }

    /// Makes the change that an event tells of. Cells that are off this board are ignored.
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Swapped { from, to, .. } => {
                let (moved, displaced) = (self.tile(from), self.tile(to));
                self.set_tile(to, moved);
                self.set_tile(from, displaced);
            }
            Event::Cleared { at, .. } | Event::Delivered { at } => self.set_tile(at, None),
            Event::Made { at, tile } | Event::Converted { at, tile } => {
                self.set_tile(at, Some(tile));
            }
            Event::Fell { from, to, tile } => {
                self.set_tile(from, None);
                self.set_tile(to, Some(tile));
            }
            Event::Entered { to, tile, .. } | Event::Shuffled { to, tile, .. } => {
                self.set_tile(to, Some(tile));
            }
            Event::Unlocked { at } => self.change(at, |cell| cell.locked = false),
            Event::CrateHit { at, layers_left } => {
                self.change(at, |cell| cell.crate_layers = layers_left);
            }
            Event::JellyHit { at, layers_left } => {
                self.change(at, |cell| cell.jelly_layers = layers_left);
            }
            Event::WasabiCleared { at } => self.change(at, |cell| cell.wasabi = false),
            Event::WasabiSpread { to, .. } => {
                self.change(to, |cell| (cell.tile, cell.wasabi) = (None, true));
            }
            Event::WaveStarted { .. }
            | Event::Blasted { .. }
            | Event::Targeted { .. }
            | Event::Scored { .. }
            | Event::GoalAdvanced { .. }
            | Event::GoalRaised { .. }
            | Event::FallStarted
            | Event::ReshuffleStarted
            | Event::FinaleStarted { .. }
            | Event::SpareMoveSpent { .. }
            | Event::Ended(_) => {}
        }
    }

    fn tile(&self, at: Pos) -> Option<Tile> {
        self.0.get(at)?.tile
    }

    fn set_tile(&mut self, at: Pos, tile: Option<Tile>) {
        self.change(at, |cell| cell.tile = tile);
    }

    fn change(&mut self, at: Pos, change: impl FnOnce(&mut Cell)) {
        if let Some(cell) = self.0.get_mut(at) {
            change(cell);
        }
    }
}

/// A row on each line, in the symbols of a level's grid. That of a game in progress can be given
/// to [`Config::with_grid`](crate::Config::with_grid), if it is more than one cell wide.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(board_text::write(&self.0).trim_end())
    }
}
