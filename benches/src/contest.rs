//! One piece of work, done by the product and by a baseline.

use std::{
    fmt,
    hint::black_box,
    time::{Duration, Instant},
};

use grid_core::Rng;

/// Goes once through all its inputs, and returns a digest of its answers.
pub type Work = Box<dyn FnMut() -> u64>;

/// What the product's answers are held to.
pub enum Baseline {
    /// What a competent programmer would write first. It is timed too.
    Timed(Work),
    /// The digest that a plain method gave when the inputs were made.
    Answer(u64),
}

/// A benchmark. Criterion and the ratio table both run these.
pub struct Contest {
    /// Contests that share a name make one ratio: their geometric mean.
    pub name: &'static str,
    /// What sets this one apart from others of its name, such as `50% full`.
    pub case: &'static str,
    /// How many queries, steps or boards one pass goes through.
    pub items: u64,
    pub product: Work,
    pub baseline: Baseline,
}

impl Contest {
    /// Panics unless the product gives the baseline's answers.
    pub fn check(&mut self) {
        let expected = match &mut self.baseline {
            Baseline::Timed(work) => work(),
            Baseline::Answer(digest) => *digest,
        };
        assert_eq!((self.product)(), expected, "{self:?}: the product and its baseline disagree");
    }

    /// How many times faster the product is: the median over short turns taken in alternation,
    /// so that a busy spell of the machine hits both alike.
    pub fn ratio(&mut self, budget: Duration) -> Option<f64> {
        self.check();
        let Baseline::Timed(baseline) = &mut self.baseline else { return None };
        let start = Instant::now();
        let (mut ratios, mut rng) = (Vec::new(), Rng::new(0));
        // Turns of one length could fall in step with the system's time slices.
        let mut turn = || Duration::from_micros((500 + rng.below(1500)).into());
        while ratios.is_empty() || start.elapsed() < budget {
            ratios.push(
                seconds_per_pass(baseline, turn()) / seconds_per_pass(&mut self.product, turn()),
            );
        }
        ratios.sort_by(f64::total_cmp);
        Some(ratios[ratios.len() / 2])
    }
}

fn seconds_per_pass(work: &mut Work, turn: Duration) -> f64 {
    let (start, mut passes) = (Instant::now(), 0);
    while start.elapsed() < turn {
        black_box(work());
        passes += 1;
    }
    start.elapsed().as_secs_f64() / f64::from(passes)
}

impl fmt::Debug for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.case)
    }
}

impl fmt::Debug for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Timed(_) => f.write_str("Timed"),
            Self::Answer(digest) => write!(f, "Answer({digest})"),
        }
    }
}
