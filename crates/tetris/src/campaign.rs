//! The built-in puzzles.

use grid_core::level::Campaign;

use crate::Tetris;

/// The levels of the `puzzle` mode, which teach spins, perfect clears and openers.
///
/// ```
/// # use tetris::{CAMPAIGN, ClearKind, Goal, LevelNumber};
/// let first = CAMPAIGN.config(LevelNumber::FIRST).expect("there is a first puzzle");
/// assert_eq!(first.goal(), Some(Goal::Clear(ClearKind::SpinDouble)));
/// ```
pub const CAMPAIGN: Campaign<Tetris> = Campaign::new(&[
    include_str!("../levels/01-into-the-slot.toml"),
    include_str!("../levels/02-lay-the-roof.toml"),
    include_str!("../levels/03-clean-sweep.toml"),
    include_str!("../levels/04-save-it-for-later.toml"),
    include_str!("../levels/05-off-the-wall.toml"),
    include_str!("../levels/06-two-twists.toml"),
    include_str!("../levels/07-three-deep.toml"),
    include_str!("../levels/08-hang-the-hook.toml"),
    include_str!("../levels/09-flat-start.toml"),
    include_str!("../levels/10-four-rows-clean.toml"),
    include_str!("../levels/11-double-then-triple.toml"),
    include_str!("../levels/12-from-an-empty-well.toml"),
]);
