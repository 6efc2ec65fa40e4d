//! The task of one room.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use arcade_net::{ConnectionId, Hello, Output, Refusal, Room, RoomCode, Token};
use axum::extract::ws::Utf8Bytes;
use tokio::{
    sync::{mpsc::Receiver, oneshot, watch},
    time,
};

use super::{outbox::Outbox, workload::Workload};
use crate::{log, options::Options, signals::Stop};

#[derive(Debug)]
pub(super) enum Input {
    Join(Box<Guest>),
    Message(ConnectionId, Utf8Bytes),
    Gone(ConnectionId),
}

/// One who asks to be let in.
#[derive(Debug)]
pub(super) struct Guest {
    pub id: ConnectionId,
    pub address: IpAddr,
    pub hello: Hello,
    pub outbox: Outbox,
    pub answer: oneshot::Sender<Result<(), Refusal>>,
}

/// One room's part of a count over the whole server.
#[derive(Debug)]
pub(super) struct Share {
    total: Arc<AtomicUsize>,
    own: usize,
}

#[derive(Debug)]
pub(super) struct Runner {
    code: RoomCode,
    options: Options,
    players: Share,
    bots: Share,
    tokens: watch::Sender<Vec<Token>>,
    outboxes: HashMap<ConnectionId, (IpAddr, Outbox)>,
    workload: Workload,
}

impl Runner {
    pub fn new(
        code: RoomCode,
        options: Options,
        players: Share,
        bots: Share,
        tokens: watch::Sender<Vec<Token>>,
    ) -> Self {
        let (outboxes, workload) = Default::default();
        Self { code, options, players, bots, tokens, outboxes, workload }
    }

    pub async fn run(mut self, host: Guest, mut inbox: Receiver<Input>, mut stop: Stop) {
        let Some(mut room) = self.open(host).await else { return };
        let clock = self.options.clock;
        while self.deliver(&mut room) {
            let input = tokio::select! {
                biased;
                () = stop.requested() => {
                    room.stop(clock());
                    self.deliver(&mut room);
                    break;
                }
                () = time::sleep(room.next_wake().saturating_sub(clock())) => None,
                input = inbox.recv() => input,
            };
            room = self.step(room, input).await;
        }
        tracing::info!(room = %self.code, "closed");
    }

    async fn open(&mut self, host: Guest) -> Option<Box<Room>> {
        let Guest { id, address, hello, outbox, answer } = host;
        let now = (self.options.clock)();
        let open = move || Room::open(now, u64::from_le_bytes(random()?), id, hello, token()?);
        let opened = self.workload.run(true, open).await;
        let _ = answer.send(opened.as_ref().map(drop).map_err(Refusal::clone));
        let room = opened.ok()?;
        tracing::info!(room = %self.code, %address, "opened");
        self.outboxes.insert(id, (address, outbox));
        Some(Box::new(room))
    }

    /// With no input, only time passes.
    async fn step(&mut self, mut room: Box<Room>, input: Option<Input>) -> Box<Room> {
        let now = (self.options.clock)();
        room.allow_bots(self.options.bots.saturating_sub(self.bots.of_others()));
        let may_be_slow = match &input {
            _ if room.bots() > 0 => true,
            None => false,
            Some(Input::Message(_, message)) => Room::may_be_slow(message),
            Some(Input::Join(_) | Input::Gone(_)) => true,
        };
        let work = move || {
            let mut admitted = None;
            match input {
                None => room.wake(now),
                Some(Input::Message(id, message)) => room.receive(now, id, &message),
                Some(Input::Gone(id)) => room.disconnect(now, id),
                Some(Input::Join(guest)) => {
                    let Guest { id, address, hello, outbox, answer } = *guest;
                    let joined = token().and_then(|token| room.join(now, id, hello, token));
                    admitted = joined.is_ok().then_some((id, (address, outbox)));
                    let _ = answer.send(joined);
                }
            }
            (room, admitted)
        };
        let (room, admitted) = self.workload.run(may_be_slow, work).await;
        if let Some(guest) = admitted {
            self.outboxes.retain(|_, (_, outbox)| outbox.is_open());
            self.outboxes.extend([guest]);
        }
        room
    }

    /// Returns whether the room goes on.
    fn deliver(&mut self, room: &mut Room) -> bool {
        if !room.tokens().eq(self.tokens.borrow().iter().copied()) {
            self.tokens.send_replace(room.tokens().collect());
        }
        while let outputs = room.take_output()
            && !outputs.is_empty()
        {
            outputs.into_iter().for_each(|output| self.carry_out(output, room));
        }
        self.players.set(room.players());
        self.bots.set(room.bots());
        !room.is_closed()
    }

    fn carry_out(&mut self, output: Output, room: &mut Room) {
        match output {
            Output::Send(id, message) => {
                if let Some((address, outbox)) = self.outboxes.get(&id)
                    && !outbox.post(message)
                {
                    log::refusal(*address, "it has stopped reading");
                    self.outboxes.remove(&id);
                    room.disconnect((self.options.clock)(), id);
                }
            }
            Output::Close(id) => drop(self.outboxes.remove(&id)),
            Output::Log(line) if line.is_warning() => {
                tracing::warn!(room = %self.code, "{}", log::one_line(line));
            }
            Output::Log(line) => tracing::info!(room = %self.code, "{}", log::one_line(line)),
        }
    }
}

impl Share {
    pub fn of(total: &Arc<AtomicUsize>) -> Self {
        Self { total: Arc::clone(total), own: 0 }
    }

    fn set(&mut self, own: usize) {
        // The sum wraps, so this also subtracts.
        self.total.fetch_add(own.wrapping_sub(self.own), Relaxed);
        self.own = own;
    }

    fn of_others(&self) -> usize {
        self.total.load(Relaxed) - self.own
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.set(0);
    }
}

fn token() -> Result<Token, Refusal> {
    Ok(Token::from_random(u128::from_le_bytes(random()?)))
}

fn random<const N: usize>() -> Result<[u8; N], Refusal> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|cause| {
        tracing::error!("the system gives no random numbers: {cause}");
        Refusal::ServerFull
    })?;
    Ok(bytes)
}
