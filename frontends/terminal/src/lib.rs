//! Internal to Grid Arcade: the arcade in a terminal.
//!
//! [`arcade::App`] holds every rule, menu and file. This crate turns the terminal's events into its
//! inputs, and paints what it shows. Each module uses only those below it:
//!
//! | Module | What it does |
//! |---|---|
//! | `event_loop` | Waits, lets time pass, hands on the input, draws; suspends and resumes |
//! | `frame` | Puts one frame together |
//! | `menu`, `play`, `matches` | Draw a page, a game with its figures, and a match |
//! | `games` | Draws each game's board |
//! | `board`, `legend` | Draw what all games share: frames, tiles, the list of keys |
//! | `paint` | Draws on character cells, in the colours that the terminal has |
//! | `input` | Turns events into the arcade's inputs |
//! | `events` | Reads events from the terminal |
//! | `console` | Sets the terminal's modes, writes to it, and catches signals |

mod board;
mod console;
mod error;
mod event_loop;
mod events;
mod frame;
mod games;
mod input;
mod legend;
mod matches;
mod menu;
mod paint;
mod play;

pub use error::Error;
pub use event_loop::run;
