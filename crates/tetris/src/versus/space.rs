//! A round's numbered placements and observations, for learners.

use grid_core::{
    Sink,
    matches::{Match, Seat},
    spaces::{Layout, SeatSpace, Writer},
};

use super::Versus;
use crate::{
    Action, Tetris,
    space::{numbering, observation},
};

/// More garbage than this shows as this much.
const MOST_ROWS: u8 = 40;

/// Versus for a [`MatchEnv`](grid_core::spaces::MatchEnv). A turn is a placement by each seat, and
/// lasts the [time of a step](super::Timings::step). The piece of a seat that does not choose falls.
///
/// The actions are those of [`PlacementSpace`](crate::PlacementSpace), with more at the end since
/// garbage lifts the stack: 5,040 in a well of 10×20. The observation has its parts too, and then
/// these, whose seats begin with its own and go on in their order. Rows count up to 40.
///
/// | Part | Shape | Holds |
/// |---|---|---|
/// | `rival_boards` | seats - 1, rows, width | the `board` of each other seat |
/// | `playing` | seats | whether it is still in |
/// | `meters` | seats | the rows that wait to rise |
/// | `incoming` | seats | the rows on their way to its meter |
/// | `target` | seats | a flag for who gets this seat's next attack |
/// | `growth` | 1 | [`Versus::growth`] |
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VersusSpace;

impl SeatSpace for VersusSpace {
    type Match = Versus;

    fn new(_: &Versus) -> Self {
        Self
    }

    fn action_count(&self, round: &Versus) -> usize {
        numbering::count(any_board(round).size(), Tetris::HIDDEN_ROWS)
    }

    fn legal_moves(&self, round: &Versus, seat: Seat, out: &mut impl Sink<(usize, Action)>) {
        round.legal_moves(seat, &mut numbering::numbering(any_board(round).size().width, out));
    }

    fn as_listed(&self, step: Action) -> Action {
        numbering::as_listed(step)
    }

    fn layout(&self, round: &Versus) -> Layout {
        let ([rows, columns], seats) = (observation::shape(any_board(round)), round.seats());
        observation::layout(any_board(round))
            .flags("rival_boards", [seats - 1, rows, columns])
            .flags("playing", [seats])
            .amounts("meters", [seats], MOST_ROWS)
            .amounts("incoming", [seats], MOST_ROWS)
            .flags("target", [seats])
            .amounts("growth", [1], MOST_ROWS)
    }

    fn observe(&self, round: &Versus, own: Seat, out: &mut Writer<'_>) {
        let Some(game) = round.board(own) else { return };
        observation::observe(game, out);
        let [rows, columns] = observation::shape(game);
        let seats = || Seat::all(round.seats()).cycle().skip(own.index()).take(round.seats());
        for rival in seats().skip(1).filter_map(|seat| round.board(seat)) {
            rival.board().write_cells(out.take(rows * columns));
        }
        seats().for_each(|seat| out.flags([round.is_playing(seat)]));
        seats().for_each(|seat| out.amount(round.meter(seat), MOST_ROWS));
        for seat in seats() {
            let attacks = round.travelling().iter().filter(|attack| attack.to == seat);
            out.amount(attacks.map(|attack| u64::from(attack.rows)).sum::<u64>(), MOST_ROWS);
        }
        seats().for_each(|seat| out.flags([round.target(own) == Some(seat)]));
        out.amount(round.growth(), MOST_ROWS);
    }

    fn turn(&self, round: &Versus) -> u32 {
        round.now().0 / round.timings().step.0
    }
}

/// All wells of a round have one size.
fn any_board(round: &Versus) -> &Tetris {
    round.board(Seat(0)).expect("a round has two seats at least")
}
