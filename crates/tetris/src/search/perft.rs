use super::{
    Search, find::Found, packing::Task, placements::Placements, plane::Plane, unrolling::for_piece,
    well::Well,
};
use crate::{Board, Piece, Placement, Queue, stack::Stack};

/// Counts the ways to place a whole queue on a board, with the settings of [`Search::new`].
///
/// Full rows clear after each piece, and sequences that give equal boards are not merged. With
/// `spins`, a place of the T counts once for each [`Spin`](crate::Spin) that reaches it.
/// To count as a game would, start from [`Board::without_full_rows`].
///
/// ```
/// # use tetris::{Board, perft};
/// assert_eq!(perft(&Board::default(), &"IOL".parse()?, false), 5_266);
/// # Ok::<(), tetris::QueueError>(())
/// ```
pub fn perft(board: &Board, queue: &Queue, spins: bool) -> u64 {
    let (search, stack) = (Search::new().with_spins(spins), board.stack());
    Count::new(search, stack.width(), queue.pieces()).map_or(1, |count| count.on(stack))
}

/// Counts the ways to place one piece and then the rest.
#[derive(Clone, Copy)]
struct Count<'a> {
    search: Search,
    start: Placement,
    rest: &'a [Piece],
}

impl<'a> Count<'a> {
    #[inline(always)]
    fn new(search: Search, width: u8, queue: &'a [Piece]) -> Option<Self> {
        let (&piece, rest) = queue.split_first()?;
        Some(Self { search, start: search.start(width, piece), rest })
    }

    #[inline(never)]
    fn on(self, stack: &Stack) -> u64 {
        self.run_on(stack, self.start)
    }

    #[inline(always)]
    fn in_well<P: Plane>(self, well: &Well<P>) -> u64 {
        let found = Found::new(self.search, well, self.start);
        let Some(next) = Self::new(self.search, well.width, self.rest) else {
            return found.len().into();
        };
        let placements = Placements::new(self.start.piece, &found);
        if !next.rest.is_empty() {
            return next.after_each(placements, well, |well| next.run(well));
        }
        // Nearly all searches are of the last piece, so its code is picked outside the loop.
        for_piece!(piece = next.start.piece => next.after_each(
            placements,
            well,
            #[inline(always)]
            |well| Found::of_piece(next.search, well, piece, next.start).len().into(),
        ))
    }

    /// The sum of the counts after each placement. The stack stays in its planes until a row clears
    /// or it outgrows them.
    #[inline(always)]
    fn after_each<P: Plane>(
        self,
        placements: Placements,
        well: &Well<P>,
        count_in: impl Fn(&Well<P>) -> u64,
    ) -> u64 {
        let height_limit = Well::<P>::height_limit(self.start);
        placements.fold(
            0,
            #[inline(always)]
            |sum, placement| match well.with(placement, height_limit) {
                Some(well) => sum + count_in(&well),
                None => {
                    let mut stack = well.to_stack();
                    stack.place(placement);
                    sum + self.on(&stack)
                }
            },
        )
    }
}

impl Task for Count<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<P: Plane>(self, well: &Well<P>) -> u64 {
        P::out_of_line(
            well.cpu,
            #[inline(always)]
            || self.in_well(well),
        )
    }
}
