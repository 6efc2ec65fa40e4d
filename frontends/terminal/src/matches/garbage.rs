//! The rows that one well sends to another: in flight, and in the meter.

use arcade::{
    palette::{DANGER, GOLD, RAISED, Rgb},
    play::{Attack, SeatView},
};
use grid_core::Pos;

use crate::paint::{Area, Canvas, CellGrid, Ink};

const CANCELLED: Rgb = Rgb::hex(0x8ff0ff);

/// A column at the left of the frame. Rows that will rise are solid, and those that still fly shaded.
pub fn draw_meter(canvas: &mut Canvas, grid: CellGrid, seat: &SeatView) {
    let mut track = Area { x: grid.frame().x - 1, width: 1, ..grid.area };
    let half_rows = grid.pixels(Pos::new(0, 0)).height;
    let ready = seat.garbage.iter().filter(|it| it.is_ready).map(|it| it.rows).sum::<u32>();
    let parts = [
        (ready, '█', DANGER),
        (seat.rows_waiting() - ready, '░', GOLD),
        (seat.cancelled.map_or(0, |cancelled| cancelled.what), '*', CANCELLED),
    ];
    for (rows, symbol, colour) in parts {
        let part = track.take_bottom((rows.min(999) as i32 * half_rows + 1) / 2);
        canvas.pattern(part, symbol, Ink::of(colour));
    }
    canvas.pattern(track, '·', Ink::of(RAISED));
    if let Some(risen) = seat.risen {
        canvas.pill(grid.frame().last_row(), &format!("↑{}", risen.what), DANGER);
    }
}

/// From the middle of one stall to that of another. With reduced motion it stands where it will land.
pub fn draw_attack(canvas: &mut Canvas, attack: &Attack, colour: Rgb, [from, to]: [Area; 2]) {
    let share = if canvas.theme.is_lively() { attack.progress } else { 1.0 };
    let between = |a: i32, b: i32| a + ((b - a) as f32 * share).round() as i32;
    let ((x, y), (to_x, to_y)) = (from.middle(), to.middle());
    let words =
        if to_x > x { format!("»»{}", attack.rows) } else { format!("{}««", attack.rows) };
    canvas.pill(Area::new(between(x, to_x) - 3, between(y, to_y), 7, 1), &words, colour);
}
