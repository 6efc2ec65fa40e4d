//! The connection to a room, as a mailbox between the app and its frontend.

use std::collections::VecDeque;

/// What a frontend does with its WebSocket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketRequest {
    /// Connect to this `ws://` or `wss://` URL, in place of any earlier connection.
    Open(String),
    Send(String),
    /// Close once all is sent, and report nothing more.
    Close,
    /// Hold this text over a reload of the page, for [`Socket::restore`].
    Keep(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Message(String),
    /// It has ended, or never opened. The cause is in the system's words; a browser gives none.
    Closed(String),
}

/// One connection at a time.
#[derive(Debug, Default)]
pub struct Socket {
    requests: VecDeque<SocketRequest>,
    events: VecDeque<SocketEvent>,
    is_in_use: bool,
    is_open: bool,
    kept: Option<String>,
}

/// The app's end.
impl Socket {
    /// Nothing more is heard of an earlier connection.
    pub fn open(&mut self, url: String) {
        self.start_afresh(SocketRequest::Open(url));
        self.is_in_use = true;
    }

    /// A message is dropped while the connection is not open.
    pub fn send(&mut self, message: String) {
        if self.is_open {
            self.requests.push_back(SocketRequest::Send(message));
        }
    }

    pub fn close(&mut self) {
        self.start_afresh(SocketRequest::Close);
        self.is_in_use = false;
    }

    pub fn take_event(&mut self) -> Option<SocketEvent> {
        self.events.pop_front()
    }

    /// Has the page hold a text over a reload of its tab. An empty one forgets it.
    pub fn keep(&mut self, ticket: String) {
        self.requests.push_back(SocketRequest::Keep(ticket));
    }

    /// What was kept before the page was reloaded.
    pub fn take_kept(&mut self) -> Option<String> {
        self.kept.take()
    }

    fn start_afresh(&mut self, request: SocketRequest) {
        self.requests.push_back(request);
        self.events.clear();
        self.is_open = false;
    }
}

/// The frontend's end.
impl Socket {
    pub fn take_request(&mut self) -> Option<SocketRequest> {
        self.requests.pop_front()
    }

    pub fn report(&mut self, event: SocketEvent) {
        let replaces = |it: &_| matches!(it, SocketRequest::Open(_) | SocketRequest::Close);
        if self.is_in_use && !self.requests.iter().any(replaces) {
            self.is_open = !matches!(event, SocketEvent::Closed(_));
            self.events.push_back(event);
        }
    }

    pub fn restore(&mut self, ticket: Option<String>) {
        self.kept = ticket.filter(|ticket| !ticket.is_empty());
    }

    /// Whether the app needs updates at the rate of frames, even while it is not seen. That
    /// goes on after a connection is lost, since the app may try again.
    pub fn is_in_use(&self) -> bool {
        self.is_in_use
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    fn requests(socket: &mut Socket) -> Vec<SocketRequest> {
        iter::from_fn(|| socket.take_request()).collect()
    }

    #[test]
    fn messages_go_out_only_while_it_is_open() {
        let mut socket = Socket::default();
        socket.open("ws://a".into());
        socket.send("1".into());
        assert_eq!(requests(&mut socket), [SocketRequest::Open("ws://a".into())]);
        socket.report(SocketEvent::Opened);
        socket.send("2".into());
        socket.report(SocketEvent::Closed("reset".into()));
        socket.send("3".into());
        assert_eq!(requests(&mut socket), [SocketRequest::Send("2".into())]);
        assert!(socket.is_in_use());
    }

    #[test]
    fn nothing_is_heard_of_a_connection_that_was_given_up() {
        let mut socket = Socket::default();
        socket.open("ws://a".into());
        requests(&mut socket);
        socket.report(SocketEvent::Opened);
        socket.open("ws://b".into());
        socket.report(SocketEvent::Message("1".into()));
        assert_eq!(socket.take_event(), None);

        socket.close();
        requests(&mut socket);
        socket.report(SocketEvent::Opened);
        assert_eq!((socket.take_event(), socket.is_in_use()), (None, false));
    }
}
