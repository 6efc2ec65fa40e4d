//! Filling a caller's slices.

use crate::{Sink, Ticks};

/// Hands out the bytes of an observation from the front. Each is 0 until it is written.
#[derive(Debug)]
pub struct Writer<'a>(&'a mut [u8]);

impl<'a> Writer<'a> {
    /// A writer that clears `bytes`, and starts at the first of them.
    #[inline]
    pub fn new(bytes: &'a mut [u8]) -> Self {
        bytes.fill(0);
        Self(bytes)
    }

    /// The next `len` bytes.
    ///
    /// # Panics
    /// If fewer are left. So does every other method.
    #[inline]
    pub fn take(&mut self, len: usize) -> &'a mut [u8] {
        self.0.split_off_mut(..len).expect("a space writes no more than its layout holds")
    }

    /// Writes a byte for each flag.
    #[inline]
    pub fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.take(N).copy_from_slice(&flags.map(u8::from));
    }

    /// Writes `count` flags, of which the one at `index` is set, if there is one.
    #[inline]
    pub fn one_of(&mut self, count: usize, index: Option<usize>) {
        let flags = self.take(count);
        if let Some(flag) = index.and_then(|index| flags.get_mut(index)) {
            *flag = 1;
        }
    }

    /// Writes an amount, or `high` if it is more.
    #[inline]
    pub fn amount(&mut self, amount: impl Into<u64>, high: u8) {
        self.take(1)[0] = amount.into().min(high.into()) as u8;
    }

    /// Writes `part` in 255ths of `whole`, rounded up so that only nothing is 0.
    #[inline]
    pub fn share(&mut self, part: u32, whole: u32) {
        let scaled = u64::from(part) * u64::from(u8::MAX);
        self.amount(scaled.div_ceil(whole.max(1).into()), u8::MAX);
    }

    /// Writes the [`share`](Self::share) of a time limit that is left, or 255 if there is none.
    #[inline]
    pub fn time_left(&mut self, left: Option<Ticks>, limit: Option<Ticks>) {
        match left.zip(limit) {
            Some((left, limit)) => self.share(left.0, limit.0),
            None => self.amount(u8::MAX, u8::MAX),
        }
    }

    /// A writer for an observation that must have `len` bytes.
    #[inline]
    pub(super) fn of_len(len: usize, bytes: &'a mut [u8]) -> Self {
        assert_eq!(bytes.len(), len, "an observation is as long as its layout");
        Self::new(bytes)
    }
}

/// A mask that marks the numbers that it is given.
pub(super) struct Mask<'a>(&'a mut [bool]);

impl<'a> Mask<'a> {
    #[inline]
    pub(super) fn of_len(count: usize, flags: &'a mut [bool]) -> Self {
        assert_eq!(flags.len(), count, "a mask is as long as the count of actions");
        flags.fill(false);
        Self(flags)
    }
}

impl Sink<usize> for Mask<'_> {
    #[inline]
    fn push(&mut self, number: usize) {
        self.0[number] = true;
    }
}
