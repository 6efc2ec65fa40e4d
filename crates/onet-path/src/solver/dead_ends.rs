use alloc::{vec, vec::Vec};

const FIRST_SLOTS: usize = 1 << 8;
/// 32 MB.
const MOST_SLOTS: usize = 1 << 22;

/// The keys of positions that cannot be cleared. A new key may push out an old one, which only
/// costs searching that position again.
#[derive(Clone)]
pub(super) struct DeadEnds {
    slots: Vec<u64>,
    inserted: usize,
}

impl DeadEnds {
    pub(super) fn new() -> Self {
        Self { slots: vec![0; FIRST_SLOTS], inserted: 0 }
    }

    pub(super) fn contains(&self, key: u64) -> bool {
        self.slots[self.slot(key)] == key
    }

    pub(super) fn insert(&mut self, key: u64) {
        if self.slots.len() < MOST_SLOTS {
            self.inserted += 1;
            if self.inserted > self.slots.len() / 4 {
                // With one more bit of address, each key belongs in its slot of one of the halves.
                self.slots.extend_from_within(..);
            }
        }
        let slot = self.slot(key);
        self.slots[slot] = key;
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_outlive_growth_and_the_table_stays_a_quarter_full() {
        let mut dead_ends = DeadEnds::new();
        (1..=1_024).for_each(|key| dead_ends.insert(key));
        assert!((1..=1_024).all(|key| dead_ends.contains(key)));
        assert!(!dead_ends.contains(1_025));
        assert_eq!(dead_ends.slots.len(), 4_096);
    }

    #[test]
    fn the_table_stops_growing() {
        let mut dead_ends = DeadEnds::new();
        (0..2 * MOST_SLOTS as u64).for_each(|key| dead_ends.insert(key));
        assert_eq!(size_of_val(&dead_ends.slots[..]), 32 << 20);
    }
}
