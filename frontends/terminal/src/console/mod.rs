//! The terminal as a device, and the process that runs in it.
//!
//! - `output` holds the terminal and writes frames to it, and `stdin` reads its bytes
//!   until the `waker` ends the wait.
//! - `modes` switches raw mode, the alternate screen and the reports of input on and off.
//! - `signals` notes the signals that come.
//! - `job_control` stops the process, and knows whether it is in the foreground.

pub mod job_control;
mod modes;
mod output;
mod signals;
#[cfg(unix)]
mod stdin;
#[cfg(unix)]
mod waker;

pub use modes::is_attached;
pub use output::Console;
pub use signals::Signals;
#[cfg(unix)]
pub use {stdin::read_within, waker::Waker};
