//! Games as a learner takes them: numbered actions, a mask of the legal ones, and an observation
//! of a fixed shape.
//!
//! Each game crate has a [`Space`], whose docs list its actions and the parts of its observation.
//! An [`Env`] plays episodes in one. For matches there are [`SeatSpace`] and [`MatchEnv`].
//!
//! Numbers and observations are not rules, and no replay holds them.

mod env;
mod episode;
mod layout;
mod match_env;
mod space;
mod step_error;
mod writer;

pub use env::Env;
pub use episode::Episode;
pub use layout::{Layout, Part};
pub use match_env::MatchEnv;
pub use space::{SeatSpace, Space};
pub use step_error::StepError;
pub use writer::Writer;
