//! Reads bytes from the terminal, never for longer than a given time.

use std::{
    io::{self, Write},
    iter,
    os::fd::AsRawFd,
    time::{Duration, Instant},
};

use filedescriptor::{
    Error::{Io, Poll},
    POLLIN, poll, pollfd,
};
use rustix::termios::{self, LocalModes};

use super::waker::Waker;

/// How long the terminal may take to answer, over a slow network.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(1);

/// Returns `None` if nothing came in time. The waker interrupts it as a signal does.
pub fn read_within(
    timeout: Duration,
    waker: Option<&Waker>,
    bytes: &mut [u8],
) -> io::Result<Option<usize>> {
    let stdin = io::stdin();
    let sources = iter::once(stdin.as_raw_fd()).chain(waker.map(Waker::descriptor));
    let mut watched: Vec<_> = sources.map(|fd| pollfd { fd, events: POLLIN, revents: 0 }).collect();
    // `poll` rounds down to milliseconds, and the caller would spin through the last one.
    match poll(&mut watched, Some(timeout + Duration::from_micros(999))) {
        Ok(0) => Ok(None),
        Ok(_) if watched[0].revents == 0 => {
            waker.inspect(|waker| waker.reset());
            Err(io::ErrorKind::Interrupted.into())
        }
        Ok(_) => Ok(Some(rustix::io::read(stdin, bytes)?)),
        Err(Poll(error) | Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}

/// Discards key releases and mouse reports that are still on their way, which the shell would take
/// for typing. It asks what kind of terminal this is, and reads up to the answer.
pub fn discard_reports() -> io::Result<()> {
    // A shell has reset the modes, so the answer would be echoed and could not be read.
    if termios::tcgetattr(io::stdin())?.local_modes.contains(LocalModes::ICANON) {
        return Ok(());
    }
    io::stdout().write_all(b"\x1b[c")?;
    io::stdout().flush()?;
    let deadline = Instant::now() + ANSWER_TIMEOUT;
    let (mut sequence, mut byte) = (Vec::new(), [0]);
    while !matches!(sequence[..], [b'[', b'?', .., b'c'])
        && let Some(time_left) = deadline.checked_duration_since(Instant::now())
    {
        match read_within(time_left, None, &mut byte) {
            Ok(Some(1..)) if byte == [0x1b] => sequence.clear(),
            Ok(Some(1..)) => sequence.extend(byte),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            end => return end.map(drop),
        }
    }
    Ok(())
}
