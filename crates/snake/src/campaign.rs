//! The built-in maps.

use grid_core::level::Campaign;

use crate::Snake;

/// The maps of the `campaign` mode, each faster than the last and with a higher target.
///
/// ```
/// # use snake::{CAMPAIGN, LevelNumber};
/// let first = CAMPAIGN.config(LevelNumber::FIRST).expect("there is a first map");
/// assert_eq!(first.target(), Some(10));
/// ```
pub const CAMPAIGN: Campaign<Snake> = Campaign::new(&[
    include_str!("../levels/01-open-box.toml"),
    include_str!("../levels/02-two-bars.toml"),
    include_str!("../levels/03-bars-and-pillars.toml"),
    include_str!("../levels/04-four-rooms.toml"),
    include_str!("../levels/05-side-doors.toml"),
    include_str!("../levels/06-orchard.toml"),
    include_str!("../levels/07-wormholes.toml"),
    include_str!("../levels/08-crossroads.toml"),
    include_str!("../levels/09-pinwheel.toml"),
    include_str!("../levels/10-switchbacks.toml"),
    include_str!("../levels/11-four-islands.toml"),
    include_str!("../levels/12-citadel.toml"),
]);
