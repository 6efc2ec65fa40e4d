use grid_core::level::Campaign;

use crate::Match3;

/// The built-in levels, which bring in one idea at a time.
pub const CAMPAIGN: Campaign<Match3> = Campaign::new(&[
    include_str!("../levels/01-first-bite.toml"),
    include_str!("../levels/02-todays-order.toml"),
    include_str!("../levels/03-four-in-a-row.toml"),
    include_str!("../levels/04-sticky-rice.toml"),
    include_str!("../levels/05-wrapped-up.toml"),
    include_str!("../levels/06-rainbow-roll.toml"),
    include_str!("../levels/07-ring-of-rice.toml"),
    include_str!("../levels/08-better-together.toml"),
    include_str!("../levels/09-special-delivery.toml"),
    include_str!("../levels/10-market-crates.toml"),
    include_str!("../levels/11-catch-of-the-day.toml"),
    include_str!("../levels/12-double-dip.toml"),
    include_str!("../levels/13-lunch-rush.toml"),
    include_str!("../levels/14-under-lock.toml"),
    include_str!("../levels/15-stepping-stones.toml"),
    include_str!("../levels/16-two-plates.toml"),
    include_str!("../levels/17-butterfly.toml"),
    include_str!("../levels/18-bento-box.toml"),
    include_str!("../levels/19-the-funnel.toml"),
    include_str!("../levels/20-paper-lantern.toml"),
    include_str!("../levels/21-snowy-peak.toml"),
    include_str!("../levels/22-tea-break.toml"),
    include_str!("../levels/23-far-islands.toml"),
    include_str!("../levels/24-buried-treasure.toml"),
    include_str!("../levels/25-waterfall.toml"),
    include_str!("../levels/26-fishing-net.toml"),
    include_str!("../levels/27-tasting-menu.toml"),
    include_str!("../levels/28-garden-gate.toml"),
    include_str!("../levels/29-cherry-blossom.toml"),
    include_str!("../levels/30-great-wave.toml"),
    include_str!("../levels/31-castle-keep.toml"),
    include_str!("../levels/32-grand-banquet.toml"),
]);
