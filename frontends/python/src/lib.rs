//! The native half of the `grid_arcade` package. The libraries number the actions and write the
//! observations; this crate adds what Gymnasium expects round them.
//!
//! `setup` makes a config of what the user asked for, `solo` plays one game or a batch, `matches`
//! plays versus and the arena, and `draw` renders them. `grid_arcade/_native.pyi` has the types.

mod draw;
mod episodes;
mod error;
mod matches;
mod setup;
mod solo;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        matches::{Table, match_config},
        solo::{Batch, Single, solo_config},
    };
}
