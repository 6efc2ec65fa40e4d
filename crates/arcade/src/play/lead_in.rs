//! The count, from 3, before a resumed game or match goes on.

use std::time::Duration;

use crate::sound::Effect;

const BEAT: Duration = Duration::from_millis(500);

pub(super) fn count(left: Duration) -> Option<u32> {
    (!left.is_zero()).then(|| left.div_duration_f32(BEAT).ceil() as u32)
}

pub(super) fn count_down(left: &mut Duration, elapsed: Duration, sounds: &mut Vec<Effect>) {
    let before = count(*left);
    *left = left.saturating_sub(elapsed);
    if count(*left) != before {
        sounds.push(if left.is_zero() { Effect::Go } else { Effect::Count });
    }
}
