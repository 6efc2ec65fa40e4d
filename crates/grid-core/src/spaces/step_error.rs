/// Why an action's number is refused. Nothing has changed then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// No action has this number.
    #[error("there is no action {number}; the numbers run from 0 to {}", count.saturating_sub(1))]
    #[non_exhaustive]
    OutOfRange {
        /// What was asked for.
        number: usize,
        /// How many actions there are.
        count: usize,
    },
    /// The mask does not mark it. It marks none once the game is over.
    #[error("action {number} is not legal now; choose one that the mask marks")]
    #[non_exhaustive]
    Illegal {
        /// What was asked for.
        number: usize,
    },
}

impl StepError {
    pub(super) fn new(number: usize, count: usize) -> Self {
        if number < count { Self::Illegal { number } } else { Self::OutOfRange { number, count } }
    }
}
