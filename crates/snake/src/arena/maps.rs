//! The built-in maps.

use grid_core::Size;

use crate::{Config, Wrap};

grid_core::named_enum! {
    /// A built-in map. Each is 20x20, and the same after a quarter turn.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Map: "map" {
        /// Open, inside walls.
        #[default]
        Lawn = "lawn",
        /// A ring of stones round the middle.
        Stones = "stones",
        /// Four hedges, and opposite edges joined.
        Windmill = "windmill",
        /// Four sheltered corners, joined crosswise by portals.
        Burrows = "burrows",
    }
}

impl Map {
    /// The map as a level, to play alone or to change.
    pub fn level(self) -> Config {
        let level = Config::default();
        match self {
            Self::Lawn => level.with_size(Size::new(20, 20)),
            Self::Stones => level.with_grid(include_str!("../../maps/stones.txt")),
            Self::Windmill => {
                level.with_grid(include_str!("../../maps/windmill.txt")).with_wrap(Wrap::Both)
            }
            Self::Burrows => level.with_grid(include_str!("../../maps/burrows.txt")),
        }
    }
}
