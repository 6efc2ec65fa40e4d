//! Holds the terminal, and writes frames to it.

use std::{
    env,
    io::{self, Write},
};

use crossterm::clipboard::CopyToClipboard;
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::Buffer,
    crossterm::{execute, queue, terminal},
    layout::Size,
};

use super::modes;
use crate::error::Error;

/// Bounds the memory of a frame, whatever size the terminal claims.
const LARGEST: Size = Size::new(1000, 500);

pub struct Console {
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
}

impl Console {
    pub fn open() -> Result<Self, Error> {
        if !modes::is_attached() {
            return Err(Error::NotATerminal);
        }
        if env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return Err(Error::DumbTerminal);
        }
        modes::restore_before_panic_messages();
        let console = Self { shown: None };
        modes::take_over()?;
        Ok(console)
    }

    /// Leaves the terminal as a shell needs it, until [`Self::take_back`].
    pub fn hand_over(&mut self) {
        modes::restore();
    }

    /// Sets every mode afresh, whatever happened to the terminal since it was handed over.
    pub fn take_back(&mut self) -> io::Result<()> {
        self.forget();
        modes::take_over()
    }

    pub fn size(&self) -> io::Result<Size> {
        let (columns, rows) = terminal::size()?;
        Ok(Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height)))
    }

    /// Asks the terminal to fill the clipboard. It does not say whether it did.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Makes the next frame be written whole.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Writes the cells that differ from the last frame, in one piece.
    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if self.shown.as_ref() == Some(&frame) {
            return Ok(());
        }
        let mut bytes = Vec::new();
        queue!(bytes, terminal::BeginSynchronizedUpdate)?;
        let shown = match self.shown.take() {
            Some(shown) if shown.area == frame.area => shown,
            _ => {
                queue!(bytes, terminal::Clear(terminal::ClearType::All))?;
                Buffer::empty(frame.area)
            }
        };
        CrosstermBackend::new(&mut bytes).draw(shown.diff(&frame).into_iter())?;
        queue!(bytes, terminal::EndSynchronizedUpdate)?;
        self.shown = Some(frame);

        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        modes::restore();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again on a pseudo-terminal, and that copy panics.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const IN_COPY: &str = "ARCADE_TERMINAL_TEST_PANIC";
        if env::var_os(IN_COPY).is_some() {
            let _console = Console::open().unwrap();
            panic!("planted fault");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_restores_the_terminal"]);
        command.env(IN_COPY, "1");
        command.env("TERM", "xterm");
        let mut copy = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        assert!(!copy.wait().unwrap().success());
        let steps = ["\x1b[?1049h", "\x1b[?1049l", "\x1b[?25h", "planted fault"];
        assert!(steps.map(|step| output.find(step).expect(step)).is_sorted(), "{output:?}");
        assert_eq!(pty.master.get_termios().unwrap().local_flags, modes.local_flags);
    }
}
