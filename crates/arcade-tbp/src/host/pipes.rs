//! A thread for each of a bot's three pipes, so that nothing it does or leaves undone blocks us.

use std::{
    io::{self, BufReader, Read, Write},
    process::Child,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender, SyncSender, TrySendError},
    },
    thread,
    time::Instant,
};

use grid_core::text;

use super::forfeit::Forfeit;
use crate::message::{self, FromBot, LONGEST_LINE, ToBot};

/// How much a bot may write for one move. A log has more room than messages need.
const MOST_OUTPUT: usize = LONGEST_LINE;
const MOST_LOG: usize = 16 << 20;
/// How much of the log's end is kept, to tell why a bot crashed.
const LAST_WORDS: usize = 200;
/// How many writes may wait behind a full pipe.
const MOST_UNREAD: usize = 16;

#[derive(Debug)]
pub(super) enum Heard {
    Message(FromBot),
    Fault(Forfeit),
    /// Its output has ended, or an [`Interrupter`] says to listen no more.
    End,
}

#[derive(Debug)]
pub(super) struct Pipes {
    input: SyncSender<String>,
    heard: Receiver<Heard>,
    sender: Sender<Heard>,
    written: Arc<Written>,
}

/// Ends the wait for a bot, from another thread, when it is dropped.
#[derive(Debug)]
pub(super) struct Interrupter(Sender<Heard>);

#[derive(Debug, Default)]
struct Written(Mutex<Counts>);

#[derive(Debug, Default)]
struct Counts {
    output: usize,
    log: usize,
    end_of_log: Vec<u8>,
}

impl Pipes {
    pub fn open(child: &mut Child) -> io::Result<Self> {
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), stderr) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (input, to_write) = mpsc::sync_channel::<String>(MOST_UNREAD);
        let (sender, heard) = mpsc::channel();
        let written = Arc::<Written>::default();

        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|it| stdin.write_all(it.as_bytes())))?;
        let (to, counts) = (sender.clone(), written.clone());
        thread::Builder::new().spawn(move || {
            to.send(read_output(stdout, &counts, &to).map_or_else(Heard::Fault, |()| Heard::End))
        })?;
        let (to, counts) = (sender.clone(), written.clone());
        thread::Builder::new().spawn(move || {
            // The pipe stays open until the fault is told, or the bot might die of that first.
            let mut stderr = stderr;
            read_log(&mut stderr, &counts).or_else(|fault| to.send(Heard::Fault(fault)))
        })?;
        Ok(Self { input, heard, sender, written })
    }

    /// The messages arrive together. If the bot has gone, that is heard and not told here.
    pub fn send(&self, messages: &[ToBot]) -> Result<(), Forfeit> {
        match self.input.try_send(messages.iter().map(message::line_of).collect()) {
            Err(TrySendError::Full(_)) => Err(Forfeit::Deaf),
            _ => Ok(()),
        }
    }

    pub fn listen_until(&self, deadline: Instant) -> Option<Heard> {
        self.heard.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
    }

    /// Gives the bot a new allowance of output.
    pub fn begin_move(&self) {
        let mut counts = self.written.lock();
        (counts.output, counts.log) = (0, 0);
    }

    /// The end of its standard error, on one line.
    pub fn last_words(&self) -> String {
        let log = String::from_utf8_lossy(&self.written.lock().end_of_log).into_owned();
        text::printable(&log.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn interrupter(&self) -> Interrupter {
        Interrupter(self.sender.clone())
    }
}

impl Drop for Interrupter {
    fn drop(&mut self) {
        let _ = self.0.send(Heard::End);
    }
}

impl Written {
    fn lock(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn read_output(stdout: impl Read, written: &Written, to: &Sender<Heard>) -> Result<(), Forfeit> {
    let mut stdout = BufReader::new(stdout);
    while let Ok(Some(line)) = message::next_line(&mut stdout) {
        written.lock().output += line.len();
        if written.lock().output > MOST_OUTPUT {
            return Err(Forfeit::Flooded { stream: "output", limit: MOST_OUTPUT });
        }
        let message = FromBot::read(&line)?;
        if message != FromBot::Unknown && to.send(Heard::Message(message)).is_err() {
            break;
        }
    }
    Ok(())
}

fn read_log(stderr: &mut impl Read, written: &Written) -> Result<(), Forfeit> {
    let mut buffer = [0; 1 << 14];
    while let Ok(length @ 1..) = stderr.read(&mut buffer) {
        let Counts { log, end_of_log, .. } = &mut *written.lock();
        end_of_log.extend(&buffer[..length]);
        end_of_log.drain(..end_of_log.len().saturating_sub(LAST_WORDS));
        *log += length;
        if *log > MOST_LOG {
            return Err(Forfeit::Flooded { stream: "error", limit: MOST_LOG });
        }
    }
    Ok(())
}
