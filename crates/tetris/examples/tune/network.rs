//! The network in floating point, and how it learns: by Adam, on the square of its error.

use tetris::{
    grid_core::Rng,
    think::tuning::{FACTS, UNITS},
};

pub type Bytes = [u8; FACTS * UNITS];

/// An error counts as no more than this, so that a rare loss does not shake all the weights.
const LARGEST_ERROR: f32 = 1000.0;
/// Pulls the weights of rare facts towards nothing.
const DECAY: f32 = 0.000_3;

pub struct Network {
    weights: Vec<[f32; UNITS]>,
    gradients: Vec<[f32; UNITS]>,
    /// The running means of each weight's gradient and of its square.
    moments: Vec<(f32, f32)>,
}

impl Network {
    pub fn from_bytes(bytes: &Bytes) -> Self {
        let rows = bytes.as_chunks::<UNITS>().0.iter();
        Self {
            weights: rows.map(|row| row.map(|byte| byte.cast_signed().into())).collect(),
            gradients: vec![[0.0; UNITS]; FACTS],
            moments: vec![(0.0, 1e4); FACTS * UNITS],
        }
    }

    pub fn random(rng: &mut Rng) -> Self {
        Self::from_bytes(&std::array::from_fn(|_| (rng.below(7) as i8 - 3).cast_unsigned()))
    }

    pub fn to_bytes(&self) -> Bytes {
        let weights = self.weights.as_flattened();
        std::array::from_fn(|index| (weights[index].round() as i8).cast_unsigned())
    }

    /// Notes how to come nearer to `worth` for these facts. Returns the error.
    pub fn compare(&mut self, facts: &[usize], worth: f32) -> f32 {
        let mut units = [0.0; UNITS];
        for &fact in facts {
            units.iter_mut().zip(&self.weights[fact]).for_each(|(unit, weight)| *unit += weight);
        }
        let slopes: [f32; UNITS] = std::array::from_fn(|unit| match units[unit] > 0.0 {
            true if unit < UNITS / 2 => 1.0,
            true => -1.0,
            false => 0.0,
        });
        let guess: f32 = units.iter().zip(slopes).map(|(unit, slope)| unit * slope).sum();
        let error = (guess - worth).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        for &fact in facts {
            for (gradient, slope) in self.gradients[fact].iter_mut().zip(slopes) {
                *gradient += error * slope;
            }
        }
        error
    }

    /// Moves each weight by about `rate`, as all the comparisons since the last time suggest.
    pub fn learn(&mut self, rate: f32) {
        let weights = self.weights.as_flattened_mut().iter_mut();
        let gradients = self.gradients.as_flattened_mut();
        for ((weight, gradient), (mean, square)) in weights.zip(gradients).zip(&mut self.moments) {
            // The tiny term keeps the means of facts that never come up from becoming subnormal.
            let gradient = std::mem::take(gradient) + 1e-6;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.002 * (gradient * gradient - *square);
            let step = *mean / (square.sqrt() + 30.0) + DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-127.0, 127.0);
        }
    }
}
