//! The search of one piece in one well, from start to finish.

use grid_core::Named;

use super::{
    Search,
    flood::{Flood, Known, Places, WhichPiece},
    spins,
    well::Well,
};
use crate::{Piece, Placement, Spin, kicks::Turning};

/// The placements of a piece.
pub(super) struct Found<const WORDS: usize, const ROWS: u32> {
    pub plain: Places<WORDS, ROWS>,
    /// The minis and the full spins, if there are any.
    pub spins: Option<[Places<WORDS, ROWS>; 2]>,
}

impl<const WORDS: usize, const ROWS: u32> Found<WORDS, ROWS> {
    #[inline(always)]
    pub fn by_spin(&self) -> impl Iterator<Item = (Spin, &Places<WORDS, ROWS>)> {
        let places = [&self.plain].into_iter().chain(self.spins.iter().flatten());
        Spin::ALL.iter().copied().zip(places)
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        let len =
            |places: &Places<WORDS, ROWS>| places.iter().map(|plane| plane.len()).sum::<u32>();
        len(&self.plain) + self.spins.as_ref().map_or(0, |[mini, full]| len(mini) + len(full))
    }
}

impl<const WORDS: usize, const ROWS: u32> Well<WORDS, ROWS> {
    /// `start` must be one that the well was packed for.
    #[inline(always)]
    pub fn find(&self, search: Search, start: Placement) -> Found<WORDS, ROWS> {
        let plain = self.landings(start, search.turning);
        if search.spins && start.piece == Piece::T {
            spins::sort(self, start, search.turning, plain)
        } else {
            Found { plain, spins: None }
        }
    }

    #[inline(always)]
    fn landings(&self, start: Placement, turning: Turning) -> Places<WORDS, ROWS> {
        if !Self::IS_OPEN_ABOVE {
            // Full planes are large and seldom needed, so one copy of the code serves all pieces.
            return self.landings_of(start.piece, start, turning);
        }
        match start.piece {
            Piece::I => self.landings_of(Known::<{ Piece::I as usize }>, start, turning),
            Piece::O => self.landings_of(Known::<{ Piece::O as usize }>, start, turning),
            Piece::T => self.landings_of(Known::<{ Piece::T as usize }>, start, turning),
            Piece::S => self.landings_of(Known::<{ Piece::S as usize }>, start, turning),
            Piece::Z => self.landings_of(Known::<{ Piece::Z as usize }>, start, turning),
            Piece::J => self.landings_of(Known::<{ Piece::J as usize }>, start, turning),
            Piece::L => self.landings_of(Known::<{ Piece::L as usize }>, start, turning),
        }
    }

    #[inline(never)]
    fn landings_of(
        &self,
        piece: impl WhichPiece,
        start: Placement,
        turning: Turning,
    ) -> Places<WORDS, ROWS> {
        let mut flood = Flood::begin(self, piece, start);
        while flood.misses_any() && flood.grow(turning) {}
        flood.landings()
    }
}
