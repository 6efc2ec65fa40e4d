use alloc::vec::Vec;

use crate::{Board, Kind, Pair, Shift, occupancy::Spot};

/// A board whose moves can be taken back.
#[derive(Clone)]
pub(super) struct Position {
    board: Board,
    shift: Shift,
    key: u64,
    line: Vec<Pair>,
    undos: Vec<Undo>,
    slides: Vec<(Spot, Spot)>,
}

#[derive(Clone, Copy)]
struct Undo {
    kind: Kind,
    key: u64,
    first_slide: usize,
}

impl Position {
    pub(super) fn new(board: &Board, shift: Shift) -> Self {
        Self {
            board: board.clone(),
            shift,
            key: board.tiles().fold(0, |key, (pos, kind)| key ^ tile_key(Spot::of(pos), kind)),
            line: Vec::new(),
            undos: Vec::new(),
            slides: Vec::new(),
        }
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    /// A hash of the tiles.
    pub(super) fn key(&self) -> u64 {
        self.key
    }

    /// The moves that led here.
    pub(super) fn line(&self) -> &[Pair] {
        &self.line
    }

    pub(super) fn play(&mut self, pair: Pair) {
        let Some(kind) = self.board.get(pair.0) else { return };
        self.undos.push(Undo { kind, key: self.key, first_slide: self.slides.len() });
        self.line.push(pair);
        self.key ^= tile_key(Spot::of(pair.0), kind) ^ tile_key(Spot::of(pair.1), kind);
        self.board.take(pair, self.shift, |from, to, kind| {
            self.key ^= tile_key(from, kind) ^ tile_key(to, kind);
            self.slides.push((from, to));
        });
    }

    /// Takes back the last move, and returns whether there was one.
    pub(super) fn undo(&mut self) -> bool {
        let Some((pair, undo)) = self.line.pop().zip(self.undos.pop()) else { return false };
        self.board.put_back(pair, undo.kind, &self.slides[undo.first_slide..]);
        self.slides.truncate(undo.first_slide);
        self.key = undo.key;
        true
    }
}

/// A tile's share of a key, scrambled so that the shares of different tiles look unrelated.
fn tile_key(spot: Spot, kind: Kind) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let tile = u64::from(u32::from_le_bytes([spot.x, spot.y, kind.get(), 0]));
    (0..3).fold(tile, |bits, _| (bits ^ bits >> 29).wrapping_mul(ODD).rotate_left(32))
}
