//! A round: its state and its turn of events here, its garbage and its view beside this file.

mod attacks;
mod view;

use alloc::vec::Vec;

use grid_core::{
    Checksum, Game, Sink, Status, Ticks,
    matches::{Match, MatchConfig, Seat, SeatMove, Standings},
};

use super::{
    Attack, AttackTable, Timings, VersusConfig, VersusConfigError, VersusEvent, VersusIllegal,
    player::{Player, Relay},
};
use crate::{Action, Tetris};

/// One round of Blocks versus. [`Game`] and [`Match`] play it, and the methods here show it.
///
/// A seat's score is the rows that it has sent. For rollback, keep a round to
/// [`clone_from`](Clone::clone_from) into: once warm, that allocates nothing.
#[derive(Debug)]
pub struct Versus {
    table: AttackTable,
    timings: Timings,
    players: Vec<Player>,
    /// In the order in which they arrive.
    travelling: Vec<Attack>,
    clock: Ticks,
    is_over: bool,
}

impl Clone for Versus {
    fn clone(&self) -> Self {
        Self { players: self.players.clone(), travelling: self.travelling.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { table, timings, ref players, ref travelling, clock, is_over } = *source;
        (self.table, self.timings, self.clock, self.is_over) = (table, timings, clock, is_over);
        self.players.clone_from(players);
        self.travelling.clone_from(travelling);
    }
}

impl Versus {
    fn check_turn(&self, seat: Seat) -> Result<(), VersusIllegal> {
        match self.players.get(seat.index()) {
            _ if self.is_over => Err(VersusIllegal::Over),
            None => Err(VersusIllegal::NoSuchSeat { seat, seats: self.seats() }),
            Some(player) if !player.is_playing() => Err(VersusIllegal::Out(seat)),
            Some(_) => Ok(()),
        }
    }

    fn tick_board(&mut self, seat: Seat, events: &mut impl Sink<VersusEvent>) {
        let player = &mut self.players[seat.index()];
        player.wait -= Ticks::ONE;
        if player.is_playing() {
            let mut relay = Relay::new(seat, events);
            player.game.tick(&mut relay);
            self.follow_lock(seat, relay.lock, events);
        }
    }

    /// All who have stopped playing since the last tick go out together.
    fn settle_seats(&mut self, events: &mut impl Sink<VersusEvent>) {
        for (seat, player) in Seat::all(self.seats()).zip(&mut self.players) {
            if !player.is_playing() && player.out_at.is_none() {
                player.out_at = Some(self.clock);
                events.push(VersusEvent::Out { seat });
            }
        }
        self.is_over = self.players.iter().filter(|player| player.is_playing()).count() < 2;
    }
}

impl Game for Versus {
    const NAME: &'static str = "tetris-versus";

    type Config = VersusConfig;
    type Action = SeatMove<Action>;
    type Event = VersusEvent;
    type ConfigError = VersusConfigError;
    type Illegal = VersusIllegal;

    fn new(config: &VersusConfig, seed: u64) -> Result<Self, VersusConfigError> {
        config.check()?;
        let mut players = Vec::with_capacity(config.seats());
        for seat in Seat::all(config.seats()) {
            let mut game = Tetris::new(&config.for_seat(seat), seed)?;
            game.set_most_rising(config.most_rising());
            players.push(Player::new(seat, game));
        }
        Ok(Self {
            table: config.attack(),
            timings: config.timings(),
            players,
            travelling: Vec::new(),
            clock: Ticks::ZERO,
            is_over: false,
        })
    }

    fn apply(
        &mut self,
        SeatMove(seat, action): SeatMove<Action>,
        events: &mut impl Sink<VersusEvent>,
    ) -> Result<(), VersusIllegal> {
        self.check_turn(seat)?;
        let player = &mut self.players[seat.index()];
        if player.wait > Ticks::ZERO && !matches!(action, Action::Release(_) | Action::ReleaseAll) {
            return Err(VersusIllegal::Waiting { seat, wait: player.wait });
        }
        let mut relay = Relay::new(seat, events);
        player.game.apply(action, &mut relay)?;
        if action.placement().is_some() {
            player.wait = self.timings.step;
        }
        self.follow_lock(seat, relay.lock, events);
        Ok(())
    }

    fn tick(&mut self, events: &mut impl Sink<VersusEvent>) {
        if self.is_over {
            return;
        }
        let growth = self.growth();
        self.clock += Ticks::ONE;
        if self.growth() > growth {
            events.push(VersusEvent::Grew { extra: self.growth() });
        }
        Seat::all(self.seats()).for_each(|seat| self.tick_board(seat, events));
        self.settle_seats(events);
        if self.is_over {
            events.push(VersusEvent::Ended { winner: self.winner() });
        } else {
            self.redirect_attacks(events);
            self.deliver_attacks(events);
        }
    }

    fn legal_steps(&self, out: &mut impl Sink<SeatMove<Action>>) {
        self.legal_seat_moves(out);
    }

    fn steps(&self) -> u64 {
        self.players.iter().map(|player| player.game.steps()).sum()
    }

    fn reseed(&mut self, seed: u64) {
        self.players.iter_mut().for_each(|player| player.game.reseed(seed));
    }

    fn status(&self) -> Status {
        if self.is_over { self.standings().final_status() } else { Status::Playing }
    }

    fn score(&self) -> u64 {
        self.players.iter().map(|player| player.tally.sent).max().unwrap_or(0)
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.number(self.clock).number(self.is_over);
        self.players.iter().for_each(|player| player.add_to(&mut sum));
        for attack in &self.travelling {
            sum.bytes(&[attack.from.0, attack.to.0]).number(attack.rows).number(attack.arrives);
        }
        sum.finish()
    }
}

impl Match for Versus {
    type Move = Action;

    fn seats(&self) -> usize {
        self.players.len()
    }

    fn legal_moves(&self, seat: Seat, out: &mut impl Sink<Action>) {
        if self.check_turn(seat).is_ok() && self.wait(seat) == Ticks::ZERO {
            self.players[seat.index()].game.legal_steps(out);
        }
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(Player::is_playing)
    }

    fn score_of(&self, seat: Seat) -> u64 {
        self.tally(seat).sent
    }

    fn standings(&self) -> Standings {
        Standings::by_merit(self.seats(), |seat| self.players[seat.index()].merit())
    }

    /// The seat stops at once, and goes out in the next tick.
    fn retire(&mut self, seat: Seat, _: &mut impl Sink<VersusEvent>) {
        if let Some(player) = self.players.get_mut(seat.index()).filter(|_| !self.is_over) {
            player.is_retired = true;
        }
    }
}
