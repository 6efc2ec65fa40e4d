//! When to open a socket, and when to give up on one.

use std::{mem, time::Duration};

use super::outcome::{ClientState, Ending, SocketCommand};
use crate::limits;

/// How long the first answer may take, and any later one. The room pings every two seconds.
const FIRST_ANSWER: Duration = Duration::from_secs(10);
const SILENCE: Duration = Duration::from_secs(5);
/// The wait before another try is half of the time since the loss, within these.
const SHORTEST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Connection {
    url: String,
    state: ClientState,
    commands: Vec<SocketCommand>,
    /// When the socket was asked for, or last gave a message.
    heard_at: Duration,
    lost_at: Duration,
    /// There is no socket until then.
    retry_at: Option<Duration>,
}

impl Connection {
    pub fn open(now: Duration, url: String) -> Self {
        Self {
            commands: vec![SocketCommand::Open(url.clone())],
            url,
            state: ClientState::Connecting,
            heard_at: now,
            lost_at: now,
            retry_at: None,
        }
    }

    pub fn state(&self) -> &ClientState {
        &self.state
    }

    pub fn has_socket(&self) -> bool {
        self.retry_at.is_none() && !matches!(self.state, ClientState::Ended(_))
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        mem::take(&mut self.commands)
    }

    pub fn send(&mut self, message: String) {
        self.commands.push(SocketCommand::Send(message));
    }

    pub fn hear(&mut self, now: Duration) {
        self.heard_at = now;
    }

    pub fn welcome(&mut self) {
        self.state = ClientState::Joined;
    }

    pub fn is_silent(&self, now: Duration) -> bool {
        let limit = if self.state == ClientState::Connecting { FIRST_ANSWER } else { SILENCE };
        self.has_socket() && now > self.heard_at + limit
    }

    /// Plans the next try, unless there is no hope.
    pub fn lose(&mut self, now: Duration) -> Result<(), Ending> {
        match self.state {
            ClientState::Connecting => return Err(Ending::Unreachable),
            ClientState::Joined => self.lost_at = now,
            _ if self.heard_at > self.lost_at + limits::COMEBACK => {
                return Err(Ending::ConnectionLost);
            }
            _ => {}
        }
        let wait = (now.saturating_sub(self.lost_at) / 2).clamp(SHORTEST_WAIT, LONGEST_WAIT);
        self.state = ClientState::Reconnecting;
        self.retry_at = Some(now + wait);
        Ok(())
    }

    pub fn retry_if_due(&mut self, now: Duration) {
        if self.retry_at.take_if(|due| *due <= now).is_some() {
            self.heard_at = now;
            self.commands.push(SocketCommand::Open(self.url.clone()));
        }
    }

    pub fn end(&mut self, ending: Ending) {
        self.state = ClientState::Ended(ending);
        self.retry_at = None;
        self.commands.push(SocketCommand::Close);
    }
}
