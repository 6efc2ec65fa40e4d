//! The choice of planes: the quickest that the processor has and the stack fits in.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
use {
    super::plane::vector::{High, Low},
    grid_core::simd::Simd,
};

use super::{
    plane::{
        Plane,
        words::{Full, Medium, Small, Tall},
    },
    well::Well,
};
use crate::{Placement, stack::Stack};

/// Work that can be done in planes of any kind.
pub(super) trait Task: Sized {
    type Output;

    fn run<P: Plane>(self, well: &Well<P>) -> Self::Output;

    /// Runs in planes that suit the search of a piece from `start`.
    #[inline(always)]
    fn run_on(self, stack: &Stack, start: Placement) -> Self::Output {
        grid_core::vectorized!(
            simd => in_vectors(simd, self, stack, start),
            else in_words(self, stack, start)
        )
    }
}

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
#[inline(always)]
fn in_vectors<S: Simd, T: Task>(simd: S, task: T, stack: &Stack, start: Placement) -> T::Output {
    let height = stack.height();
    if height <= Well::<Low<S>>::height_limit(start) {
        task.run(&Well::<Low<S>>::new(simd, stack, height))
    } else if height <= Well::<High<S>>::height_limit(start) {
        task.run(&Well::<High<S>>::new(simd, stack, height))
    } else {
        in_words(task, stack, start)
    }
}

#[inline(never)]
fn in_words<T: Task>(task: T, stack: &Stack, start: Placement) -> T::Output {
    let height = stack.height();
    let is_narrow = usize::from(stack.width()) <= Small::COLUMNS;
    if is_narrow && height <= Well::<Small>::height_limit(start) {
        task.run(&Well::<Small>::new((), stack, height))
    } else if height <= Well::<Medium>::height_limit(start) {
        task.run(&Well::<Medium>::new((), stack, height))
    } else if is_narrow && height <= Well::<Tall>::height_limit(start) {
        task.run(&Well::<Tall>::new((), stack, height))
    } else {
        task.run(&Well::<Full>::new((), stack, height))
    }
}
