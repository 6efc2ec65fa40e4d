//! What each special, and each pair of them, hits.

use grid_core::Pos;

use super::Field;
use crate::{
    Axis, Blast, Board, Kind, Tile,
    scan::{Bits, Spot},
};

/// Further than any board is long.
const ENDLESS: i16 = Board::MAX_SIZE.width as i16;

impl<const N: usize> Field<N> {
    /// The cells that a blast hits.
    pub fn blast_area(&self, centre: Spot<N>, blast: Blast) -> Bits<N> {
        let centre: Pos = centre.pos();
        let within = |dx: i16, dy: i16| {
            self.cells & Bits::rectangle(self.size, centre.offset(-dx, -dy), centre.offset(dx, dy))
        };
        match blast {
            Blast::Line(Axis::Row) => within(ENDLESS, 0),
            Blast::Line(Axis::Column) => within(0, ENDLESS),
            Blast::Cross { radius } => {
                within(ENDLESS, radius.into()) | within(radius.into(), ENDLESS)
            }
            Blast::Square { radius } => within(radius.into(), radius.into()),
            Blast::Kind(kind) => self.kinds()[kind],
            Blast::Board => self.cells,
        }
    }

    /// The blast of a special that a chain or another blast sets off.
    pub fn blast_of(&self, special: Tile, already_hit: Bits<N>) -> Option<Blast> {
        match special {
            Tile::Striped(_, axis) => Some(Blast::Line(axis)),
            Tile::Wrapped(_) => Some(Blast::Square { radius: 1 }),
            Tile::Lit { radius, .. } => Some(Blast::Square { radius }),
            Tile::Bomb => self.commonest_kind(already_hit).map(Blast::Kind),
            Tile::Plain(_) | Tile::Ingredient => None,
        }
    }

    /// Of equally common kinds, the first.
    fn commonest_kind(&self, ignored: Bits<N>) -> Option<Kind> {
        self.kinds_in_play().rev().max_by_key(|&kind| (self.kinds()[kind] - ignored).count())
    }
}

/// The blast of two tiles that are swapped, if they need no chain.
pub(super) fn combo(a: Tile, b: Tile) -> Option<Blast> {
    use Tile::{Bomb, Striped, Wrapped};
    match (a, b) {
        (Bomb, Bomb) => Some(Blast::Board),
        (Bomb, other) | (other, Bomb) => other.kind().map(Blast::Kind),
        (Striped(..), Striped(..)) => Some(Blast::Cross { radius: 0 }),
        (Striped(..), Wrapped(_)) | (Wrapped(_), Striped(..)) => Some(Blast::Cross { radius: 1 }),
        (Wrapped(_), Wrapped(_)) => Some(Blast::Square { radius: 2 }),
        _ => None,
    }
}
