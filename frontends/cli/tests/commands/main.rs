//! The commands that need no screen, run as a script would run them.

mod boards;
mod daily;
mod hostile;
mod levels;
mod matches;
mod profile;
mod program;
#[cfg(unix)]
mod protocol;
mod rooms;
mod serve;
mod share;
mod sim;
mod tools;
mod usage;
mod verify;
