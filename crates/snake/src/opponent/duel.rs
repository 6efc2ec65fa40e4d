//! Looks several moves ahead against one rival, who is taken to answer each move as well as can be.

use grid_core::Direction;

use super::picture::{Head, Scene};
use crate::cell_set::CellId;

/// The moves that it looks ahead.
const DEPTH: u32 = 8;
/// The most moves that one search tries. What it has not seen by then counts as open.
const BUDGET: u32 = 6000;

/// Above zero the rival must die, and the sooner the higher. Below zero the pilot may, and the
/// sooner the lower. At zero the outcome is open.
pub(super) type Verdict = i32;

pub(super) struct Duel<'a> {
    scene: &'a Scene<'a>,
    /// As in the picture. Each move that is tried marks its cell, and clears it again.
    opens_at: &'a mut [u32],
    lengths: (u32, u32),
    budget: u32,
}

impl<'a> Duel<'a> {
    /// What follows if the next move goes to the free cell `first`.
    pub(super) fn after(
        scene: &'a Scene<'a>,
        opens_at: &'a mut [u32],
        first: CellId,
        rival: Head,
    ) -> Verdict {
        let lengths = (scene.body.len() as u32, rival.length as u32);
        let mut duel = Self { scene, opens_at, lengths, budget: BUDGET };
        duel.rival_answers(first, rival.cell, 1, Verdict::MIN, Verdict::MAX)
    }

    fn pilot_moves(
        &mut self,
        own: CellId,
        rival: CellId,
        ahead: u32,
        mut least: Verdict,
        most: Verdict,
    ) -> Verdict {
        if ahead > DEPTH || self.budget == 0 {
            return 0;
        }
        let mut best = -won_in(ahead);
        for way in Direction::CLOCKWISE {
            let Some(cell) = self.free_exit(own, way, ahead) else { continue };
            least = least.max(best);
            if least >= most {
                break;
            }
            best = best.max(self.rival_answers(cell, rival, ahead, least, most));
        }
        best
    }

    /// The pilot's head goes to `own` with this same move.
    fn rival_answers(
        &mut self,
        own: CellId,
        rival: CellId,
        ahead: u32,
        least: Verdict,
        mut most: Verdict,
    ) -> Verdict {
        let mut worst = won_in(ahead);
        for way in Direction::CLOCKWISE {
            let Some(cell) = self.free_exit(rival, way, ahead) else { continue };
            most = most.min(worst);
            if least >= most {
                break;
            }
            self.budget = self.budget.saturating_sub(1);
            worst = worst.min(if cell != own {
                let before = [own, cell].map(|cell| self.opens_at[cell.index()]);
                self.opens_at[own.index()] = ahead + self.lengths.0;
                self.opens_at[cell.index()] = ahead + self.lengths.1;
                let verdict = self.pilot_moves(own, cell, ahead + 1, least, most);
                [self.opens_at[own.index()], self.opens_at[cell.index()]] = before;
                verdict
            } else if self.lengths.0 > self.lengths.1 {
                won_in(ahead)
            } else {
                // It needs the rival to guess right, so it is not as bad as a dead end.
                -won_in(DEPTH) / 2 + ahead as Verdict
            });
        }
        worst
    }

    fn free_exit(&self, from: CellId, way: Direction, ahead: u32) -> Option<CellId> {
        self.scene.exit(from, way, ahead).filter(|cell| self.opens_at[cell.index()] <= ahead)
    }
}

fn won_in(moves: u32) -> Verdict {
    100 - moves as Verdict
}
