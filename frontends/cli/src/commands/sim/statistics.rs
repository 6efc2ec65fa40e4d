use arcade::text::{Language, Phrase};
use serde::Serialize;

/// How some figures are spread.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spread {
    pub mean: f64,
    min: u64,
    /// The figures a quarter, half and three quarters of the way up, by nearest rank.
    quartiles: [u64; 3],
    max: u64,
}

impl Spread {
    pub fn of(mut figures: Vec<u64>) -> Option<Self> {
        figures.sort_unstable();
        let (&min, &max) = figures.first().zip(figures.last())?;
        let sum: u128 = figures.iter().copied().map(u128::from).sum();
        let quartiles =
            [1, 2, 3].map(|quarters| figures[(figures.len() * quarters).div_ceil(4) - 1]);
        Some(Self { mean: sum as f64 / figures.len() as f64, min, quartiles, max })
    }

    pub fn describe(self, language: Language) -> String {
        let [lower, median, upper] = self.quartiles;
        let mean = language.decimal(self.mean, 1);
        language.fill(Phrase::Spread, &[&mean, &self.min, &lower, &median, &upper, &self.max])
    }
}

/// Wilson's 95% interval for a win rate. Unlike the textbook one, it holds near 0% and 100%.
pub fn win_interval(wins: usize, games: usize) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_has_the_known_values() {
        let rounded = |wins, games| win_interval(wins, games).map(|share| (share * 1e4).round());
        assert_eq!(rounded(50, 100), [4038.0, 5962.0]);
        assert_eq!(rounded(0, 10), [0.0, 2775.0]);
        assert_eq!(rounded(10, 10), [7225.0, 10000.0]);
    }

    #[test]
    fn a_spread_is_by_nearest_rank() {
        let spread = Spread::of(vec![8, 1, 7, 2, 6, 3, 5, 4]);
        assert_eq!(spread, Some(Spread { mean: 4.5, min: 1, quartiles: [2, 4, 6], max: 8 }));
        assert_eq!(Spread::of(vec![9]).unwrap().quartiles, [9; 3]);
        assert_eq!(Spread::of(Vec::new()), None);
    }
}
