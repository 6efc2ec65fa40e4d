use std::collections::BTreeMap;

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

/// How often each figure came up. Figures repeat, so this stays small however many games there are.
#[derive(Debug, Default)]
pub struct Histogram(BTreeMap<u64, u64>);

impl Extend<u64> for Histogram {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, figures: I) {
        figures.into_iter().for_each(|figure| *self.0.entry(figure).or_default() += 1);
    }
}

impl Histogram {
    pub fn sum(&self) -> f64 {
        let products =
            self.0.iter().map(|(&figure, &times)| u128::from(figure) * u128::from(times));
        products.sum::<u128>() as f64
    }

    pub fn spread(&self) -> Option<Spread> {
        let count: u64 = self.0.values().sum();
        let quartile = |quarters: u64| self.at_rank((count * quarters).div_ceil(4));
        Some(Spread {
            mean: self.sum() / count as f64,
            min: self.at_rank(1)?,
            quartiles: [quartile(1)?, quartile(2)?, quartile(3)?],
            max: self.at_rank(count)?,
        })
    }

    /// The lowest figure has rank 1.
    fn at_rank(&self, rank: u64) -> Option<u64> {
        let mut passed = 0;
        self.0.iter().find_map(|(&figure, &times)| {
            passed += times;
            (passed >= rank).then_some(figure)
        })
    }
}

impl Spread {
    pub fn describe(self, language: Language) -> String {
        let [lower, median, upper] = self.quartiles;
        let mean = language.decimal(self.mean, 1);
        let [least, lower, median, upper, most] =
            [self.min, lower, median, upper, self.max].map(|it| it.to_string());
        let figures = [
            ("mean", mean),
            ("least", least),
            ("lower", lower),
            ("median", median),
            ("upper", upper),
            ("most", most),
        ];
        language.fill(Phrase::Spread, &figures.map(|(name, text)| (name, text.into())))
    }
}

/// Wilson's 95% interval for a win rate. Unlike the textbook one, it holds near 0% and 100%.
pub fn win_interval(wins: usize, games: usize) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

/// A win rate with its interval, in words.
pub fn describe_rate(wins: usize, games: usize, language: Language) -> String {
    let [low, high] = win_interval(wins, games);
    let shares = [("rate", wins as f64 / games as f64), ("low", low), ("high", high)];
    let percent = |share: f64| language.decimal(100.0 * share, 1) + "%";
    language.fill(Phrase::Interval, &shares.map(|(name, share)| (name, percent(share).into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spread_of(figures: Vec<u64>) -> Option<Spread> {
        let mut histogram = Histogram::default();
        histogram.extend(figures);
        histogram.spread()
    }

    #[test]
    fn a_histogram_agrees_with_a_sorted_list() {
        let mut rng = grid_core::Rng::new(1);
        for count in 1..100_usize {
            let mut figures: Vec<u64> = (0..count).map(|_| rng.below(12).into()).collect();
            let spread = spread_of(figures.clone());
            figures.sort_unstable();
            let sorted = Spread {
                mean: figures.iter().sum::<u64>() as f64 / count as f64,
                min: figures[0],
                quartiles: [1, 2, 3].map(|quarters| figures[(count * quarters).div_ceil(4) - 1]),
                max: figures[count - 1],
            };
            assert_eq!(spread, Some(sorted));
        }
    }

    #[test]
    fn the_interval_has_the_known_values() {
        let rounded = |wins, games| win_interval(wins, games).map(|share| (share * 1e4).round());
        assert_eq!(rounded(50, 100), [4038.0, 5962.0]);
        assert_eq!(rounded(0, 10), [0.0, 2775.0]);
        assert_eq!(rounded(10, 10), [7225.0, 10000.0]);
    }

    #[test]
    fn a_spread_is_by_nearest_rank() {
        let spread = spread_of(vec![8, 1, 7, 2, 6, 3, 5, 4]);
        assert_eq!(spread, Some(Spread { mean: 4.5, min: 1, quartiles: [2, 4, 6], max: 8 }));
        assert_eq!(spread_of(vec![9]).unwrap().quartiles, [9; 3]);
        assert_eq!(spread_of(Vec::new()), None);
    }
}
