//! Prints how many times faster the product is than its baseline, one `NAME RATIO` a line.
//! An argument keeps only the names that contain it.

use std::{env, time::Duration};

const NAMES: [&str; 8] = [
    "onet-pair",
    "onet-moves",
    "match3-chains",
    "match3-swaps",
    "snake-step",
    "undo-blocks",
    "undo-match3",
    "tetris-hash",
];
const BUDGET_PER_NAME: Duration = Duration::from_secs(3);

fn main() {
    let filter = env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let mut contests = arcade_benches::contests();
    for name in NAMES.into_iter().filter(|name| name.contains(&filter)) {
        let cases: Vec<_> = contests.iter_mut().filter(|contest| contest.name == name).collect();
        let count = cases.len() as u32;
        assert!(count > 0, "there is no contest named {name}");
        let product: f64 = cases
            .into_iter()
            .map(|case| case.ratio(BUDGET_PER_NAME / count).expect("the baseline is timed"))
            .product();
        println!("{name} {:.2}", product.powf(f64::from(count).recip()));
    }
}
