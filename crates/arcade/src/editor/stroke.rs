//! One drag of a brush, which is one step to undo.

use grid_core::{Pos, Size};

#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    /// `None` is the eraser.
    pub brush: Option<usize>,
    pub last: Pos,
    /// Whether it has changed anything yet, and so has its step in the history.
    pub is_recorded: bool,
}

/// The cells of a board on the straight way to `to`, since a quick hand skips some.
pub(super) fn line(from: Pos, to: Pos, board: Size) -> Vec<Pos> {
    let [across, down] = [(from.x, to.x), (from.y, to.y)].map(|(a, b)| f32::from(b) - f32::from(a));
    let steps = across.abs().max(down.abs()).max(1.0);
    let cells = (1..=steps as u16).map(|step| {
        let along = |start: i16, length: f32| {
            (f32::from(start) + length * f32::from(step) / steps).round() as i16
        };
        Pos::new(along(from.x, across), along(from.y, down))
    });
    cells.filter(|&cell| board.contains(cell)).collect()
}

#[test]
fn a_line_has_no_gaps_and_stays_on_the_board() {
    let cells = |to| line(Pos::new(0, 0), to, Size::new(4, 4));
    assert_eq!(cells(Pos::new(3, 1)), [Pos::new(1, 0), Pos::new(2, 1), Pos::new(3, 1)]);
    assert_eq!(cells(Pos::new(0, 0)), [Pos::new(0, 0)]);
    assert_eq!(cells(Pos::new(i16::MAX, 0)).len(), 3);
    assert_eq!(cells(Pos::new(i16::MIN, i16::MIN)), []);
}
