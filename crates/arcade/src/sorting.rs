//! The standard sort is compiled anew, at several kilobytes, for each type that it is used with, and
//! the web page has to download them all. These share one copy of it.

use std::cmp::Ordering;

/// As [`slice::sort_by_key`].
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// As [`slice::sort_by`], and as stable. It sorts the items' places, and then moves the items.
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps_that_sort(items.len(), &|a, b| compare(&items[a], &items[b]));
    for (place, other) in swaps.into_iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the place to swap it with.
fn swaps_that_sort(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item from an earlier place has been swapped away by now.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_what_the_standard_stable_sort_does() {
        let short =
            (0..5_u32.pow(5)).map(|number| [1, 5, 25, 125, 625].map(|unit| number / unit % 5));
        let long = Vec::from_iter((0..1000).map(|index| index * 7919 % 101));
        for list in short.map(Vec::from).chain([Vec::new(), long]) {
            let mut ours = Vec::from_iter(list.into_iter().zip(0..));
            let mut theirs = ours.clone();
            sort_by_key(&mut ours, |&(key, _)| key);
            theirs.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, theirs);
        }
    }
}
