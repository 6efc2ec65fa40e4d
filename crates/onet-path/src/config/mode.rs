use grid_core::Size;

use crate::{Config, Difficulty, Shift};

grid_core::named_enum! {
    /// A way to play. [`Config::new`] gives its settings.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Mode: "mode" {
        /// 8×8 tiles of 21 kinds in five minutes.
        #[default]
        Classic = "classic",
        /// Eleven boards of 16×9, each with another shift.
        Marathon = "marathon",
        /// Levels that grow in size and pace.
        Campaign = "campaign",
        /// No clock, and any size and shift.
        Zen = "zen",
    }
}

const MARATHON_SHIFTS: [Shift; 10] = [
    Shift::Down,
    Shift::Up,
    Shift::Left,
    Shift::Right,
    Shift::SplitRows,
    Shift::GatherRows,
    Shift::SplitColumns,
    Shift::GatherColumns,
    Shift::Outward,
    Shift::Inward,
];

impl Config {
    /// The settings of a mode. For the campaign they play as its first level does.
    pub fn new(mode: Mode) -> Self {
        let config = Self { rules: Self::LATEST_RULES, mode, ..Self::blank() };
        match mode {
            Mode::Classic => config
                .with_size(Size::new(8, 8))
                .with_kinds(21)
                .with_seconds(300)
                .with_seconds_per_pair(1)
                .with_hints(3)
                .with_shuffles(3)
                .with_free_reshuffle(true),
            Mode::Marathon => config
                .with_size(Size::new(16, 9))
                .with_kinds(36)
                .with_later_shifts(&MARATHON_SHIFTS)
                .with_seconds(600)
                .with_points_per_second(1)
                .with_hints(10)
                .with_shuffles(10),
            Mode::Campaign => config
                .with_size(Size::new(6, 4))
                .with_kinds(6)
                .with_difficulty(Difficulty::Easy)
                .with_seconds(120)
                .with_points_per_second(1)
                .with_hints(3)
                .with_shuffles(3),
            Mode::Zen => config.with_size(Size::new(12, 8)).with_free_reshuffle(true),
        }
    }
}
