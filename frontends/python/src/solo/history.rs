//! The actions of an episode, from which a pickle plays it again.

/// Packed into words, so that most steps touch no heap memory and a long episode is quick to copy.
#[derive(Clone)]
pub struct History {
    full_words: Vec<u64>,
    last_word: u64,
    len: usize,
    /// A power of two, so that no action straddles two words.
    bits: usize,
}

const WORD_BITS: usize = u64::BITS as usize;

impl History {
    pub fn new(action_count: usize) -> Self {
        let bits = action_count.next_power_of_two().ilog2().next_power_of_two() as usize;
        Self { full_words: Vec::new(), last_word: 0, len: 0, bits }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.full_words.clear();
        (self.last_word, self.len) = (0, 0);
    }

    /// `action` must be below the count.
    pub fn push(&mut self, action: u32) {
        self.last_word |= u64::from(action) << (self.len * self.bits % WORD_BITS);
        self.len += 1;
        if (self.len * self.bits).is_multiple_of(WORD_BITS) {
            self.full_words.push(std::mem::take(&mut self.last_word));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        (0..self.len * self.bits).step_by(self.bits).map(|bit| {
            let word = self.full_words.get(bit / WORD_BITS).unwrap_or(&self.last_word);
            (word >> (bit % WORD_BITS) & ((1 << self.bits) - 1)) as u32
        })
    }
}
