//! Counts what each address holds and has tried, and refuses what is past a limit.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use arcade_net::{Allowance, Refusal};

use crate::{options::Options, stranger};

/// Connections for the page's files, beyond those of the players.
const SPARE_CONNECTIONS: usize = 1000;
const SPARE_CONNECTIONS_PER_ADDRESS: usize = 64;
const GUESSES: u32 = 10;
const GUESS_PERIOD: Duration = Duration::from_secs(6);
/// Making a room shows that its code was free, so right hellos are slowed too.
const HELLO_PERIOD: Duration = Duration::from_millis(500);
const SWEEP_PERIOD: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Held {
    Connection,
    Player,
    Room,
}

/// How many of each [`Held`].
type Counts = [usize; 3];

#[derive(Clone, Debug)]
pub(crate) struct Gate {
    options: Options,
    ledger: Arc<Mutex<Ledger>>,
}

#[derive(Debug, Default)]
struct Ledger {
    total: Counts,
    accounts: HashMap<IpAddr, Account>,
    swept_at: Duration,
}

#[derive(Debug)]
struct Account {
    held: Counts,
    hellos: Allowance,
    comebacks: Allowance,
    guesses: Allowance,
}

/// It counts until it is dropped.
#[derive(Debug)]
pub(crate) struct Permit {
    gate: Gate,
    address: IpAddr,
    held: Held,
}

impl Gate {
    pub fn new(options: Options) -> Self {
        Self { options, ledger: Arc::default() }
    }

    pub fn admit(&self, address: IpAddr, held: Held) -> Result<Permit, Refusal> {
        let (most, most_for_one) = self.limits(held);
        let (too_many, too_many_for_one) = match held {
            Held::Room => (Refusal::ServerFull, Refusal::TooManyRooms),
            _ => (Refusal::TooManyConnections, Refusal::TooManyConnections),
        };
        let mut ledger = self.ledger();
        if ledger.total[held as usize] >= most {
            return Err(too_many);
        }
        let count = &mut ledger.account(address, &self.options).held[held as usize];
        if *count >= most_for_one {
            return Err(too_many_for_one);
        }
        *count += 1;
        ledger.total[held as usize] += 1;
        Ok(Permit { gate: self.clone(), address, held })
    }

    /// After too many wrong codes a right one is refused as well, or the answer would give it away.
    pub fn hear_hello(&self, address: IpAddr) -> Result<(), Refusal> {
        let mut ledger = self.ledger();
        let (account, now) = (ledger.account(address, &self.options), (self.options.clock)());
        let mut guesses_left = account.guesses;
        if !guesses_left.spend(now, 1) {
            return Err(Refusal::TooManyGuesses);
        }
        account.hellos.spend(now, 1).then_some(()).ok_or(Refusal::TooFast)
    }

    /// Whoever has a room's token guesses nothing, so what strangers have tried does not count.
    pub fn hear_comeback(&self, address: IpAddr) -> Result<(), Refusal> {
        let mut ledger = self.ledger();
        let (account, now) = (ledger.account(address, &self.options), (self.options.clock)());
        account.comebacks.spend(now, 1).then_some(()).ok_or(Refusal::TooFast)
    }

    pub fn count_guess(&self, address: IpAddr) {
        self.ledger().account(address, &self.options).guesses.spend((self.options.clock)(), 1);
    }

    /// For the whole server, and for one address.
    fn limits(&self, held: Held) -> (usize, usize) {
        let Options { rooms, players, rooms_per_address, players_per_address, .. } = self.options;
        let connections = players + SPARE_CONNECTIONS;
        match held {
            // All come from the proxy, and whose they are is known only from their requests.
            Held::Connection if self.options.is_behind_proxy => (connections, connections),
            Held::Connection => (connections, players_per_address + SPARE_CONNECTIONS_PER_ADDRESS),
            Held::Player => (players, players_per_address),
            Held::Room => (rooms, rooms_per_address),
        }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ledger {
    fn account(&mut self, address: IpAddr, options: &Options) -> &mut Account {
        let now = (options.clock)();
        if now > self.swept_at + SWEEP_PERIOD {
            self.swept_at = now;
            self.accounts.retain(|_, account| !account.is_as_new(now));
        }
        let hellos = GUESSES + 2 * options.players_per_address as u32;
        self.accounts.entry(stranger::network_of(address)).or_insert_with(|| Account {
            held: [0; 3],
            hellos: Allowance::new(hellos, HELLO_PERIOD),
            comebacks: Allowance::new(hellos, HELLO_PERIOD),
            guesses: Allowance::new(GUESSES, GUESS_PERIOD),
        })
    }
}

impl Account {
    fn is_as_new(&self, now: Duration) -> bool {
        let allowances = [self.hellos, self.comebacks, self.guesses];
        self.held == [0; 3] && allowances.iter().all(|allowance| allowance.is_whole(now))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut ledger = self.gate.ledger();
        ledger.total[self.held as usize] -= 1;
        ledger.account(self.address, &self.gate.options).held[self.held as usize] -= 1;
    }
}
