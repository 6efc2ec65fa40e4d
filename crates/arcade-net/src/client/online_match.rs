//! A match as one member of the room sees and plays it.

use std::{mem, time::Duration};

use arcade_match::{Contest, ContestMove, MatchRecord, Player, Who};
use grid_core::{
    Session, Ticks,
    matches::{Match, Seat},
};

use super::{
    history::History,
    outcome::{Ending, News},
    told::Told,
};
use crate::{
    allowance::Allowance,
    forecast::{Forecast, Known},
    lobby::MemberId,
    protocol::{Played, Progress, Sequel, Start, ToRoom},
    timeline::{Stamped, ticks_in},
};

/// How far the game that is shown runs on with no word from the room.
const LONGEST_GUESS: Ticks = Ticks(60);
/// The ticks between promises; and the same while all wait to learn how a round ends.
const PROMISE_GAP: Ticks = Ticks(6);
const HURRIED_PROMISE_GAP: Ticks = Ticks(2);
/// These keep a client within what the room allows, however the network bunches its moves.
const MOST_UNANSWERED: usize = 64;
const MOVES: Allowance = Allowance::new(32, Duration::from_millis(14));

#[derive(Debug)]
pub struct OnlineMatch {
    start: Box<Start>,
    players: Vec<Player>,
    seat: Option<Seat>,
    history: History,
    forecast: Forecast,
    told: Told,
    news: News,
    /// The tick of a move made now. It is the forecast's, unless that is held.
    present: Ticks,
    fraction: f32,
    /// The own moves that the room has not dealt with. The last `unsent` have not left yet.
    unanswered: Vec<Stamped>,
    unsent: usize,
    promised: Ticks,
    allowance: Allowance,
    feed: Feed,
    is_ended: bool,
}

/// How the room's moves reach the client.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Feed {
    /// The room has not spoken of this match on this connection.
    Lost,
    Fetching,
    Live,
}

impl OnlineMatch {
    /// The game to draw. It never shows a round's end or start that the room has not confirmed.
    pub fn game(&self) -> &Contest {
        self.forecast.game()
    }

    /// The tick that [`game`](Self::game) has reached.
    pub fn now(&self) -> Ticks {
        self.forecast.now()
    }

    pub fn tick_fraction(&self) -> f32 {
        self.fraction
    }

    pub fn confirmed(&self) -> &Session<Contest> {
        &self.history.session
    }

    /// A watcher has none.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// They are the same for every member, and so is the record.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn member_at(&self, seat: Seat) -> Option<MemberId> {
        self.start.players.get(seat.index()).map(|member| member.id)
    }

    pub fn is_catching_up(&self) -> bool {
        !self.is_ended && (self.feed != Feed::Live || self.is_far_behind())
    }

    /// Whether it was decided, stopped or left.
    pub fn is_ended(&self) -> bool {
        self.is_ended
    }

    /// The confirmed ticks so far.
    pub fn record(&self) -> MatchRecord {
        MatchRecord { replay: self.history.session.replay(), players: self.players.clone() }
    }

    pub(super) fn new(start: Box<Start>) -> Result<Self, Ending> {
        let session = Session::<Contest>::new(start.config.clone(), start.seed).ok();
        let session = session.filter(|session| session.game().seats() == start.players.len());
        let session = session.ok_or(Ending::Unreadable)?;
        let players = (0..).zip(&start.players).map(|(colour, member)| Player {
            name: member.name.clone(),
            colour,
            who: member.bot.map_or(Who::Remote, Who::Bot),
        });
        Ok(Self {
            players: players.collect(),
            start,
            seat: None,
            forecast: Forecast::new(session.game()),
            history: History::new(session),
            told: Told::default(),
            news: News::default(),
            present: Ticks::ZERO,
            fraction: 0.0,
            unanswered: Vec::new(),
            unsent: 0,
            promised: Ticks::ZERO,
            allowance: MOVES,
            feed: Feed::Lost,
            is_ended: false,
        })
    }

    pub(super) fn start(&self) -> &Start {
        &self.start
    }

    /// Takes up the match on a new connection. The room's moves will tell which own ones reached it.
    pub(super) fn follow(&mut self, me: Option<MemberId>) -> ToRoom {
        self.seat = Seat::all(self.players.len()).find(|&seat| self.member_at(seat) == me);
        self.unanswered.clear();
        self.unsent = 0;
        self.forecast.spoil();
        self.feed = Feed::Fetching;
        self.fetch()
    }

    pub(super) fn fetch(&self) -> ToRoom {
        ToRoom::Fetch(self.start.number, self.history.fetched)
    }

    pub(super) fn lose_connection(&mut self) {
        self.feed = Feed::Lost;
    }

    /// Whether there is more to hear of it, and the room has not offered that.
    pub(super) fn is_forsaken(&self) -> bool {
        self.feed == Feed::Lost && !self.history.is_whole
    }

    pub(super) fn hear(&mut self, progress: &Progress) -> Result<(), Ending> {
        if progress.taken > self.unanswered.len() - self.unsent {
            return Err(Ending::Unreadable);
        }
        self.history.add(progress)?;
        if self.unanswered.drain(..progress.taken).as_slice() != progress.moves {
            self.forecast.spoil();
        }
        self.feed = if progress.sequel == Sequel::Fetch { Feed::Fetching } else { Feed::Live };
        Ok(())
    }

    pub(super) fn play(&mut self, now: Duration, action: ContestMove) -> bool {
        let is_open = !self.is_catching_up() && !self.history.is_whole;
        let Some(seat) = self.seat.filter(|_| is_open) else { return false };
        let stamped = Stamped { tick: self.present, seat, action };
        // While the forecast is held, the round may yet go on, and only the room can judge a move.
        let is_made = self.unanswered.len() < MOST_UNANSWERED
            && self.allowance.spend(now, 1)
            && (self.forecast.is_held() || self.forecast.try_move(stamped));
        if is_made {
            self.unanswered.push(stamped);
            self.unsent += 1;
            self.tell();
            self.predict();
        }
        is_made
    }

    /// Moves on to the moment at which the match has run for `elapsed`.
    pub(super) fn advance(&mut self, elapsed: Duration) -> Result<(), Ending> {
        let is_far_behind = self.is_far_behind();
        let rolls_back = self.forecast.must_roll_back(self.history.confirmed);
        if is_far_behind {
            self.told = Told::default();
            self.news.skipped = true;
        } else if rolls_back {
            self.roll_back();
        }
        // With no rollback, the forecast has given these events already.
        self.history.play(&mut |tick, event| {
            if rolls_back && !is_far_behind && self.told.is_new(tick, event) {
                self.news.events.push(event);
            }
        })?;
        if rolls_back {
            self.forecast.spoil();
        }

        let (played, clock) = (self.history.played, ticks_in(elapsed));
        if !self.history.is_played_out() {
            self.present = self.present.max(played);
        } else if self.history.is_whole {
            self.end();
            return Ok(());
        } else {
            self.present = clock.min(played + LONGEST_GUESS).max(self.present).max(played);
        }
        self.run_forecast();
        self.told.confirm(played);
        let part = elapsed.saturating_sub(self.now().into()).as_secs_f32();
        self.fraction = (part * Ticks::PER_SECOND as f32).min(1.0);
        Ok(())
    }

    /// The own moves and promise, if they are due.
    pub(super) fn report(&mut self) -> Option<ToRoom> {
        let gap = if self.forecast.is_held() { HURRIED_PROMISE_GAP } else { PROMISE_GAP };
        let is_due = self.unsent > 0 || self.present >= self.promised + gap;
        if !is_due || self.seat.is_none() || self.is_catching_up() || self.is_ended {
            return None;
        }
        let unsent = &self.unanswered[self.unanswered.len() - mem::take(&mut self.unsent)..];
        self.promised = self.present;
        let moves = unsent.iter().map(|stamped| (stamped.tick, stamped.action)).collect();
        Some(ToRoom::Played(Played { promise: self.present, moves }))
    }

    /// Ends the match at its last confirmed tick, since no more will be heard of it.
    pub(super) fn cut_short(&mut self) -> Result<(), Ending> {
        self.history.is_whole = true;
        let mut played = Ok(());
        while !self.is_ended {
            played = played.and(self.advance(Duration::ZERO));
        }
        played
    }

    pub(super) fn take_news(&mut self) -> News {
        mem::take(&mut self.news)
    }

    fn is_far_behind(&self) -> bool {
        self.history.confirmed > self.present + LONGEST_GUESS
    }

    fn end(&mut self) {
        self.history.pending.clear();
        self.unanswered.clear();
        self.unsent = 0;
        self.present = self.history.played;
        self.forecast.spoil();
        self.run_forecast();
        self.news.corrected = true;
        self.is_ended = true;
    }

    /// Brings the forecast up to date between two frames.
    fn predict(&mut self) {
        if self.forecast.must_roll_back(self.history.played) {
            self.roll_back();
        }
        self.run_forecast();
    }

    fn roll_back(&mut self) {
        self.told.roll_back(self.history.played);
        self.news.corrected = true;
    }

    fn run_forecast(&mut self) {
        let History { session, played, pending, .. } = &self.history;
        let moves = [pending.as_slice(), &self.unanswered];
        let known =
            Known { game: session.game(), confirmed: *played, moves, own: self.seat.as_slice() };
        self.forecast.advance(known, self.present);
        self.tell();
    }

    fn tell(&mut self) {
        for (tick, event) in self.forecast.events.drain(..) {
            if self.told.is_new(tick, event) {
                self.news.events.push(event);
            }
        }
    }
}
