//! Our bot behind the protocol. This file takes the messages, and `thought` searches between them.

mod thought;

use std::{
    fmt::Display,
    io::{self, BufRead, BufReader, Read, Write},
    sync::mpsc::{self, SyncSender, TryRecvError},
    thread,
};

use crate::{
    message::{self, BadMessage, FromBot, Info, LONGEST_LINE, ToBot},
    view::View,
};
use thought::Thought;

/// So many messages are read ahead; then a frontend that floods us has to wait.
const READ_AHEAD: usize = 16;

type Received = io::Result<Result<ToBot, BadMessage>>;

/// Plays until `quit` or the end of the input. Each fault of the frontend gets a line in `log`.
pub fn run_bot(
    input: impl Read + Send + 'static,
    output: impl Write,
    log: impl Write,
) -> io::Result<()> {
    let (sender, messages) = mpsc::sync_channel(READ_AHEAD);
    // It sleeps in `read` while this thread thinks.
    thread::Builder::new().spawn(move || read_messages(BufReader::new(input), &sender))?;
    let mut bot = Bot { output, log, view: None, thought: Thought::new() };
    bot.say(&FromBot::Info(Info {
        name: "Grid Arcade".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "The Grid Arcade authors",
        features: &[],
    }))?;
    loop {
        let received = match messages.try_recv() {
            Err(TryRecvError::Empty) if bot.thought.go_on() => continue,
            Err(_) => messages.recv().ok(),
            Ok(received) => Some(received),
        };
        match received.transpose()? {
            None | Some(Ok(ToBot::Quit)) => return Ok(()),
            Some(Ok(message)) => bot.take(message)?,
            Some(Err(fault @ BadMessage::Faulty { .. })) => bot.lose_track(fault),
            Some(Err(fault)) => bot.complain(fault),
        }
    }
}

fn read_messages(mut input: impl BufRead, sender: &SyncSender<Received>) {
    let mut next = || {
        let Some(line) = message::next_line(&mut input)? else { return Ok(None) };
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        Ok(Some(ToBot::read(&line)))
    };
    while next().transpose().is_some_and(|received| sender.send(received).is_ok()) {}
}

struct Bot<O, L> {
    output: O,
    log: L,
    /// `None` while it is stopped.
    view: Option<View>,
    thought: Thought,
}

impl<O: Write, L: Write> Bot<O, L> {
    fn take(&mut self, message: ToBot) -> io::Result<()> {
        match message {
            ToBot::Rules { .. } => return self.say(&FromBot::Ready),
            ToBot::Start(start) => self.begin(View::from_start(start)),
            ToBot::Play { played } => match self.view.take() {
                Some(view) => self.begin(view.after(played)),
                None => self.complain("`play` came with no game in progress"),
            },
            ToBot::NewPiece { piece } => {
                if let Some(view) = &mut self.view {
                    view.queue.push(piece);
                    self.thought.extend(view.position());
                }
            }
            ToBot::Suggest => {
                if self.view.is_none() {
                    self.complain("`suggest` came with no game in progress");
                }
                let suggestion = self.thought.conclude();
                return self.say(&suggestion);
            }
            ToBot::Stop => self.stop(),
            ToBot::Quit | ToBot::Unknown => {}
        }
        Ok(())
    }

    fn begin(&mut self, view: Result<View, impl Display>) {
        match view {
            Ok(view) => {
                self.thought.begin(view.position());
                self.view = Some(view);
            }
            Err(fault) => self.lose_track(fault),
        }
    }

    fn stop(&mut self) {
        self.view = None;
        self.thought.begin(None);
    }

    /// To suggest nothing is better than to suggest moves for a board that is no longer there.
    fn lose_track(&mut self, fault: impl Display) {
        self.complain(format_args!("{fault}; waiting for a new `start`"));
        self.stop();
    }

    fn complain(&mut self, fault: impl Display) {
        // A frontend need not keep the log open.
        let _ = writeln!(self.log, "warning: {fault}");
    }

    fn say(&mut self, message: &FromBot) -> io::Result<()> {
        self.output.write_all(message::line_of(message).as_bytes())?;
        self.output.flush()
    }
}
