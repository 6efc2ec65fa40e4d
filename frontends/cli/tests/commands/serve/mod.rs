//! `serve`, on loopback.

mod answers;
mod running;
mod starting;
