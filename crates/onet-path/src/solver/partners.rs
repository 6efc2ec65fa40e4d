//! The search for a board with no shift: through the choices of partner, not the orders of moves.
//!
//! Where tiles never move, a removal only opens paths. So once each tile has a partner, order does
//! not matter: removing whatever can be removed clears the board if anything does.
//!
//! Each step plays the board out greedily. When stuck it *cheats*, by removing a tile that a path
//! joins to the cell of an equal tile that has already gone. If even that cannot clear the board,
//! no choice of partners can. If it clears the board with no cheat, that is a solution. Otherwise
//! the search takes two tiles that cheated, and supposes first that they are partners and then that
//! they are not.

use alloc::vec::Vec;

use grid_core::Pos;

use super::progress::Progress;
use crate::{Board, Kind, Verdict, occupancy::Spot};

/// With more couples than this a step is slow, and a plain search does better.
const MOST_COUPLES: usize = 4_096;
/// How many couples can be tested in the time of one node.
const COUPLES_PER_NODE: usize = 100;

/// Two tiles of one kind, which might be partners.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Couple {
    tiles: [Pos; 2],
    kind: Kind,
}

impl Couple {
    fn shared_tiles(self, other: Self) -> usize {
        self.tiles.iter().filter(|tile| other.tiles.contains(tile)).count()
    }
}

#[derive(Clone, Copy)]
struct Guess {
    couple: Couple,
    are_partners: bool,
    /// How many couples were possible before this guess.
    possible_before: usize,
}

#[derive(Clone)]
pub(super) struct PartnerSearch {
    board: Board,
    census: [u16; Kind::TABLE],
    /// The first `possible` are those that no guess has ruled out.
    couples: Vec<Couple>,
    possible: usize,
    guesses: Vec<Guess>,
    /// How often a guess about each kind has failed at once. Deciding those kinds first finds the
    /// few that make a board unsolvable.
    blame: [u64; Kind::TABLE],
}

impl PartnerSearch {
    /// The search, unless the board has too many equal tiles for it.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let mut tiles: Vec<_> = board.tiles().collect();
        tiles.sort_by_key(|&(_, kind)| kind);
        let couples_from = |(first, &(a, kind)): (usize, &(Pos, Kind))| {
            let kin = tiles[first + 1..].iter().take_while(move |tile| tile.1 == kind);
            kin.map(move |&(b, _)| Couple { tiles: [a, b], kind })
        };
        let couples: Vec<_> =
            tiles.iter().enumerate().flat_map(couples_from).take(MOST_COUPLES + 1).collect();
        (couples.len() <= MOST_COUPLES).then(|| Self {
            board: board.clone(),
            census: board.census(),
            possible: couples.len(),
            couples,
            guesses: Vec::new(),
            blame: [0; Kind::TABLE],
        })
    }

    pub(super) fn step(&mut self, progress: &mut Progress) {
        match self.play_out(progress) {
            Some(cheats) => {
                let most_blamed =
                    cheats.into_iter().rev().max_by_key(|cheat| self.blame[cheat.kind.slot()]);
                most_blamed.into_iter().for_each(|couple| self.guess(couple, true));
            }
            None => self.retreat(progress),
        }
    }

    /// The cheats that it took to clear the board, or `None` if they did not suffice.
    fn play_out(&self, progress: &mut Progress) -> Option<Vec<Couple>> {
        let mut waiting = self.couples[..self.possible].to_vec();
        let mut occupancy = self.board.occupancy().clone();
        let (mut line, mut cheats) = (Vec::new(), Vec::new());
        let (mut tiles_left, mut stuck) = (self.board.tiles_left(), false);
        while tiles_left > 0 {
            progress.nodes += 1 + (waiting.len() / COUPLES_PER_NODE) as u64;
            let tiles_before = tiles_left;
            waiting.retain(|&couple| {
                let spots = couple.tiles.map(Spot::of);
                let standing = spots.map(|spot| occupancy.has(spot));
                let is_fair = standing == [true; 2];
                let may_cheat = stuck && tiles_left == tiles_before;
                if standing == [false; 2] {
                    return false;
                }
                if !(is_fair || may_cheat) || !occupancy.joins(spots[0], spots[1]) {
                    return true;
                }
                if !is_fair {
                    cheats.push(couple);
                } else if cheats.is_empty() {
                    line.push(couple.tiles.into());
                }
                for (spot, _) in spots.into_iter().zip(standing).filter(|tile| tile.1) {
                    occupancy.toggle(spot);
                    tiles_left -= 1;
                }
                false
            });
            occupancy.refresh();
            if tiles_left == tiles_before && stuck {
                break;
            }
            stuck = tiles_left == tiles_before;
        }
        progress.reached(&line);
        (tiles_left == 0).then_some(cheats)
    }

    fn guess(&mut self, couple: Couple, are_partners: bool) {
        self.guesses.push(Guess { couple, are_partners, possible_before: self.possible });
        let is_of_four = self.census[couple.kind.slot()] == 4;
        let is_ruled_out = |other: Couple| match couple.shared_tiles(other) {
            1 => are_partners,
            2 => !are_partners,
            // Of four tiles, to pair two is also to pair the other two.
            _ => !are_partners && is_of_four && other.kind == couple.kind,
        };
        for index in (0..self.possible).rev() {
            if is_ruled_out(self.couples[index]) {
                self.couples[index..self.possible].rotate_left(1);
                self.possible -= 1;
            }
        }
    }

    /// Reverses the latest guess that has not been reversed before.
    fn retreat(&mut self, progress: &mut Progress) {
        if let Some(last) = self.guesses.last() {
            self.blame[last.couple.kind.slot()] += 1;
        }
        while self.guesses.pop_if(|guess| !guess.are_partners).is_some() {}
        let Some(wrong) = self.guesses.pop() else {
            progress.verdict = Verdict::Unsolvable;
            return;
        };
        self.possible = wrong.possible_before;
        self.guess(wrong.couple, false);
        if progress.loses_patience() {
            // Reversals that rest on no other guess are proved, and stay.
            if let Some(first) = self.guesses.iter().position(|guess| guess.are_partners) {
                self.possible = self.guesses[first].possible_before;
                self.guesses.truncate(first);
            }
            progress.rng.shuffle(&mut self.couples[..self.possible]);
        }
    }
}
