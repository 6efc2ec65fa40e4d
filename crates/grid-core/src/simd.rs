//! Vector instructions, chosen when the program runs. For the rule crates; not part of the API.
//!
//! With the feature `simd`, on x86-64, [`vectorized!`](crate::vectorized) compiles a piece of work
//! once for each [`Path`] and takes the best that the processor has. Otherwise only the portable
//! path exists.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
pub use fearless_simd::{self, Simd};

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Path {
    /// Only those that the build may assume.
    Portable,
    /// Vectors of 256 bits, and the instructions that count and find bits.
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    Avx2(fearless_simd::Avx2),
    /// Also vectors of 512 bits.
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    Avx512(fearless_simd::Avx512),
}

impl Path {
    /// The path to take: the best, unless a test is trying another.
    #[inline]
    pub fn chosen() -> Self {
        #[cfg(feature = "conformance")]
        if let Some(path) = ON_TRIAL.get() {
            return path;
        }
        Self::best()
    }

    #[inline]
    fn best() -> Self {
        #[cfg(all(feature = "simd", target_arch = "x86_64"))]
        match fearless_simd::Level::new() {
            fearless_simd::Level::Avx512(simd) => return Self::Avx512(simd),
            fearless_simd::Level::Avx2(simd) => return Self::Avx2(simd),
            _ => {}
        }
        Self::Portable
    }

    /// The next best, which a processor with this path has too.
    #[cfg(feature = "conformance")]
    fn next_best(&self) -> Option<Self> {
        match self {
            Self::Portable => None,
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            Self::Avx2(_) => Some(Self::Portable),
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            Self::Avx512(simd) => simd.level().as_avx2().map(Self::Avx2),
        }
    }
}

#[cfg(feature = "conformance")]
std::thread_local! {
    static ON_TRIAL: core::cell::Cell<Option<Path>> = const { core::cell::Cell::new(None) };
}

/// Runs a check once on each path that this processor can take, the portable one last.
#[cfg(feature = "conformance")]
pub fn on_each_path(mut check: impl FnMut(Path)) {
    for path in core::iter::successors(Some(Path::best()), Path::next_best) {
        ON_TRIAL.set(Some(path));
        check(path);
    }
    ON_TRIAL.set(None);
}

/// Evaluates an expression with the best instructions that the processor has.
///
/// `vectorized!(work)` compiles the same plain code for each path.
/// `vectorized!(simd => vector_work, else portable_work)` gives the first a `Simd` token.
///
/// Only code that is inlined into the expression gets the instructions, so mark what it calls
/// `#[inline(always)]`. The feature `simd` that counts is that of the calling crate.
#[doc(hidden)]
#[macro_export]
macro_rules! vectorized {
    ($simd:ident => $vector:expr, else $portable:expr) => {
        match $crate::simd::Path::chosen() {
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            $crate::simd::Path::Avx512($simd) => $crate::simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $vector,
            ),
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            $crate::simd::Path::Avx2($simd) => $crate::simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $vector,
            ),
            _ => $portable,
        }
    };
    ($work:expr) => {
        $crate::vectorized!(simd => $work, else $work)
    };
}

#[cfg(all(test, feature = "simd", target_arch = "x86_64"))]
mod tests {
    use alloc::vec::Vec;
    use core::any::type_name_of_val;

    use super::*;

    fn path_taken() -> &'static str {
        let name = vectorized!(simd => type_name_of_val(&simd), else "Portable");
        name.rsplit("::").next().unwrap()
    }

    #[test]
    fn a_check_runs_on_each_path_and_then_the_best_is_back() {
        let mut taken = Vec::new();
        on_each_path(|_| taken.push(path_taken()));
        assert!(["Avx512", "Avx2", "Portable"].ends_with(&taken));
        assert!(taken.contains(&"Portable"));
        assert_eq!(path_taken(), taken[0]);
    }
}
