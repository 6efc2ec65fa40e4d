//! Numbered actions and observations, for learners.

mod keys;
pub(crate) mod numbering;
pub(crate) mod observation;
mod placements;

pub use keys::KeySpace;
pub use placements::PlacementSpace;
