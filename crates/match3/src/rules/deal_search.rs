//! Finding a deal for a level so tight that dealing at random seldom gives one.
//!
//! The deal that is found starts a game, so the order of the search is part of the rules.

use grid_core::{Direction, Pos};

use super::Field;
use crate::{
    Kind, Tile,
    scan::{Bits, Spot},
};

/// How many tiles one filling of the board may try. These two limits bound the work of checking a
/// stranger's level.
const TILES_PER_FILLING: u32 = 4_000;
/// How many moves are tried.
const PLANTED_MOVES: usize = 250;

impl<const N: usize> Field<N> {
    /// Fills `open` with no chain. If that leaves no move, lays each possible move first.
    pub(super) fn dealt_by_search(&self, open: Bits<N>) -> Option<Self> {
        let filled = |mut field: Self| {
            let mut tiles_left = TILES_PER_FILLING;
            field.fill(open & field.vacant(), &mut tiles_left).then_some(field)
        };
        Some(filled(self.clone())?).filter(Self::has_move).or_else(|| {
            self.with_each_move(open).take(PLANTED_MOVES).filter_map(filled).find(Self::has_move)
        })
    }

    /// Puts tiles that make no chain in `open`, and takes back those that lead nowhere.
    fn fill(&mut self, open: Bits<N>, tiles_left: &mut u32) -> bool {
        let Some(spot) = self.tightest(open) else { return true };
        // Starting at another kind in each cell keeps the kinds about equally common.
        let first = (spot.pos().x + 2 * spot.pos().y) as usize;
        let count = usize::from(self.kind_count);
        for kind in (first..first + count).map(|index| Kind::from_index(index % count)) {
            if *tiles_left > 0 && !self.kinds().completing(kind).contains(spot) {
                *tiles_left -= 1;
                self.put(spot, Tile::Plain(kind));
                if self.fill(open - Bits::only(spot), tiles_left) {
                    return true;
                }
                self.take(spot);
            }
        }
        false
    }

    /// A cell with the fewest kinds to choose from, where a dead end shows soonest.
    fn tightest(&self, open: Bits<N>) -> Option<Spot<N>> {
        let [mut one, mut two, mut three] = [Bits::EMPTY; 3];
        for kind in self.kinds_in_play() {
            let fits = open - self.kinds().completing(kind);
            (one, two, three) = (one | fits, two | (one & fits), three | (two & fits));
        }
        [open - one, open - two, open - three, open].into_iter().find_map(Bits::first)
    }

    /// This field with each three tiles alike, of which one can step into line with the others.
    fn with_each_move(&self, open: Bits<N>) -> impl Iterator<Item = Self> {
        let movable = (open | self.loose()) - self.locks;
        let can_move = move |pos| self.size.contains(pos) && movable.contains(Spot::at(pos));
        let trios = movable.spots().flat_map(|target| trios_round(target.pos()));
        trios.filter(move |&[mover, ..]| can_move(mover)).flat_map(move |trio| {
            self.kinds_in_play().filter_map(move |kind| self.with_kind_in(trio, kind, open))
        })
    }

    /// This field with the kind in all these cells, if they can have it and it makes no chain.
    fn with_kind_in(&self, cells: [Pos; 3], kind: Kind, open: Bits<N>) -> Option<Self> {
        let mut field = self.clone();
        for pos in cells {
            let spot = self.size.contains(pos).then(|| Spot::at(pos))?;
            if open.contains(spot) {
                field.put(spot, Tile::Plain(kind));
            } else if !self.kinds()[kind].contains(spot) {
                return None;
            }
        }
        field.kinds().links().is_empty().then_some(field)
    }
}

/// Each neighbour of `target`, with two other cells that make a line of three with `target`.
fn trios_round(target: Pos) -> impl Iterator<Item = [Pos; 3]> {
    let lines = [(1, 0), (0, 1)].into_iter().flat_map(move |(dx, dy)| {
        [[-2, -1], [-1, 1], [1, 2]].map(|line| line.map(|far| target.offset(dx * far, dy * far)))
    });
    lines
        .flat_map(move |[a, b]| Direction::CLOCKWISE.map(|way| [target.step(way), a, b]))
        .filter(|&[mover, a, b]| mover != a && mover != b)
}

#[cfg(test)]
mod tests {
    use grid_core::{Grid, Rng, Size};

    use super::*;
    use crate::{LevelCell, rules::AnyField, scan::by_size};

    /// Tries every kind in every cell.
    fn some_deal_fits<const N: usize>(field: &Field<N>) -> bool {
        let Some(spot) = field.vacant().first() else {
            return field.kinds().links().is_empty() && !field.legal_swaps().is_empty();
        };
        field.kinds_in_play().any(|kind| {
            let mut fuller = field.clone();
            fuller.put(spot, Tile::Plain(kind));
            some_deal_fits(&fuller)
        })
    }

    #[test]
    fn a_deal_is_found_exactly_if_there_is_one() {
        const SYMBOLS: [&str; 12] = ["?", "?", "?", "!", "A", "B", "A!", "C-", "@", ".", ".", "#"];
        let (mut rng, mut verdicts) = (Rng::new(1), [0; 2]);
        for _ in 0..3_000 {
            let cell =
                |_| LevelCell::read(rng.choose(&SYMBOLS).unwrap()).unwrap().before_the_deal();
            let cells = Grid::from_fn(Size::new(4, 3), cell).unwrap();
            by_size!(&AnyField::drawn(&cells, 3), field => if field.kinds().links().is_empty() {
                let found = field.dealt_by_search(field.vacant());
                assert_eq!(found.is_some(), some_deal_fits(field), "{cells:?}");
                assert!(found.iter().all(|deal| deal.vacant().is_empty() && some_deal_fits(deal)));
                verdicts[usize::from(found.is_some())] += 1;
            });
        }
        assert!(verdicts.iter().all(|&count| count > 300), "{verdicts:?}");
    }
}
