//! One player's machine in the simulated network.

use std::{collections::VecDeque, time::Duration};

use arcade_match::{Contest, ContestEvent, MatchRecord, Opponent};
use arcade_net::{BotClient, Client, ConnectionId, Member, Notice, OnlineMatch, Refusal};
use grid_core::Ticks;

#[derive(Debug)]
pub enum Packet {
    Open,
    Text(String),
    Close,
}

/// One direction of a socket. As in TCP, nothing overtakes and nothing is lost.
pub type Pipe = VecDeque<(Duration, Packet)>;

#[derive(Debug)]
pub struct Socket {
    pub id: ConnectionId,
    pub up: Pipe,
    pub down: Pipe,
    pub has_greeted: bool,
}

#[derive(Debug)]
pub struct Peer {
    pub bot: BotClient,
    /// Whether the bot is in charge. If not, the test is, with `hands` to play for it.
    pub is_headless: bool,
    pub hands: Option<(Opponent, Ticks)>,
    pub socket: Option<Socket>,
    /// How far its clock is from the server's.
    pub skew: Duration,
    pub next_frame: Duration,
    /// Until then, nothing crosses its link.
    pub stalled_until: Duration,
    /// Until then, it has no frames.
    pub hidden_until: Duration,
    /// Until then, it can open no socket.
    pub offline_until: Duration,
    pub notices: Vec<Notice>,
    pub events: Vec<ContestEvent>,
    pub corrections: usize,
    pub frames: usize,
    pub sent: Vec<String>,
    pub received: Vec<String>,
}

impl Peer {
    pub fn new(bot: BotClient, is_headless: bool, skew: Duration, now: Duration) -> Self {
        Self {
            bot,
            is_headless,
            hands: None,
            socket: None,
            skew,
            next_frame: now,
            stalled_until: now,
            hidden_until: now,
            offline_until: now,
            notices: Vec::new(),
            events: Vec::new(),
            corrections: 0,
            frames: 0,
            sent: Vec::new(),
            received: Vec::new(),
        }
    }

    pub fn client(&mut self) -> &mut Client {
        &mut self.bot.client
    }

    pub fn me(&self) -> &Member {
        self.bot.client.me().expect("it has joined")
    }

    pub fn current(&self) -> &OnlineMatch {
        self.bot.client.current_match().expect("a match has begun")
    }

    pub fn confirmed(&self) -> &Contest {
        self.current().confirmed().game()
    }

    pub fn records(&self) -> Vec<&MatchRecord> {
        let records = self.notices.iter().filter_map(|notice| match notice {
            Notice::MatchEnded(record) => Some(&**record),
            _ => None,
        });
        records.collect()
    }

    pub fn refusals(&self) -> Vec<Refusal> {
        let refusals = self.notices.iter().filter_map(|notice| match notice {
            Notice::Refused(refusal) => Some(refusal.clone()),
            _ => None,
        });
        refusals.collect()
    }

    /// As in the arcade: moves on the picture of the last frame, and then the next picture.
    pub fn frame(&mut self, now: Duration) {
        self.frames += 1;
        if self.is_headless {
            self.bot.update(now + self.skew);
        } else {
            self.use_hands();
            self.bot.client.update(now + self.skew);
        }
        let news = self.client().take_news();
        self.events.extend(news.events);
        self.corrections += usize::from(news.corrected);
    }

    fn use_hands(&mut self) {
        let client = &mut self.bot.client;
        if let (Some((hands, asked)), Some(current)) = (&mut self.hands, client.current_match())
            && let Some(seat) = current.seat().filter(|_| current.now() > *asked)
        {
            *asked = current.now();
            client.play_for(hands, seat);
        }
    }
}
