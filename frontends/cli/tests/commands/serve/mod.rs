//! `serve`, on loopback.

mod answers;
pub mod running;
mod starting;
