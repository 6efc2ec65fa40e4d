//! The garden round the board, seen from above.
//!
//! `scenes` lays out each view on a `plot`, with the sprites of `props`.

mod plot;
mod props;
mod scenes;

pub use scenes::backdrop;
