use std::{
    fmt, iter,
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use arcade::socket::{Socket, SocketEvent, SocketRequest};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::connection;

/// With so many events waiting, no more is read from the server.
const MOST_WAITING: usize = 64;

/// Carries out [`SocketRequest`]s. There is no thread, and no use of the network, before an `Open`.
pub struct DesktopSocket {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Dropping them closes the connection.
    channels: Option<Channels>,
    thread: Option<JoinHandle<()>>,
}

struct Channels {
    outgoing: UnboundedSender<String>,
    events: Receiver<SocketEvent>,
}

impl DesktopSocket {
    /// `wake` is called from another thread whenever there is a new event to take.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), channels: None, thread: None }
    }

    /// Carries out the app's requests, and gives it the events. Returns whether there were any.
    pub fn follow(&mut self, socket: &mut Socket) -> bool {
        self.send_requests(socket);
        let events = iter::from_fn(|| self.take_event()).take(MOST_WAITING);
        events.map(|event| socket.report(event)).count() > 0
    }

    pub fn send_requests(&mut self, socket: &mut Socket) {
        while let Some(request) = socket.take_request() {
            self.carry_out(request);
        }
    }

    pub fn carry_out(&mut self, request: SocketRequest) {
        match (request, &self.channels) {
            (SocketRequest::Open(url), _) => self.open(url),
            // If the connection has ended, an event says so.
            (SocketRequest::Send(message), Some(open)) => _ = open.outgoing.send(message),
            (SocketRequest::Close, _) => self.channels = None,
            (SocketRequest::Send(_) | SocketRequest::Keep(_), _) => {}
        }
    }

    pub fn take_event(&self) -> Option<SocketEvent> {
        self.channels.as_ref()?.events.try_recv().ok()
    }

    /// Sleeps until the next event, or for `timeout`.
    pub fn wait(&self, timeout: Duration) -> Option<SocketEvent> {
        match self.channels.as_ref().map(|it| it.events.recv_timeout(timeout)) {
            Some(Ok(event)) => return Some(event),
            Some(Err(mpsc::RecvTimeoutError::Timeout)) => {}
            Some(Err(mpsc::RecvTimeoutError::Disconnected)) | None => thread::sleep(timeout),
        }
        None
    }

    fn open(&mut self, url: String) {
        let (outgoing, to_send) = unbounded_channel();
        let (reporter, events) = mpsc::sync_channel(MOST_WAITING);
        let wake = Arc::clone(&self.wake);
        let report = move |event| {
            if reporter.send(event).is_ok() {
                wake();
            }
        };
        self.channels = Some(Channels { outgoing, events });
        self.thread = Some(thread::spawn(move || connection::run(&url, to_send, report)));
    }
}

/// Waits a moment for the last messages to go out, since the program may be about to end.
impl Drop for DesktopSocket {
    fn drop(&mut self) {
        self.channels = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl fmt::Debug for DesktopSocket {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("DesktopSocket").field("thread", &self.thread).finish_non_exhaustive()
    }
}
