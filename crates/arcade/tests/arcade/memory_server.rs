//! A server with one room, and the network that leads to it, in memory.

use std::{collections::VecDeque, time::Duration};

use arcade::{
    App,
    socket::{SocketEvent, SocketRequest},
};
use arcade_net::{ConnectionId, Hello, Output, Refusal, Room, Token};

pub const SERVER: &str = "https://arcade.example/";
const SOCKETS: &str = "wss://arcade.example/rooms/";

/// What lies between one app and the server.
#[derive(Debug, Default)]
pub struct Line {
    /// Nothing gets through, and the socket closes.
    pub is_cut: bool,
    /// In what the server sends, the first text becomes the second.
    pub garble: Option<[&'static str; 2]>,
    /// What the page would hold over a reload.
    pub ticket: String,
    /// Every URL that was asked for.
    pub opened: Vec<String>,
    connection: Option<ConnectionId>,
    is_greeted: bool,
    /// Each with the time at which it arrives.
    up: VecDeque<(Duration, SocketRequest)>,
    down: VecDeque<(Duration, SocketEvent)>,
}

#[derive(Debug, Default)]
pub struct MemoryServer {
    /// One for each app, in their order.
    pub lines: Vec<Line>,
    /// Each way.
    pub delay: Duration,
    /// Its answer to every hello.
    pub refusal: Option<Refusal>,
    /// With the URL of its socket.
    pub room: Option<(String, Room)>,
    pub now: Duration,
    connections: u64,
}

impl MemoryServer {
    /// Lets time pass for the server and the network. The apps are still to be updated.
    pub fn pass(&mut self, elapsed: Duration, apps: &mut [&mut App]) {
        self.now += elapsed;
        self.lines.resize_with(apps.len(), Line::default);
        for (index, app) in apps.iter_mut().enumerate() {
            let line = &mut self.lines[index];
            while let Some(request) = app.socket().take_request() {
                match request {
                    SocketRequest::Keep(ticket) => line.ticket = ticket,
                    request => line.up.push_back((self.now + self.delay, request)),
                }
            }
            if line.is_cut && line.connection.is_some() {
                self.hang_up(index);
                app.socket().report(SocketEvent::Closed(String::new()));
            }
            while let Some((_, request)) = self.lines[index].up.pop_front_if(|it| it.0 <= self.now)
            {
                self.carry_out(index, request);
            }
        }
        if let Some((_, room)) = &mut self.room {
            room.wake(self.now);
            room.take_output().into_iter().for_each(|output| self.deliver(output));
        }
        self.room.take_if(|(_, room)| room.is_closed());
        for (line, app) in self.lines.iter_mut().zip(apps) {
            while let Some((_, mut event)) = line.down.pop_front_if(|it| it.0 <= self.now) {
                if let (SocketEvent::Message(text), Some([from, to])) = (&mut event, line.garble) {
                    *text = text.replace(from, to);
                }
                app.socket().report(event);
            }
        }
    }

    /// As when a tab is closed.
    pub fn hang_up(&mut self, index: usize) {
        let line = &mut self.lines[index];
        line.down.clear();
        if let (Some(connection), Some((_, room))) = (line.connection.take(), &mut self.room) {
            room.disconnect(self.now, connection);
        }
    }

    fn carry_out(&mut self, index: usize, request: SocketRequest) {
        match request {
            SocketRequest::Open(url) => {
                self.hang_up(index);
                self.connections += 1;
                let line = &mut self.lines[index];
                let is_reached = url.starts_with(SOCKETS) && !line.is_cut;
                line.connection = is_reached.then_some(ConnectionId(self.connections));
                line.is_greeted = false;
                line.opened.push(url);
                let event = if is_reached {
                    SocketEvent::Opened
                } else {
                    SocketEvent::Closed(String::new())
                };
                line.down.push_back((self.now + self.delay, event));
            }
            SocketRequest::Send(message) => self.receive(index, &message),
            _ => self.hang_up(index),
        }
    }

    fn receive(&mut self, index: usize, message: &str) {
        let line = &mut self.lines[index];
        let (Some(connection), Some(url)) = (line.connection, line.opened.last().cloned()) else {
            return;
        };
        if std::mem::replace(&mut line.is_greeted, true) {
            self.room.iter_mut().for_each(|(_, room)| room.receive(self.now, connection, message));
        } else if let Err(refusal) = self.greet(url, connection, message) {
            self.deliver(Output::Send(connection, refusal.to_message()));
            self.deliver(Output::Close(connection));
        }
    }

    fn greet(&mut self, url: String, id: ConnectionId, hello: &str) -> Result<(), Refusal> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let (hello, token) = (Hello::read(hello)?, Token::from_random(id.0.into()));
        match &mut self.room {
            Some((own, room)) if *own == url => room.join(self.now, id, hello, token)?,
            _ => self.room = Some((url, Room::open(self.now, 1, id, hello, token)?)),
        }
        Ok(())
    }

    fn deliver(&mut self, output: Output) {
        let (connection, event) = match output {
            Output::Send(connection, message) => (connection, SocketEvent::Message(message)),
            Output::Close(connection) => (connection, SocketEvent::Closed(String::new())),
            Output::Log(_) => return,
        };
        if let Some(line) = self.lines.iter_mut().find(|it| it.connection == Some(connection)) {
            line.down.push_back((self.now + self.delay, event));
        }
    }
}
