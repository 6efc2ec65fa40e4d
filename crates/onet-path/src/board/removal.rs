//! Taking a pair off the board, and the slides that follow.

use grid_core::{Pos, Sink};

use crate::{
    Board, Illegal, Kind, Pair, Path, Shift,
    occupancy::{Axis, Spot},
};

/// One tile's whole move after a pair. Where a shift has two parts, the tile went along its row
/// first and then along its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub struct Slide {
    /// Where it stood when the pair was removed.
    pub from: Pos,
    /// Where it stands now.
    pub to: Pos,
    /// What it shows.
    pub kind: Kind,
}

/// The side of a table that any [`Spot`] can index.
const FRAME: usize = Board::MAX_SIZE.width as usize + 2;

impl Board {
    /// Removes a pair, applies the shift, and returns the path that joined the pair.
    ///
    /// Each tile that moves is reported once, in an order in which its new cell is already free.
    /// So a copy of the board stays right if it makes the slides one at a time.
    ///
    /// ```
    /// # use onet_path::{Board, Pos, Shift};
    /// let mut board: Board = "BC
    ///                         AA".parse()?;
    /// let mut slides = Vec::new();
    /// board.remove_pair(Pos::new(0, 1), Pos::new(1, 1), Shift::Down, &mut slides)?;
    /// assert_eq!(board.to_string(), ". .\nB C");
    /// assert_eq!((slides[0].from, slides[0].to), (Pos::new(0, 0), Pos::new(0, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If [`check_pair`](Self::check_pair) refuses the pair. Nothing has changed then.
    pub fn remove_pair<S: Sink<Slide>>(
        &mut self,
        a: Pos,
        b: Pos,
        shift: Shift,
        slides: &mut S,
    ) -> Result<Path, Illegal> {
        let path = self.check_pair(a, b)?;
        self.take_reporting((a, b), shift, (!S::DISCARDS).then_some(|slide| slides.push(slide)));
        Ok(path)
    }

    /// Slides the tiles as they would after a pair, and reports the slides as
    /// [`remove_pair`](Self::remove_pair) does.
    ///
    /// ```
    /// # use onet_path::{Board, Shift};
    /// let mut board: Board = ".A#.B".parse()?;
    /// board.apply_shift(Shift::Left, &mut ());
    /// assert_eq!(board, "A.#B.".parse()?);
    /// # Ok::<(), onet_path::BoardError>(())
    /// ```
    pub fn apply_shift<S: Sink<Slide>>(&mut self, shift: Shift, slides: &mut S) {
        self.slide_reporting(shift, (!S::DISCARDS).then_some(|slide| slides.push(slide)));
    }

    /// Removes a legal pair and shifts, telling `report` of each tile's whole move.
    pub(crate) fn take_reporting(
        &mut self,
        pair: Pair,
        shift: Shift,
        report: Option<impl FnMut(Slide)>,
    ) {
        self.lift(pair);
        self.slide_reporting(shift, report);
    }

    fn slide_reporting(&mut self, shift: Shift, report: Option<impl FnMut(Slide)>) {
        let Some(mut report) = report.filter(|_| shift != Shift::None) else {
            return self.slide(shift, |_, _, _| {});
        };
        // The margin's corner, which is the default, stands for a tile that has not moved.
        let mut origins = [[Spot::default(); FRAME]; FRAME];
        self.slide(shift, |from, to, _| {
            let earlier = core::mem::take(&mut origins[usize::from(from.y)][usize::from(from.x)]);
            origins[usize::from(to.y)][usize::from(to.x)] =
                if earlier == Spot::default() { from } else { earlier };
        });
        let order = |axis| shift.filling_order(axis, self.occupancy.line_length(axis));
        for y in order(Axis::Columns) {
            for x in order(Axis::Rows) {
                let (from, to) = (origins[usize::from(y)][usize::from(x)], Spot { y, x }.pos());
                if from != Spot::default()
                    && let Some(kind) = self.get(to)
                {
                    report(Slide { from: from.pos(), to, kind });
                }
            }
        }
    }

    /// Removes a legal pair and shifts, telling `moved` of each straight move.
    pub(crate) fn take(&mut self, pair: Pair, shift: Shift, moved: impl FnMut(Spot, Spot, Kind)) {
        self.lift(pair);
        self.slide(shift, moved);
    }

    #[inline]
    fn lift(&mut self, (a, b): Pair) {
        for pos in [a, b] {
            self.cells[pos] = None;
            self.occupancy.toggle(Spot::of(pos));
        }
        self.tiles_left -= 2;
    }

    #[inline]
    fn slide(&mut self, shift: Shift, mut moved: impl FnMut(Spot, Spot, Kind)) {
        shift.apply(&mut self.occupancy, self.stones.as_deref(), |from, to| {
            if let Some(kind) = self.cells[from.pos()].take() {
                self.cells[to.pos()] = Some(kind);
                moved(from, to, kind);
            }
        });
        self.occupancy.refresh();
    }

    /// Leaves only the stones.
    pub(crate) fn remove_all_tiles(&mut self) {
        for pos in self.size().positions() {
            if self.cells[pos].take().is_some() {
                self.occupancy.toggle(Spot::of(pos));
            }
        }
        self.tiles_left = 0;
        self.occupancy.refresh();
    }

    /// Undoes [`take`](Self::take), given the moves that it reported.
    pub(crate) fn put_back(&mut self, (a, b): Pair, kind: Kind, moves: &[(Spot, Spot)]) {
        for &(from, to) in moves.iter().rev() {
            self.cells[from.pos()] = self.cells[to.pos()].take();
            self.occupancy.toggle(from);
            self.occupancy.toggle(to);
        }
        self.put([(a, kind), (b, kind)]);
    }
}
