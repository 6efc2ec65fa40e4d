//! Finds an order for byte strings in which each is much like those just before it.

use std::collections::BTreeMap;

/// Likeness is counted in shared runs of so many bytes.
const RUN: usize = 8;
/// Runs are told apart by a hash of so many bits.
const HASH_BITS: u32 = 23;
/// A run that more strings have than this says little, and is slow to count.
const COMMON: usize = 60;
/// What is left of a pull each time that another string is placed.
const FADING: f32 = 0.7;
const FAINTEST_PULL: f32 = 0.05;

/// The indices of the strings. Each that is placed pulls at those which share its rarer runs, and the
/// one that is pulled hardest for its size comes next.
pub fn alike_together(strings: &[&[u8]]) -> Vec<usize> {
    let runs = Vec::from_iter(strings.iter().map(|string| runs_in(string)));
    let mut owners = vec![Vec::new(); 1 << HASH_BITS];
    for (index, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|&run| owners[run].push(index));
    }

    let (mut order, mut is_placed) = (Vec::new(), vec![false; strings.len()]);
    let mut pulls = BTreeMap::<usize, f32>::new();
    let mut rest = 0..strings.len();
    loop {
        let weights = pulls.iter().map(|(&it, pull)| (it, pull / (runs[it].len() as f32).sqrt()));
        let likest = weights.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index);
        let Some(next) = likest.or_else(|| rest.find(|&it| !is_placed[it])) else { return order };
        order.push(next);
        is_placed[next] = true;
        pulls.retain(|&index, &mut pull| index != next && pull >= FAINTEST_PULL);
        pulls.values_mut().for_each(|pull| *pull *= FADING);
        for owners in runs[next].iter().map(|&run| &owners[run]).filter(|it| it.len() <= COMMON) {
            for &owner in owners.iter().filter(|&&owner| !is_placed[owner]) {
                *pulls.entry(owner).or_default() += 1.0 / (owners.len() as f32).sqrt();
            }
        }
    }
}

/// The hash of each different run.
fn runs_in(string: &[u8]) -> Vec<usize> {
    let hash = |run: &[u8; RUN]| u64::from_le_bytes(*run).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hashes = string.array_windows().map(|run| (hash(run) >> (u64::BITS - HASH_BITS)) as usize);
    let mut runs = Vec::from_iter(hashes);
    runs.sort_unstable();
    runs.dedup();
    runs
}
