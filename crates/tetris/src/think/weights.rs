//! How much a step and the state after it are worth.

use super::{
    Position, Worth,
    features::{self, COUNT, Facts},
    position::Outcome,
};

/// The network's hidden units. The first half speak for a state, and the others against it.
pub const UNITS: usize = 32;
/// A step that ends the game.
pub const LOSS: Worth = Worth(-5_000);
/// A rival with so many rows to spare is in no danger.
const SAFE_ROOM: u8 = 14;

/// What the bot wants from a step. The network has learnt how much of it a state promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tastes {
    /// A row that is cancelled, where one that is sent is [`Worth::ROW`].
    pub cancelled_row: i32,
    /// Added to a row that is sent to a rival with no room, and less for one with some.
    pub finishing_row: i32,
    /// The cost of a step with no room.
    pub danger: i32,
    /// The percentage of that which is left with each row of room.
    pub danger_kept: i32,
    /// The percentage of its worth that a step keeps for each step that comes before it.
    pub patience: i32,
}

/// All that the tuner sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub(super) tastes: Tastes,
    /// The cost of a step, by the room that it leaves.
    dangers: [i32; 24],
    /// What each fact adds to each unit.
    network: [Units; COUNT],
}

/// A number for each unit, in one line of the cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Units([i16; UNITS]);

const TASTES: Tastes =
    Tastes { cancelled_row: 80, finishing_row: 100, danger: 500, danger_kept: 75, patience: 98 };

pub(super) static TUNED: Weights = Weights::new(TASTES, include_bytes!("network.bin"));

impl Weights {
    /// `network` has a signed byte for each fact and unit.
    pub const fn new(tastes: Tastes, network: &[u8; COUNT * UNITS]) -> Self {
        let mut weights = Self { tastes, dangers: [0; _], network: [Units([0; _]); _] };
        let (mut room, mut danger) = (0, tastes.danger * 100);
        while room < weights.dangers.len() {
            weights.dangers[room] = danger / 100;
            (room, danger) = (room + 1, danger * tastes.danger_kept / 100);
        }
        let mut index = 0;
        while index < network.len() {
            weights.network[index / UNITS].0[index % UNITS] = network[index].cast_signed() as i16;
            index += 1;
        }
        weights
    }

    /// What a row that is sent is worth in a position.
    #[inline]
    fn sent_row(&self, position: &Position) -> i32 {
        let rivals_danger = position.rival_room.map_or(0, |room| SAFE_ROOM.saturating_sub(room));
        Worth::ROW.0 + self.tastes.finishing_row * i32::from(rivals_danger) / i32::from(SAFE_ROOM)
    }

    /// The worth of a step itself, and of what may follow it.
    #[inline(always)]
    pub(super) fn judge(
        &self,
        position: &Position,
        outcome: &Outcome,
        facts: &mut Facts,
    ) -> (i32, i32) {
        if outcome.is_lost {
            return (LOSS.0, 0);
        }
        let upcoming = position.upcoming(&outcome.state);
        let room = features::describe(&outcome.state, upcoming, position.visible_rows, facts);

        let attack = outcome.sent as i32 * self.sent_row(position)
            + outcome.cancelled as i32 * self.tastes.cancelled_row;
        (attack - self.dangers[room.min(self.dangers.len() - 1)], self.promise(facts))
    }

    /// What the network makes of a state. Inlined, its sums are cut up into odd pieces.
    #[inline(never)]
    fn promise(&self, facts: &Facts) -> i32 {
        let mut sums = [0_i16; UNITS];
        for Units(weights) in facts.iter().map(|fact| &self.network[fact]) {
            sums = core::array::from_fn(|unit| sums[unit].wrapping_add(weights[unit]));
        }
        let (pros, cons) = sums.split_at(UNITS / 2);
        pros.iter().zip(cons).map(|(pro, con)| i32::from(pro.max(&0) - con.max(&0))).sum()
    }
}
