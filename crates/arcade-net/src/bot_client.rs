//! A bot in a person's seat, with no window.

use std::time::Duration;

use arcade_match::Opponent;
use grid_core::{Ticks, matches::Skill};

use crate::{
    client::{Client, ClientState},
    lobby::Request,
};

/// How many missed ticks the bot may think for in one update.
const MOST_OWED: u32 = 8;
/// How long it waits for the room to grant a request, before it asks again.
const ASKING_GAP: Duration = Duration::from_secs(1);

/// Takes a seat, says Ready, and plays one match, or as many as it is told to.
#[derive(Debug)]
pub struct BotClient {
    pub client: Client,
    skill: Skill,
    seed: u64,
    matches_left: u32,
    /// The bot of the running match, and the last tick for which it was asked.
    playing: Option<(Opponent, Ticks)>,
    last_request: Option<(Request, Duration)>,
}

impl BotClient {
    pub fn new(client: Client, skill: Skill, seed: u64) -> Self {
        Self { client, skill, seed, matches_left: 1, playing: None, last_request: None }
    }

    #[must_use]
    pub fn with_matches(self, matches: u32) -> Self {
        Self { matches_left: matches, ..self }
    }

    /// Takes the place of [`Client::update`]. Call it about once a tick.
    pub fn update(&mut self, now: Duration) {
        self.client.advance(now);
        // Nobody looks at the events.
        self.client.take_news();
        if self.client.current_match().is_some_and(|current| !current.is_ended()) {
            self.play();
        } else {
            self.matches_left =
                self.matches_left.saturating_sub(self.playing.take().is_some().into());
            self.get_ready(now);
        }
        self.client.report();
    }

    /// Whether it has played its matches, or is no longer in the room.
    pub fn is_done(&self) -> bool {
        self.matches_left == 0 || matches!(self.client.state(), ClientState::Ended(_))
    }

    fn play(&mut self) {
        let Some(current) = self.client.current_match() else { return };
        let (Some(seat), now) = (current.seat(), current.now()) else { return };
        let seed = self.seed ^ current.confirmed().seed();
        let (bot, asked) =
            self.playing.get_or_insert_with(|| (Opponent::new(self.skill, seed, seat), now));
        let owed = if current.is_catching_up() { 0 } else { (now - *asked).0.min(MOST_OWED) };
        *asked = now;
        for _ in 0..owed {
            self.client.play_for(bot, seat);
        }
    }

    fn get_ready(&mut self, now: Duration) {
        let (Some(lobby), Some(me)) = (self.client.lobby(), self.client.me()) else { return };
        let request = if me.seat.is_some() { Request::Ready(true) } else { Request::Sit };
        let was_just_asked = (self.last_request.as_ref())
            .is_some_and(|(last, at)| *last == request && now < *at + ASKING_GAP);
        if !(self.is_done() || lobby.playing || me.ready || was_just_asked) {
            self.last_request = Some((request.clone(), now));
            self.client.ask(request);
        }
    }
}
