//! One seat's snake.

use core::mem;

use grid_core::{Checksum, Direction};

use super::Death;
use crate::{Action, Board, Illegal, body::Body, cell_set::CellId, start::Start, turns::TurnQueue};

#[derive(Debug)]
pub(super) struct Contestant {
    /// A dead snake keeps it, to be drawn, but is in nobody's way.
    pub(super) body: Body,
    pub(super) facing: Direction,
    /// Segments that were eaten and have yet to grow.
    pub(super) growing: u32,
    pub(super) vacated: Option<CellId>,
    pub(super) turns: TurnQueue,
    pub(super) eaten: u32,
    pub(super) death: Option<Death>,
    /// It may have died first.
    pub(super) is_retired: bool,
}

impl Clone for Contestant {
    fn clone(&self) -> Self {
        Self { body: self.body.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut body = mem::take(&mut self.body);
        body.clone_from(&source.body);
        *self = Self { body, ..*source };
    }
}

impl Contestant {
    pub(super) fn new(board: &Board, start: Start) -> Self {
        let mut body = Body::empty(board.size());
        body.extend(start.cells(board));
        Self {
            body,
            facing: start.facing,
            growing: 0,
            vacated: None,
            turns: TurnQueue::EMPTY,
            eaten: 0,
            death: None,
            is_retired: false,
        }
    }

    pub(super) fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    pub(super) fn is_reversal(&self, way: Direction) -> bool {
        way == self.facing.opposite() && self.body.len() > 1
    }

    pub(super) fn steer(&mut self, action: Action) -> Result<(), Illegal> {
        match action {
            Action::Turn(way) => self.turns.push(way, self.facing, self.body.len() > 1),
            Action::Step(way) if self.is_reversal(way) => Err(Illegal::Reversal),
            Action::Step(way) => {
                self.turns.replace(way, self.facing);
                Ok(())
            }
        }
    }

    /// Whether it will still lie on a cell when a head gets there with the next move.
    pub(super) fn blocks(&self, cell: CellId) -> bool {
        let tail_makes_way = || self.growing == 0 && cell == self.body.tail();
        self.is_alive() && self.body.covered().contains(cell) && !tail_makes_way()
    }

    pub(super) fn move_to(&mut self, cell: CellId) {
        self.vacated = (self.growing == 0).then(|| self.body.pop_tail());
        self.growing = self.growing.saturating_sub(1);
        self.body.push_head(cell);
    }

    pub(super) fn die(&mut self, death: Death) {
        self.death = Some(death);
        self.vacated = None;
        self.turns.clear();
    }

    pub(super) fn add_to(&self, sum: &mut Checksum, board: &Board) {
        sum.number(self.facing as u8).number(self.growing).number(self.eaten);
        sum.number(self.is_retired).number(self.is_alive());
        sum.number(self.death.map_or(0, |death| death.tick.0));
        sum.number(self.turns.as_slice().len() as u64).number(self.body.len() as u64);
        for &turn in self.turns.as_slice() {
            sum.number(turn as u8);
        }
        for cell in self.body.iter() {
            sum.pos(board.pos(cell));
        }
    }
}
