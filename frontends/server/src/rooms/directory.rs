//! The open rooms, by their codes.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

use arcade_net::{ConnectionId, Refusal, RoomCode, Token};
use tokio::sync::{
    mpsc::{self, Sender},
    watch,
};

use super::runner::{Guest, Input, Runner, Share};
use crate::{
    gate::{Gate, Held},
    options::Options,
    signals::Stop,
};

/// With so many inputs waiting for a room, its sockets are not read.
const INBOX: usize = 64;

#[derive(Debug)]
pub(crate) struct Directory {
    pub(super) options: Options,
    pub(super) gate: Gate,
    pub(super) stop: Stop,
    /// Whether only this machine can reach the server.
    pub(super) is_private: bool,
    doors: Mutex<HashMap<RoomCode, Door>>,
    players: Arc<AtomicUsize>,
    bots: Arc<AtomicUsize>,
    connections_made: AtomicU64,
}

#[derive(Clone, Debug)]
struct Door {
    inbox: Sender<Input>,
    /// The room itself is not asked, or the time of a refusal would tell a guesser that it is there.
    tokens: watch::Receiver<Vec<Token>>,
}

impl Directory {
    pub fn new(options: Options, gate: Gate, stop: Stop, is_on_loopback: bool) -> Arc<Self> {
        let (doors, players, bots, connections_made) = Default::default();
        let is_private = is_on_loopback && !options.is_behind_proxy;
        Arc::new(Self { options, gate, stop, is_private, doors, players, bots, connections_made })
    }

    pub fn rooms(&self) -> usize {
        self.doors().len()
    }

    pub fn players(&self) -> usize {
        self.players.load(Relaxed)
    }

    pub(super) fn new_id(&self) -> ConnectionId {
        ConnectionId(self.connections_made.fetch_add(1, Relaxed))
    }

    /// Hands the guest to the room, which gives the last word. Returns that room's inbox.
    pub(super) async fn send_in(
        self: &Arc<Self>,
        code: Option<RoomCode>,
        guest: Guest,
    ) -> Result<Sender<Input>, Refusal> {
        let door = code.and_then(|code| self.doors().get(&code).cloned());
        match (&door, guest.hello.token()) {
            (Some(door), Some(token)) if door.tokens.borrow().contains(&token) => {
                self.gate.hear_comeback(guest.address)?;
            }
            _ => self.gate.hear_hello(guest.address)?,
        }
        let inbox = door.map(|door| door.inbox);
        let wrong_guess = match (code, inbox, guest.hello.makes_room()) {
            (Some(code), None, true) => return self.open(code, guest),
            (_, Some(inbox), false) => {
                let sent = inbox.send(Input::Join(Box::new(guest))).await;
                return sent.map(|()| inbox).map_err(|_| Refusal::NoSuchRoom);
            }
            (_, Some(_), true) => Refusal::CodeTaken,
            (_, None, _) => Refusal::NoSuchRoom,
        };
        self.gate.count_guess(guest.address);
        Err(wrong_guess)
    }

    fn open(self: &Arc<Self>, code: RoomCode, host: Guest) -> Result<Sender<Input>, Refusal> {
        let permit = self.gate.admit(host.address, Held::Room)?;
        let (inbox, inputs) = mpsc::channel(INBOX);
        let (told_tokens, tokens) = watch::channel(Vec::new());
        self.doors().insert(code, Door { inbox: inbox.clone(), tokens });
        let (players, bots) = (Share::of(&self.players), Share::of(&self.bots));
        let runner = Runner::new(code, self.options, players, bots, told_tokens);
        let room = tokio::spawn(runner.run(host, inputs, self.stop.clone()));
        let directory = Arc::clone(self);
        // A task of its own, so that it also clears up after a panic.
        tokio::spawn(async move {
            if let Err(cause) = room.await {
                tracing::error!(room = %code, "{cause}");
            }
            directory.doors().remove(&code);
            drop(permit);
        });
        Ok(inbox)
    }

    fn doors(&self) -> MutexGuard<'_, HashMap<RoomCode, Door>> {
        self.doors.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
