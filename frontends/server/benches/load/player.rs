//! Bots on sockets, who count what they send and receive.

use std::{
    cell::RefCell,
    collections::HashMap,
    ops::Range,
    time::{Duration, Instant},
};

use arcade_match::ContestConfig;
use arcade_net::{BotClient, Client, ClientState, Profile, RoomCode, RoomLink, SocketCommand};
use futures_util::{SinkExt, StreamExt};
use grid_core::{Ticks, matches::Skill};
use tokio::{
    runtime::Builder,
    sync::Notify,
    task::{self, LocalSet},
    time::{self, MissedTickBehavior},
};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

const TICK: Duration = Duration::from_micros(16_667);
/// Rooms open so far apart, so that their beats do not fall together.
const STAGGER: Duration = Duration::from_micros(2_300);
/// What a WebSocket adds to a short message.
const FRAME_TO_SERVER: u64 = 6;
const FRAME_TO_CLIENT: u64 = 2;

#[derive(Clone)]
pub struct Plan {
    url: String,
    start: Instant,
    /// The time in which things are counted.
    window: Range<Duration>,
}

/// Of one seat.
#[derive(Default)]
pub struct Tally {
    pub bytes_sent: u64,
    pub bytes_received: u64,
    pub moves: u64,
    /// How long the other seat's moves took, from its socket to this one.
    pub delays: Vec<Duration>,
}

/// What the two seats of a room share.
#[derive(Default)]
struct Table {
    is_made: Notify,
    /// When a seat sent its first move of a tick.
    on_their_way: RefCell<HashMap<(u8, Ticks), Duration>>,
}

impl Plan {
    pub fn new(url: &str, warm_up: Duration, length: Duration) -> Self {
        Self { url: url.into(), start: Instant::now(), window: warm_up..warm_up + length }
    }

    /// Plays in all these rooms, on this thread.
    pub fn play(&self, rooms: Range<u64>) -> Vec<Tally> {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        LocalSet::new().block_on(&runtime, async {
            let rooms: Vec<_> = rooms.map(|it| task::spawn_local(self.clone().room(it))).collect();
            let mut tallies = Vec::new();
            for room in rooms {
                tallies.extend(room.await.unwrap());
            }
            tallies
        })
    }

    async fn room(self, number: u64) -> [Tally; 2] {
        time::sleep(STAGGER * number as u32).await;
        let link = RoomLink::new(&self.url, RoomCode::from_random(number)).unwrap();
        let (table, setup) = (Table::default(), ContestConfig::default());
        let host = Client::host(self.now(), link.clone(), Profile::default(), setup);
        let guest = async {
            table.is_made.notified().await;
            self.seat(Client::join(self.now(), link, Profile::default(), None), 1, &table).await
        };
        tokio::join!(self.seat(host, 0, &table), guest).into()
    }

    async fn seat(&self, client: Client, seat: u8, table: &Table) -> Tally {
        let config = Some(WebSocketConfig::default().read_buffer_size(2048));
        let connecting = connect_async_with_config(client.link().socket_url(), config, true);
        let (mut socket, _) = connecting.await.unwrap();
        let mut bot = BotClient::new(client, Skill::Normal, seat.into()).with_matches(u32::MAX);
        bot.client.take_commands();
        bot.client.opened(self.now());

        let (mut tally, mut ticks) = (Tally::default(), time::interval(TICK));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
        while self.now() < self.window.end {
            for command in bot.client.take_commands() {
                let SocketCommand::Send(message) = command else { break };
                self.count_sent(&message, seat, table, &mut tally);
                socket.send(Message::text(message)).await.unwrap();
            }
            tokio::select! {
                biased;
                message = socket.next() => {
                    let message = message.unwrap().unwrap().into_text().unwrap();
                    self.count_received(&message, seat, table, &mut tally);
                    bot.client.received(self.now(), &message);
                    table.is_made.notify_one();
                }
                _ = ticks.tick() => bot.update(self.now()),
            }
            bot.client.take_notices();
            let state = bot.client.state();
            assert!(matches!(state, ClientState::Connecting | ClientState::Joined), "{state:?}");
        }
        assert!(tally.moves > 0, "a seat made no move");
        tally
    }

    fn count_sent(&self, message: &str, seat: u8, table: &Table, tally: &mut Tally) {
        if self.window.contains(&self.now()) {
            tally.bytes_sent += message.len() as u64 + FRAME_TO_SERVER;
            let mut on_their_way = table.on_their_way.borrow_mut();
            for (tick, _) in moves_in(message) {
                tally.moves += 1;
                on_their_way.entry((seat, tick)).or_insert(self.now());
            }
        }
    }

    fn count_received(&self, message: &str, seat: u8, table: &Table, tally: &mut Tally) {
        let mut on_their_way = table.on_their_way.borrow_mut();
        if message.starts_with("{\"start\"") {
            // Ticks begin again, and a move that came too late for the last match never arrives.
            on_their_way.retain(|&(sender, _), _| sender != seat);
        }
        if self.window.contains(&self.now()) {
            tally.bytes_received += message.len() as u64 + FRAME_TO_CLIENT;
            let (other, mark) = (1 - seat, format!("{}:", 1 - seat));
            let others = moves_in(message).filter(|(_, rest)| rest.starts_with(&mark));
            let sent = others.filter_map(|(tick, _)| on_their_way.remove(&(other, tick)));
            tally.delays.extend(sent.map(|sent| self.now() - sent));
        }
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }
}

/// The tick of each move in a line such as `t800,1 11:0:3`, and what follows the tick.
fn moves_in(message: &str) -> impl Iterator<Item = (Ticks, &str)> {
    let mut words = message.split(' ');
    let base = words.next().and_then(|head| head.get(1..)?.split(',').next()?.parse::<u32>().ok());
    words.filter_map(move |word| {
        let (offset, rest) = word.split_once(':')?;
        Some((Ticks(base?.checked_add_signed(offset.parse().ok()?)?), rest))
    })
}
