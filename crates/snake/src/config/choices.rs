//! The settings that are chosen by name.

use grid_core::Millis;

grid_core::named_enum! {
    /// A way to play.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Mode: "mode" {
        /// 30x30 inside walls; a full board wins.
        #[default]
        Classic = "classic",
        /// The same with no outer wall.
        Wrap = "wrap",
        /// A map with a target score.
        Campaign = "campaign",
        /// The rules of the benchmark for bots: length 1 on a random cell, and the tail's cell is
        /// fatal.
        Strict = "strict",
    }
}

grid_core::named_enum! {
    /// How fast the snake goes.
    #[non_exhaustive]
    pub enum Speed: "speed" {
        /// A move every 200 ms.
        Slow = "slow",
        /// A move every 140 ms.
        Normal = "normal",
        /// A move every 100 ms.
        Fast = "fast",
        /// A move every 70 ms.
        Turbo = "turbo",
    }
}

impl Speed {
    /// The time from one move to the next.
    pub const fn move_time(self) -> Millis {
        Millis(match self {
            Self::Slow => 200,
            Self::Normal => 140,
            Self::Fast => 100,
            Self::Turbo => 70,
        })
    }
}

grid_core::named_enum! {
    /// What happens when the head moves into the cell that the tail is leaving.
    #[non_exhaustive]
    pub enum TailRule: "tail rule" {
        /// Nothing, unless the snake is growing, for then the tail stays.
        Safe = "safe",
        /// The game is lost.
        Fatal = "fatal",
    }
}
