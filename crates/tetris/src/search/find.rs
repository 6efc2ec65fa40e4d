//! The search of one piece in one well, from start to finish.

use super::{
    Search,
    flood::{Flood, Places},
    plane::Plane,
    spins,
    unrolling::{WhichPiece, for_piece},
    well::Well,
};
use crate::{Piece, Placement};

/// The placements of a piece.
pub(super) struct Found<P> {
    pub plain: Places<P>,
    /// The minis and the full spins, if there may be any.
    pub spins: Option<[Places<P>; 2]>,
}

impl<P: Plane> Found<P> {
    /// The stack must be within the [height limit](Well::height_limit) for `start`.
    #[inline(always)]
    pub fn new(search: Search, well: &Well<P>, start: Placement) -> Self {
        P::out_of_line(
            well.cpu,
            #[inline(always)]
            || for_piece!(piece = start.piece => Self::of_piece(search, well, piece, start)),
        )
    }

    /// The same, for a caller that has picked the piece's code already.
    #[inline(always)]
    pub fn of_piece<W: WhichPiece>(
        search: Search,
        well: &Well<P>,
        piece: W,
        start: Placement,
    ) -> Self {
        let flood = Flood::begin(well, piece, start);
        if W::MAY_BE_T && piece.get() == Piece::T && search.spins && spins::has_slot(well, &flood) {
            let [plain, mini, full] = spins::sort(well, flood, start, search.turning);
            Self { plain, spins: Some([mini, full]) }
        } else {
            Self { plain: flood.landings(search.turning), spins: None }
        }
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        match &self.spins {
            Some([mini, full]) => P::count(&self.plain) + P::count(mini) + P::count(full),
            None => P::count(&self.plain),
        }
    }
}
