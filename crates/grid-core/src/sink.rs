use alloc::{collections::VecDeque, vec::Vec};

/// Where a game puts its events or its legal steps: a `Vec` that you reuse, or `()` to discard them.
///
/// A sink is only ever added to; clearing it is up to you.
///
/// ```
/// # use grid_core::Sink;
/// fn count_down(mut out: impl Sink<u8>) {
///     [3, 2, 1].into_iter().for_each(|number| out.push(number));
/// }
/// let mut heard = vec![4];
/// count_down(&mut heard);
/// assert_eq!(heard, [4, 3, 2, 1]);
/// ```
pub trait Sink<T> {
    /// Whether items are thrown away, so that a game may skip the work of describing them.
    const DISCARDS: bool = false;

    /// Takes one item.
    fn push(&mut self, item: T);
}

impl<T> Sink<T> for Vec<T> {
    #[inline]
    fn push(&mut self, item: T) {
        Vec::push(self, item);
    }
}

impl<T> Sink<T> for VecDeque<T> {
    #[inline]
    fn push(&mut self, item: T) {
        self.push_back(item);
    }
}

impl<T, S: Sink<T> + ?Sized> Sink<T> for &mut S {
    const DISCARDS: bool = S::DISCARDS;

    #[inline]
    fn push(&mut self, item: T) {
        (**self).push(item);
    }
}

impl<T> Sink<T> for () {
    const DISCARDS: bool = true;

    #[inline]
    fn push(&mut self, _: T) {}
}

/// A sink that converts each item and hands it to another, as a match does with a board's events.
///
/// ```
/// # use grid_core::{MapSink, Sink};
/// let mut heard = Vec::new();
/// MapSink::new(&mut heard, |points| ("left", points)).push(10);
/// assert_eq!(heard, [("left", 10)]);
/// ```
#[derive(Debug)]
pub struct MapSink<S, F> {
    sink: S,
    convert: F,
}

impl<S, F> MapSink<S, F> {
    /// A sink that gives `sink` what `convert` makes of each item.
    pub fn new<A, B>(sink: S, convert: F) -> Self
    where
        F: FnMut(A) -> B,
    {
        Self { sink, convert }
    }
}

impl<A, B, S: Sink<B>, F: FnMut(A) -> B> Sink<A> for MapSink<S, F> {
    const DISCARDS: bool = S::DISCARDS;

    #[inline]
    fn push(&mut self, item: A) {
        self.sink.push((self.convert)(item));
    }
}
