use onet_path::{Config, LevelCell, Onet};

use crate::games::as_level::AsLevel;

impl AsLevel for Onet {
    /// Later stages are dropped, since each would start from this board again.
    fn as_level(&self) -> Config {
        let mut cells =
            self.board().grid().map(|tile| tile.map_or(LevelCell::Empty, LevelCell::Tile));
        self.board().stones().for_each(|pos| cells[pos] = LevelCell::Stone);
        // What is left is never more than the level gave.
        let seconds = self.time_left().map(|left| left.secs_rounded_up() as u16);
        (self.config().clone().with_level(None).with_cells(&cells))
            .with_shift(self.shift())
            .with_later_shifts(&[])
            .with_seconds(seconds)
            .with_hints(self.hints_left().map(|left| left as u8))
            .with_shuffles(self.shuffles_left().map(|left| left as u8))
    }
}
