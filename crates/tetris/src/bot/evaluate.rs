//! How good a move and a stack are. The measures are Dellacherie's, counted on column bits.

use grid_core::Game;

use crate::{
    Mode, Placement, Tetris,
    stack::{Column, Stack, height_of},
};

const LANDING_ROW: i32 = -45;
const CLEARED_ROW: i32 = 34;
/// A filled cell beside an empty one.
const SIDEWAYS_EDGE: i32 = -32;
/// An empty cell right below a filled one.
const ROOF: i32 = -186;
const HOLE: i32 = -79;
/// A filled cell above the highest hole of its column.
const COVER: i32 = -20;
/// An empty cell between two filled ones, times its depth. Covered wells count too, or roofing
/// a deep one would pay.
const WELL: i32 = -34;

const FOUR: i32 = 1500;
/// A row that was cleared in any other way, while building for fours.
const WASTED_ROW: i32 = -150;
const CELL_IN_SHAFT: i32 = -400;
/// The bot builds for fours only while this many rows are left above the stack and the piece,
/// once the garbage that waits has risen.
const SAFE_ROOM: i64 = 8;

/// What the bot is trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Keep the stack low and free of holes.
    Clear,
    /// Keep the last column open, as a shaft for the I.
    Fours,
}

impl Aim {
    pub fn in_game(game: &Tetris) -> Self {
        let stack = game.board().stack();
        let room = game.visible_rows() - stack.height() - game.rows_fallen_in(game.step_cost());
        let room = i64::from(room) - i64::from(game.waiting_rows());
        let is_clean = stack.columns().iter().all(|&column| holes_in(column) == 0);
        let fours_pay = matches!(game.config().mode(), Mode::Marathon | Mode::Ultra | Mode::Zen);
        if fours_pay && is_clean && room >= SAFE_ROOM { Self::Fours } else { Self::Clear }
    }

    pub fn worth_of_move(self, placement: Placement, cleared: Column) -> i32 {
        let rows = count(cleared);
        let clearing = match self {
            Self::Clear => CLEARED_ROW * rows,
            Self::Fours if rows == 4 => FOUR,
            Self::Fours => WASTED_ROW * rows,
        };
        let twice_the_middle = 2 * i32::from(placement.row) + i32::from(placement.shape().height);
        clearing + LANDING_ROW * twice_the_middle / 2
    }

    pub fn worth_of_stack(self, stack: &Stack) -> i32 {
        let wall = !(Column::MAX >> stack.height());
        match (self, stack.columns()) {
            (Self::Fours, [built @ .., shaft]) => {
                worth_between_walls(built, wall) + CELL_IN_SHAFT * i32::from(height_of(*shaft))
            }
            (_, columns) => worth_between_walls(columns, wall),
        }
    }
}

fn worth_between_walls(columns: &[Column], wall: Column) -> i32 {
    // Each row has two edges at best, however high the stack is.
    let mut worth = -2 * SIDEWAYS_EDGE * count(wall);
    let mut left = wall;
    for (x, &column) in columns.iter().enumerate() {
        let right = columns.get(x + 1).copied().unwrap_or(wall);
        worth +=
            SIDEWAYS_EDGE * count(left ^ column) + WELL * summed_depths(left & right & !column);
        let holes = holes_in(column);
        if holes != 0 {
            worth += HOLE * count(holes) + ROOF * count(holes & (column << 1));
            worth += COVER * i32::from(height_of(column) - height_of(holes));
        }
        left = column;
    }
    worth + SIDEWAYS_EDGE * count(left ^ wall)
}

/// 1 + 2 + … + d for each run of d cells.
fn summed_depths(mut cells: Column) -> i32 {
    let mut sum = 0;
    while cells != 0 {
        sum += count(cells);
        cells &= cells << 1;
    }
    sum
}

fn holes_in(column: Column) -> Column {
    !column & !(Column::MAX >> height_of(column))
}

fn count(cells: Column) -> i32 {
    cells.count_ones() as i32
}
