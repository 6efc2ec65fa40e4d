//! The guided first move: its cells are highlighted, and its words and keys stand on the frame.

use arcade::{LessonView, palette::GOLD};

use crate::{
    legend,
    paint::{Area, Canvas, CellGrid},
};

pub fn draw(canvas: &mut Canvas, grid: CellGrid, lesson: &LessonView) {
    lesson.cue.cells().into_iter().for_each(|cell| canvas.highlight(grid.cell(cell)));
    let words = format!("{}  {}", lesson.legend.label, legend::keys(&lesson.legend));
    let frame = grid.frame().last_row();
    let half = (frame.middle().0).min(canvas.area().right() - frame.middle().0);
    let row = Area { x: frame.middle().0 - half, width: 2 * half, ..frame };
    canvas.pill(row, words.trim_end(), GOLD);
}
