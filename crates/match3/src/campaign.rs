use grid_core::level::Campaign;

use crate::Match3;

/// The built-in levels, which bring in one idea at a time.
pub const CAMPAIGN: Campaign<Match3> =
    Campaign::new(&[include_str!("../levels/01-first-bite.toml")]);
