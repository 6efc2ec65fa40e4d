//! The way of garbage, from a clear to another seat's meter.

use core::cmp::Reverse;

use grid_core::{
    Sink,
    matches::{Match, Seat},
};

use super::Versus;
use crate::{
    Garbage,
    versus::{Attack, VersusEvent, player::Lock},
};

impl Versus {
    pub(super) fn follow_lock(
        &mut self,
        seat: Seat,
        Lock { clear, risen }: Lock,
        events: &mut impl Sink<VersusEvent>,
    ) {
        let rows = clear.map_or(0, |clear| self.table.rows(clear) + self.growth());
        let player = &mut self.players[seat.index()];
        if risen > 0 {
            player.tally.risen += u64::from(risen);
            events.push(VersusEvent::Risen { seat, rows: risen });
        }
        let cancelled = player.game.cancel_garbage(rows);
        if cancelled > 0 {
            player.tally.cancelled += u64::from(cancelled);
            events.push(VersusEvent::Cancelled { seat, rows: cancelled });
        }
        if rows > cancelled {
            player.tally.sent += u64::from(rows - cancelled);
            events.push(VersusEvent::Sent(self.launch(seat, rows - cancelled)));
        }
    }

    /// The first living seat after the last that this one attacked.
    pub(super) fn next_target(&self, from: Seat) -> Option<Seat> {
        let (last, seats) = (self.players.get(from.index())?.last_target, self.seats());
        let mut in_turn = (1..=seats).map(|step| Seat(((last.index() + step) % seats) as u8));
        in_turn.find(|&to| to != from && self.players[to.index()].out_at.is_none())
    }

    fn launch(&mut self, from: Seat, rows: u32) -> Attack {
        let to = self.next_target(from).expect("two seats live while the round goes on");
        self.players[from.index()].last_target = to;
        let attack = Attack { from, to, rows, arrives: self.clock + self.timings.travel };

        // Of those that arrive together the larger is first, whoever moved first or sits where.
        let seats = self.seats();
        let order = |attack: &Attack| {
            let distance = (seats + attack.to.index() - attack.from.index()) % seats;
            (attack.arrives, Reverse(attack.rows), distance, attack.from)
        };
        let index = self.travelling.partition_point(|other| order(other) <= order(&attack));
        self.travelling.insert(index, attack);
        attack
    }

    /// Attacks on a seat that is out go on to the living. They take the whole travel time again,
    /// or one seat's end could reach another's meter at once.
    pub(super) fn redirect_attacks(&mut self, events: &mut impl Sink<VersusEvent>) {
        while let Some(index) = self.travelling.iter().position(|sent| !self.is_playing(sent.to)) {
            let Attack { from, to: was_for, rows, .. } = self.travelling.remove(index);
            events.push(VersusEvent::Redirected { was_for, attack: self.launch(from, rows) });
        }
    }

    pub(super) fn deliver_attacks(&mut self, events: &mut impl Sink<VersusEvent>) {
        let due = self.travelling.partition_point(|attack| attack.arrives <= self.clock);
        for attack in self.travelling.drain(..due) {
            let game = &mut self.players[attack.to.index()].game;
            game.add_garbage(Garbage::new(attack.rows)).expect("attacks are for living seats");
            events.push(VersusEvent::Arrived(attack));
        }
    }
}
