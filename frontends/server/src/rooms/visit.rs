//! One player's socket, from the hello to the close.

use std::{net::IpAddr, sync::Arc, time::Duration};

use arcade_net::{
    Allowance, ConnectionId, Hello, Refusal, RoomCode, Version,
    limits::{MESSAGE_BURST, MESSAGES_PER_SECOND},
};
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use tokio::{
    sync::{
        mpsc::{Sender, UnboundedReceiver},
        oneshot,
    },
    time::{self, timeout},
};
use tokio_tungstenite::tungstenite;

use super::{
    directory::Directory,
    outbox::{Letter, Outbox},
    runner::{Guest, Input},
};
use crate::{gate::Held, log};

/// A message counts once more for each time that it holds so many bytes.
const BYTES_PER_MESSAGE: usize = 1 << 10;
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct Visit {
    socket: WebSocket,
    address: IpAddr,
    directory: Arc<Directory>,
    messages: Allowance,
}

#[derive(Debug)]
enum End {
    Refused(Refusal),
    /// It holds the player's version.
    OtherVersion(Version),
    /// The room or the player has closed it.
    Closed,
    /// Nothing more can be sent.
    Broken,
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Visit {
    pub fn new(socket: WebSocket, address: IpAddr, directory: Arc<Directory>) -> Self {
        let period = Duration::from_secs(1) / MESSAGES_PER_SECOND;
        let messages = Allowance::new(MESSAGE_BURST, period);
        Self { socket, address, directory, messages }
    }

    pub async fn run(mut self, code: Option<RoomCode>) {
        match self.attend(code).await {
            Err(End::Broken) => {}
            Err(End::Refused(refusal)) => {
                log::refusal(self.address, &refusal);
                self.say_goodbye(refusal).await;
            }
            Err(End::OtherVersion(theirs)) => {
                let own = Version::current();
                log::refusal(self.address, format!("it runs {theirs}, and this server {own}"));
                self.say_goodbye(Refusal::OtherVersion(own)).await;
            }
            Ok(()) | Err(End::Closed) => _ = timeout(TIME_TO_CLOSE, self.close(false)).await,
        }
    }

    async fn say_goodbye(&mut self, refusal: Refusal) {
        let _ = self.write(refusal.to_message()).await;
        let _ = timeout(TIME_TO_CLOSE, self.close(refusal == Refusal::TooLarge)).await;
    }

    async fn attend(&mut self, code: Option<RoomCode>) -> Result<(), End> {
        let _permit = self.directory.gate.admit(self.address, Held::Player)?;
        let (id, hello) = (self.directory.new_id(), self.hello().await?);
        let ((outbox, letters), (answer, answered)) = (Outbox::new(), oneshot::channel());
        let guest = Guest { id, address: self.address, hello, outbox, answer };
        let room = self.directory.send_in(code, guest).await?;
        answered.await.unwrap_or(Err(Refusal::NoSuchRoom))?;

        let outcome = self.relay(id, &room, letters).await;
        let _ = room.send(Input::Gone(id)).await;
        outcome
    }

    async fn hello(&mut self) -> Result<Hello, End> {
        let mut stop = self.directory.stop.clone();
        tokio::select! {
            () = time::sleep(self.directory.options.patience) => Err(Refusal::Idle.into()),
            () = stop.requested() => Err(Refusal::ServerStopping.into()),
            message = self.read() => read_hello(&message?),
        }
    }

    /// Until the room drops the outbox.
    async fn relay(
        &mut self,
        id: ConnectionId,
        room: &Sender<Input>,
        mut letters: UnboundedReceiver<Letter>,
    ) -> Result<(), End> {
        loop {
            tokio::select! {
                letter = letters.recv() => match letter {
                    Some(letter) => self.write(letter.message).await?,
                    None => return Ok(()),
                },
                message = self.read() => {
                    // A room that has closed may still have its goodbye in the outbox.
                    let _ = room.send(Input::Message(id, message?)).await;
                }
            }
        }
    }

    async fn read(&mut self) -> Result<Utf8Bytes, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::Broken)?.map_err(end_of)?;
            let bytes = if let Message::Text(text) = &message { text.len() } else { 0 };
            let count = 1 + (bytes / BYTES_PER_MESSAGE) as u32;
            if !self.messages.spend((self.directory.options.clock)(), count) {
                return Err(Refusal::TooFast.into());
            }
            match message {
                Message::Text(text) => return Ok(text),
                Message::Binary(_) => return Err(Refusal::Unreadable.into()),
                Message::Close(_) => return Err(End::Closed),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    async fn write(&mut self, message: String) -> Result<(), End> {
        let sending = self.socket.send(Message::text(message));
        let sent = timeout(self.directory.options.patience, sending).await;
        let sent = sent.inspect_err(|_| log::refusal(self.address, "it has stopped reading"));
        sent.ok().and_then(Result::ok).ok_or(End::Broken)
    }

    /// Closing with bytes unread resets the connection, which may cost the player our last words.
    /// So it reads to the end, or else waits until the caller gives up.
    async fn close(&mut self, is_unreadable: bool) {
        let _ = self.socket.send(Message::Close(None)).await;
        if is_unreadable {
            std::future::pending().await
        }
        while let Some(Ok(_)) = self.socket.recv().await {}
    }
}

fn read_hello(message: &str) -> Result<Hello, End> {
    match Hello::read(message) {
        Err(Refusal::OtherVersion(_)) => Err(End::OtherVersion(Hello::version_in(message)?)),
        hello => Ok(hello?),
    }
}

fn end_of(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Refusal::TooLarge.into(),
        _ => End::Broken,
    }
}
