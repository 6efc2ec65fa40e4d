//! The terminal frontend, played on a real pseudo-terminal.
#![cfg(unix)]

mod games;
mod manners;
mod tty;
