//! Parts of a show's progress.

/// How far `progress` is between two moments, from 0 to 1.
pub fn phase(progress: f32, from: f32, to: f32) -> f32 {
    ((progress - from) / (to - from)).clamp(0.0, 1.0)
}

/// The height of a jump: 0 at each end, and 1 in the middle.
pub fn arch(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

/// Grows from 0 to 1, and a little too far on the way.
pub fn pop(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * (3.0 * left - 2.0)
}
