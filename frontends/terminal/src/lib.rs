//! Internal to Grid Arcade: the arcade in a terminal.
//!
//! [`arcade::App`] holds every rule, menu and file. This crate turns the terminal's events into its
//! inputs, and paints what it shows.

mod board;
mod console;
mod frontend;
mod inbox;
mod input;
mod legend;
mod page;
mod paint;
mod screen;
mod stage;

use std::io;

use arcade::{App, page::Surface};

use crate::{console::Console, frontend::Frontend, inbox::Inbox};

/// Why the arcade could not run in this terminal.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "standard input and output must be a terminal; run this in one, with no pipe or \
         redirection (over SSH, use `ssh -t`)"
    )]
    NotATerminal,
    #[error("this terminal cannot move its cursor (TERM is `dumb`); use another, or set TERM")]
    DumbTerminal,
    #[error("cannot use the terminal: {0}")]
    Io(#[from] io::Error),
}

/// Runs the arcade until the player quits, a signal asks it to end, or the terminal goes away.
/// The terminal is left as it was found. The caller closes the app, which suspends the game.
///
/// # Errors
///
/// If there is no usable terminal, or it fails.
pub fn run(app: &mut App) -> Result<(), Error> {
    // Signals are caught first, so that none can strike while the terminal is half set up.
    let ending = inbox::catch_signals()?;
    let console = Console::open()?;
    app.show_on(Surface::Terminal);
    match Frontend::new(app, console).run(&Inbox::open(ending)?) {
        Err(_) if !console::is_attached() => Ok(()),
        result => Ok(result?),
    }
}
