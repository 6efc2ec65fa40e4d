use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

/// What whoever runs a server may choose. The limits within a room are `arcade_net`'s.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub rooms: usize,
    /// Those who watch count too.
    pub players: usize,
    pub bots: usize,
    pub rooms_per_address: usize,
    pub players_per_address: usize,
    /// Whether the last address in `X-Forwarded-For` is the player's.
    pub is_behind_proxy: bool,
    /// How long a client may take over a request, over its hello, and to take in one message.
    pub patience: Duration,
    /// The time that rooms and rates go by.
    pub clock: fn() -> Duration,
}

impl Options {
    pub const DEFAULT: Self = Self {
        rooms: 1000,
        players: 4000,
        bots: 150,
        rooms_per_address: 16,
        players_per_address: 64,
        is_behind_proxy: false,
        patience: Duration::from_secs(10),
        clock: time_running,
    };
}

pub(crate) fn time_running() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
