//! The board of a game: tiles, obstacles, and which swaps they allow.

use grid_core::{Grid, Pos, Size};

use super::layers::Layers;
use crate::{
    Cell, Illegal, Kind, Tile,
    scan::{Bits, BySize, KindBoards, NARROW, PerSpot, Spot, SwapBits, WIDE, fits_narrow},
};

/// A field of any size.
pub(crate) type AnyField = BySize<Field<NARROW>, Field<WIDE>>;

impl AnyField {
    /// The field that a level draws, before any tile is dealt.
    pub fn drawn(cells: &Grid<Cell>, kind_count: u8) -> Self {
        if fits_narrow(cells.size()) {
            Self::Narrow(Field::drawn(cells, kind_count))
        } else {
            Self::Wide(Field::drawn(cells, kind_count))
        }
    }
}

/// Bitboards say where things are, and `tiles` says what is in one cell. Only [`put`](Self::put)
/// and [`take`](Self::take) change either, which keeps them in step.
#[derive(Clone, Debug)]
pub(crate) struct Field<const N: usize> {
    pub size: Size,
    pub kind_count: u8,
    /// Every cell but the holes.
    pub cells: Bits<N>,
    pub exits: Bits<N>,
    pub locks: Bits<N>,
    /// Wasabi is among these as a crate of one layer, since it blocks and breaks just like one.
    pub crates: Layers<N, { Cell::MAX_CRATE_LAYERS as usize }>,
    pub jelly: Layers<N, { Cell::MAX_JELLY_LAYERS as usize }>,
    pub wasabi: Bits<N>,
    tiles: PerSpot<N, Option<Tile>>,
    kinds: KindBoards<N>,
    /// Striped and wrapped tiles.
    armed: Bits<N>,
    lit: Bits<N>,
    bombs: Bits<N>,
    ingredients: Bits<N>,
}

impl<const N: usize> Field<N> {
    fn drawn(cells: &Grid<Cell>, kind_count: u8) -> Self {
        let mut field = Self {
            size: cells.size(),
            kind_count,
            cells: Bits::EMPTY,
            exits: Bits::EMPTY,
            locks: Bits::EMPTY,
            crates: Layers::NONE,
            jelly: Layers::NONE,
            wasabi: Bits::EMPTY,
            tiles: PerSpot::filled(None),
            kinds: KindBoards::EMPTY,
            armed: Bits::EMPTY,
            lit: Bits::EMPTY,
            bombs: Bits::EMPTY,
            ingredients: Bits::EMPTY,
        };
        for (pos, cell) in cells.iter().filter(|(_, cell)| !cell.hole) {
            let spot = Spot::at(pos);
            field.cells.insert(spot);
            field.crates.lay(spot, cell.crate_layers);
            field.jelly.lay(spot, cell.jelly_layers);
            if cell.exit {
                field.exits.insert(spot);
            }
            if cell.locked {
                field.locks.insert(spot);
            }
            if cell.wasabi {
                field.lay_wasabi(spot);
            }
            if let Some(tile) = cell.tile {
                field.put(spot, tile);
            }
        }
        field
    }

    /// What is in a cell of the board.
    pub fn cell(&self, pos: Pos) -> Cell {
        let spot = Spot::at(pos);
        let wasabi = self.wasabi.contains(spot);
        Cell {
            hole: !self.cells.contains(spot),
            tile: self.tiles[spot],
            locked: self.locks.contains(spot),
            crate_layers: if wasabi { 0 } else { self.crates.at(spot) },
            jelly_layers: self.jelly.at(spot),
            exit: self.exits.contains(spot),
            wasabi,
        }
    }

    /// Fills a vacant cell with wasabi.
    pub fn lay_wasabi(&mut self, spot: Spot<N>) {
        self.crates.lay(spot, 1);
        self.wasabi.insert(spot);
    }

    #[inline]
    pub fn tile(&self, spot: Spot<N>) -> Option<Tile> {
        self.tiles[spot]
    }

    /// A bit, by its index, for each kind that would be in a chain if it were put in this cell.
    #[inline]
    pub fn completing_kinds(&self, spot: Spot<N>) -> u8 {
        let line = |dx, dy| {
            let at = |steps: isize| {
                let kind =
                    self.tiles.near(spot, dx * steps, dy * steps).flatten().and_then(Tile::kind);
                kind.map_or(0, |kind| 1 << kind.index())
            };
            (at(-2) & at(-1)) | (at(-1) & at(1)) | (at(1) & at(2))
        };
        line(1, 0) | line(0, 1)
    }

    #[inline]
    pub fn kinds(&self) -> &KindBoards<N> {
        &self.kinds
    }

    pub fn kinds_in_play(&self) -> impl DoubleEndedIterator<Item = Kind> + use<N> {
        Kind::first(self.kind_count)
    }

    #[inline]
    pub fn lit(&self) -> Bits<N> {
        self.lit
    }

    #[inline]
    pub fn ingredients(&self) -> Bits<N> {
        self.ingredients
    }

    #[inline]
    pub fn specials(&self) -> Bits<N> {
        self.armed | self.lit | self.bombs
    }

    /// The tiles that a hit removes or sets off.
    #[inline]
    pub fn breakable(&self) -> Bits<N> {
        (self.kinds.any() | self.bombs) - self.locks
    }

    /// The tiles that swap and fall.
    #[inline]
    pub fn loose(&self) -> Bits<N> {
        self.breakable() | self.ingredients
    }

    /// The cells that stop a fall.
    #[inline]
    pub fn fixed(&self) -> Bits<N> {
        self.locks | self.crates.cells()
    }

    /// The cells that have room for a tile.
    #[inline]
    pub fn vacant(&self) -> Bits<N> {
        self.cells - (self.kinds.any() | self.bombs | self.ingredients | self.crates.cells())
    }

    /// Puts a tile in a vacant cell.
    #[inline]
    pub fn put(&mut self, spot: Spot<N>, tile: Tile) {
        debug_assert!(self.tiles[spot].is_none());
        self.tiles[spot] = Some(tile);
        self.toggle(Bits::only(spot), tile);
    }

    #[inline]
    pub fn take(&mut self, spot: Spot<N>) -> Option<Tile> {
        self.tiles[spot].take().inspect(|&tile| self.toggle(Bits::only(spot), tile))
    }

    pub fn replace(&mut self, spot: Spot<N>, tile: Tile) {
        self.take(spot);
        self.put(spot, tile);
    }

    /// Exchanges what two cells hold, whether or not the rules allow it.
    #[inline]
    pub fn exchange(&mut self, a: Spot<N>, b: Spot<N>) {
        let both = Bits::only(a) ^ Bits::only(b);
        let (at_a, at_b) = (self.tiles[a], self.tiles[b]);
        (self.tiles[a], self.tiles[b]) = (at_b, at_a);
        if let Some(tile) = at_a {
            self.toggle(both, tile);
        }
        if let Some(tile) = at_b {
            self.toggle(both, tile);
        }
    }

    #[inline(always)]
    fn toggle(&mut self, cells: Bits<N>, tile: Tile) {
        if let Some(kind) = tile.kind() {
            self.kinds[kind] ^= cells;
        }
        match tile {
            Tile::Plain(_) => {}
            Tile::Striped(..) | Tile::Wrapped(_) => self.armed ^= cells,
            Tile::Lit { .. } => self.lit ^= cells,
            Tile::Bomb => self.bombs ^= cells,
            Tile::Ingredient => self.ingredients ^= cells,
        }
    }

    /// Whether no wave is due.
    pub fn is_still(&self) -> bool {
        (self.lit | (self.ingredients & self.exits)).is_empty() && self.kinds.links().is_empty()
    }

    /// The swaps that need no chain: two specials, or a bomb and any tile but an ingredient.
    pub fn combos(&self) -> SwapBits<N> {
        let armed = self.armed - self.locks;
        let with_bomb = SwapBits::between(self.bombs - self.locks, self.breakable());
        SwapBits::between(armed, armed).union(with_bomb)
    }

    /// The swaps of two loose tiles that make a chain.
    #[inline]
    fn chaining_swaps(&self) -> SwapBits<N> {
        self.kinds.swaps(self.bombs | self.ingredients).of_cells(self.loose())
    }

    pub fn legal_swaps(&self) -> SwapBits<N> {
        self.chaining_swaps().union(self.combos())
    }

    /// Whether there is a legal swap. Most boards have one that makes a chain, so combos come last.
    pub fn has_move(&self) -> bool {
        !self.chaining_swaps().is_empty() || !self.combos().is_empty()
    }

    /// The swaps whose direction matters, each from its lower or right cell. Two striped or
    /// wrapped tiles blast round the cell moved to; a bomb does the same either way.
    pub fn reversed_swaps(&self) -> impl Iterator<Item = (Pos, Pos)> + use<N> {
        let armed = self.armed - self.locks;
        SwapBits::between(armed, armed).pairs().map(|(a, b)| (b, a))
    }

    pub fn check_swap(&self, a: Pos, b: Pos) -> Result<(), Illegal> {
        if a.distance(b) != 1 {
            return Err(Illegal::NotNeighbours);
        }
        for pos in [a, b] {
            if !self.size.contains(pos) || self.tile(Spot::at(pos)).is_none() {
                return Err(Illegal::NoTile(pos));
            }
            if self.locks.contains(Spot::at(pos)) {
                return Err(Illegal::Locked(pos));
            }
        }
        let makes_chain = self.chaining_swaps().contains(a, b);
        if makes_chain || self.combos().contains(a, b) { Ok(()) } else { Err(Illegal::NoChain) }
    }
}
