//! The goal in a sentence, and the keys that no button shows. What has no room is left out whole.

use arcade::Legend;

use super::{
    key_caps,
    plan::{Contents, SPACE},
};
use crate::{
    canvas::{Canvas, Ink, Rect, TextStyle},
    screens::{
        painter::{EDGE, GAP, ScreenPainter},
        surfaces,
    },
};

const LINE: f32 = 23.0;
/// About the width of a key with its label. Room is kept by this, so that it is the same for any device.
const USUAL_KEY: f32 = 140.0;
/// A narrower screen keeps room for the goal alone.
const NARROWEST_WITH_KEYS: f32 = 560.0;

pub fn label_style() -> TextStyle {
    TextStyle::regular(13.0).colour(Ink::Muted)
}

/// The room to keep under a board for [`rows`].
pub fn height_to_keep(canvas: &mut Canvas, contents: &Contents<'_>, width: f32) -> f32 {
    let width = width - 2.0 * GAP;
    let goal = canvas.paragraph_height(contents.goal, width, label_style()) + SPACE;
    let keys = contents.keys.len() as f32 * USUAL_KEY;
    if width < NARROWEST_WITH_KEYS {
        goal
    } else if canvas.text_width(contents.goal, label_style()) + keys <= width {
        LINE
    } else {
        goal + (keys / width).ceil() * LINE
    }
}

/// On one panel, which is no higher than they are.
pub fn column(painter: &mut ScreenPainter<'_>, goal: &str, keys: &[&Legend], area: Rect) {
    let mut inside = area.padded(10.0, GAP + SPACE);
    let words = painter.canvas.paragraph_height(goal, inside.w, goal_style());
    if words > inside.h {
        return;
    }
    let line = ((inside.h - words - SPACE) / keys.len() as f32).min(27.0);
    let keys = if line >= LINE { keys } else { &[] };
    let below = if keys.is_empty() { 0.0 } else { SPACE + line * keys.len() as f32 };
    let panel = Rect { y: inside.y - GAP, h: words + below + 2.0 * GAP, ..area };
    surfaces::pill(painter.canvas, panel);
    painter.canvas.paragraph(goal, inside.cut_top(words + SPACE), goal_style());
    keys.iter().for_each(|legend| key(painter, legend, inside.cut_top(line)));
}

/// On one pill under the board.
pub fn rows(painter: &mut ScreenPainter<'_>, goal: &str, keys: &[&Legend], area: Rect) {
    let mut measure = |line: &Legend| {
        let label = painter.canvas.text_width(&line.label, label_style());
        label + key_caps::width(painter, &line.triggers) + SPACE + EDGE
    };
    let keys: Vec<_> = keys.iter().map(|&line| (line, measure(line))).collect();
    let mut area = area.padded(GAP, 0.0).moved(0.0, SPACE);
    let goal_width = painter.canvas.text_width(goal, goal_style()) + 2.0 * GAP;
    if area.h + 0.5 >= LINE && goal_width + GAP + total_width(&keys) <= area.w {
        let mut band = area.cut_top(LINE).narrowed(goal_width + total_width(&keys));
        surfaces::pill(painter.canvas, band.padded(-GAP, 0.0));
        painter.canvas.text(goal, band.cut_left(goal_width), goal_style());
        band.cut_left(GAP);
        return keys.iter().for_each(|&(line, width)| key(painter, line, band.cut_left(width)));
    }

    let words = painter.canvas.paragraph_height(goal, area.w, goal_style());
    if words > area.h {
        return;
    }
    // As few rows as fit, with about as many keys in each.
    let most_rows = ((area.h - words + 1.0) / LINE) as usize;
    let fits = |&length: &usize| keys.chunks(length).all(|row| total_width(row) <= area.w);
    let mut lengths = (1..=most_rows.min(keys.len())).map(|rows| keys.len().div_ceil(rows));
    let rows = lengths.find(fits).map_or(Vec::new(), |length| keys.chunks(length).collect());
    // Lines of about one length look better than a long one and a stray word.
    let even = goal_width / (words / goal_style().line_height()).round() + 3.0 * EDGE;
    let is_enough = painter.canvas.paragraph_height(goal, even, goal_style()) <= words;
    let least = if is_enough { even.min(goal_width) } else { goal_width };
    let width = rows.iter().map(|row| total_width(row)).fold(least, f32::max);
    let mut area = area.narrowed(width).cut_top(words + rows.len() as f32 * LINE);
    surfaces::pill(painter.canvas, area.padded(-GAP, -2.0).moved(0.0, 1.0));
    painter.canvas.paragraph(goal, area.cut_top(words).moved(0.0, 1.0), goal_style());
    for row in rows {
        let mut band = area.cut_top(LINE).narrowed(total_width(row)).moved(GAP, 0.0);
        row.iter().for_each(|&(line, width)| key(painter, line, band.cut_left(width)));
    }
}

fn goal_style() -> TextStyle {
    label_style().centred().colour(Ink::Text)
}

fn total_width(row: &[(&Legend, f32)]) -> f32 {
    row.iter().map(|(_, width)| width).sum()
}

fn key(painter: &mut ScreenPainter<'_>, line: &Legend, mut place: Rect) {
    let caps = place.cut_left(key_caps::width(painter, &line.triggers) + SPACE);
    key_caps::paint(painter, &line.triggers, caps);
    painter.canvas.text(&line.label, place, label_style());
}
