//! How tiles and their animals move. Each function takes a pose at rest.

use std::{f32::consts::TAU, time::Duration};

use arcade::{
    game_kit::{Loudness, Timed},
    games::onet::{Link, OnetPresenter, Refusal},
};
use grid_core::Pos;

use super::timing::{arch, phase};
use crate::{board::effects, canvas::Pose};

const HOP: Duration = Duration::from_millis(550);
/// The share of a hop that is spent in the air.
const AIRBORNE: f32 = 0.7;

/// What was picked in vain shakes from side to side, and what is in the way puffs itself up.
pub fn jolted(mut pose: Pose, cell: Pos, presenter: &OnetPresenter) -> Pose {
    let Some(refused) = &presenter.refused else { return pose };
    match &refused.what {
        Refusal::Blocked(way) if way.blockers.contains(&cell) => {
            pose.zoom *= 1.0 + 0.16 * effects::shake(refused.progress()).abs();
        }
        Refusal::Blocked(_) => {}
        refusal if refusal.was_picked(cell) => {
            pose.centre.x += 0.08 * pose.side * effects::shake(refused.progress());
        }
        _ => {}
    }
    pose
}

/// It is stretched in the air, and squashed as it lands.
pub fn hopping(mut pose: Pose, time: Duration) -> Pose {
    let hop = time.div_duration_f32(HOP).fract();
    let height = arch(phase(hop, 0.0, AIRBORNE));
    let squash = arch(phase(hop, AIRBORNE, 1.0));
    pose.centre.y += pose.side * (0.08 * squash - 0.26 * height);
    pose.stretched(1.0 + 0.14 * squash, 1.0 + 0.08 * height - 0.16 * squash)
}

pub fn waving(pose: Pose, seconds: f32) -> Pose {
    pose.turned(0.16 * (seconds * TAU * 1.2).sin())
}

/// An animal that was picked in vain says no.
pub fn shaking_head(pose: Pose, cell: Pos, presenter: &OnetPresenter) -> Pose {
    let refused = presenter.refused.as_ref().filter(|refused| refused.what.was_picked(cell));
    pose.turned(refused.map_or(0.0, |refused| 0.3 * effects::shake(refused.progress())))
}

pub fn rippled(mut pose: Pose, cell: Pos, presenter: &OnetPresenter) -> Pose {
    pose.centre.y -= pose.side * presenter.links.iter().map(|link| ripple(link, cell)).sum::<f32>();
    pose
}

/// How high a wave from a pair lifts a tile, in cells. Only a long streak makes waves.
fn ripple(link: &Timed<Link>, cell: Pos) -> f32 {
    let (height, reach) = match link.what.loudness {
        Loudness::Quiet | Loudness::Good => return 0.0,
        Loudness::Great => (0.1, 4.0),
        Loudness::Superb => (0.16, 10.0),
    };
    let (a, b) = link.what.path.ends();
    let far = (cell.distance(a).min(cell.distance(b)) as f32 / reach).min(1.0);
    let start = 0.1 + 0.6 * far;
    height * (1.0 - far) * arch(phase(link.progress(), start, start + 0.3))
}
