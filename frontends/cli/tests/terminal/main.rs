//! The terminal frontend, played on a real pseudo-terminal.
#![cfg(unix)]

mod games;
mod job_control;
mod keys;
mod linux_console;
mod manners;
mod menus;
mod rooms;
mod tty;
