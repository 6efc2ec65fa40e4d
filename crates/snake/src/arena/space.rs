//! The arena's numbered moves and observations, for learners.

use grid_core::{
    Direction, MapSink, Sink,
    matches::{Match, Seat},
    spaces::{Layout, SeatSpace, Writer},
};

use super::Arena;
use crate::{
    Action,
    space::picture::{BODY, Backdrop, FOOD, HEAD, WALL, WAYS, food_sides},
};

const CLOSING: u8 = 3;
const SHORTER_HEAD: u8 = 9;
const DEADLY_HEAD: u8 = 10;
const RIVAL_BODY: u8 = 11;
const LAST_CODE: u8 = 14;

/// The arena for a [`MatchEnv`](grid_core::spaces::MatchEnv). A turn is one move of all the snakes.
/// One whose seat does not choose goes straight on.
///
/// The actions are those of [`SnakeSpace`](crate::SnakeSpace), and so are the parts `cells`,
/// `facing`, `safe`, `food` and `growing`. Two parts follow them, and some codes differ.
///
/// | Part | Shape | Holds |
/// |---|---|---|
/// | `lengths` | seats | its own and then those of the next seats, up to 255; 0 for one that is out |
/// | `warning` | 1 | the ticks until the next ring closes, once it is marked, up to 255; else 255 |
///
/// | Code | Cell |
/// |---|---|
/// | 1 | a wall, or a cell that has closed |
/// | 3 | an empty cell or portal that is about to close |
/// | 9, 10 | the head of a rival that is shorter, or is not |
/// | 11 to 14 | a rival's segment that goes up, right, down or left next |
/// | 15 to 23 | the portals 1 to 9 |
#[derive(Clone, Debug)]
pub struct ArenaSpace(Backdrop);

impl SeatSpace for ArenaSpace {
    type Match = Arena;

    fn new(arena: &Arena) -> Self {
        Self(Backdrop::new(arena.board(), LAST_CODE))
    }

    fn action_count(&self, _: &Arena) -> usize {
        WAYS
    }

    fn legal_moves(&self, arena: &Arena, seat: Seat, out: &mut impl Sink<(usize, Action)>) {
        arena.legal_moves(seat, &mut MapSink::new(out, |step| (way_of(step) as usize, step)));
    }

    fn as_listed(&self, step: Action) -> Action {
        Action::Step(way_of(step))
    }

    fn layout(&self, arena: &Arena) -> Layout {
        let layout = self.0.layout(arena.board());
        layout.amounts("lengths", [arena.seats()], u8::MAX).amounts("warning", [1], u8::MAX)
    }

    fn observe(&self, arena: &Arena, seat: Seat, out: &mut Writer<'_>) {
        let Some(own) = arena.snake(seat) else { return };
        let cells = self.0.write(out);
        draw_rings(cells, arena);
        arena.food_cells().iter().for_each(|food| cells[food.index()] = FOOD);
        for (owner, snake) in arena.living() {
            let codes = match snake.body.len() < own.length() {
                _ if owner == seat => [HEAD, BODY],
                true => [SHORTER_HEAD, RIVAL_BODY],
                false => [DEADLY_HEAD, RIVAL_BODY],
            };
            self.0.draw_snake(cells, &snake.body, codes);
        }
        out.one_of(WAYS, Some(own.facing() as usize));
        out.flags(Direction::CLOCKWISE.map(|way| own.is_safe(way)));
        out.flags(food_sides(own.head(), arena.foods()));
        out.amount(own.growing(), u8::MAX);
        for snake in arena.snakes().cycle().skip(seat.index()).take(arena.seats()) {
            out.amount(if snake.death().is_none() { snake.length() as u64 } else { 0 }, u8::MAX);
        }
        out.amount(arena.warning().map_or(u32::MAX, |time| time.0), u8::MAX);
    }

    fn turn(&self, arena: &Arena) -> u32 {
        arena.moves()
    }
}

fn way_of(action: Action) -> Direction {
    let (Action::Step(way) | Action::Turn(way)) = action;
    way
}

fn draw_rings(cells: &mut [u8], arena: &Arena) {
    if arena.closed_rings() == 0 && arena.warning().is_none() {
        return;
    }
    for (code, pos) in cells.iter_mut().zip(arena.board().size().positions()) {
        if arena.is_closed(pos) {
            *code = WALL;
        } else if *code != WALL && arena.is_closing(pos) {
            *code = CLOSING;
        }
    }
}
