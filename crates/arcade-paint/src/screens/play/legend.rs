//! The goal in a sentence, and the keys that no button shows. What has no room is left out whole.

use arcade::Legend;

use super::{
    key_caps,
    plan::{Contents, SPACE},
};
use crate::{
    canvas::{Canvas, Ink, Rect, TextStyle},
    screens::painter::{EDGE, GAP, ScreenPainter},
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

pub fn column(painter: &mut ScreenPainter<'_>, goal: &str, keys: &[&Legend], area: Rect) {
    let mut area = area.padded(SPACE, SPACE);
    cut_goal(painter.canvas, goal, label_style(), &mut area);
    area.cut_top(SPACE);
    let height = (area.h / keys.len() as f32).min(30.0);
    if height >= LINE {
        keys.iter().for_each(|line| key(painter, line, area.cut_top(height)));
    }
}

pub fn rows(painter: &mut ScreenPainter<'_>, goal: &str, keys: &[&Legend], mut area: Rect) {
    let mut measure = |line: &Legend| {
        let label = painter.canvas.text_width(&line.label, label_style());
        label + key_caps::width(painter, &line.triggers) + SPACE + EDGE
    };
    let keys: Vec<_> = keys.iter().map(|&line| (line, measure(line))).collect();
    let goal_width = painter.canvas.text_width(goal, label_style()) + 2.0 * EDGE;
    if area.h + 0.5 >= LINE && goal_width + total_width(&keys) <= area.w {
        let mut band = area.cut_top(LINE).narrowed(goal_width + total_width(&keys)).moved(0.0, 2.0);
        painter.canvas.text(goal, band.cut_left(goal_width), label_style().centred());
        return keys.iter().for_each(|&(line, width)| key(painter, line, band.cut_left(width)));
    }

    area.cut_top(SPACE / 2.0);
    cut_goal(painter.canvas, goal, label_style().centred(), &mut area);
    // As few rows as fit, with about as many keys in each.
    let most_rows = ((area.h + 1.0) / LINE) as usize;
    let fits = |&length: &usize| keys.chunks(length).all(|row| total_width(row) <= area.w);
    let lengths = (1..=most_rows.min(keys.len())).map(|rows| keys.len().div_ceil(rows));
    let Some(length) = lengths.into_iter().find(fits) else { return };
    for row in keys.chunks(length) {
        let mut band = area.cut_top(LINE).narrowed(total_width(row)).moved(GAP, 0.0);
        row.iter().for_each(|&(line, width)| key(painter, line, band.cut_left(width)));
    }
}

fn cut_goal(canvas: &mut Canvas, goal: &str, style: TextStyle, area: &mut Rect) {
    let height = canvas.paragraph_height(goal, area.w, style);
    if height <= area.h {
        canvas.paragraph(goal, area.cut_top(height), style);
    }
}

fn total_width(row: &[(&Legend, f32)]) -> f32 {
    row.iter().map(|(_, width)| width).sum()
}

fn key(painter: &mut ScreenPainter<'_>, line: &Legend, mut place: Rect) {
    let caps = place.cut_left(key_caps::width(painter, &line.triggers) + SPACE);
    key_caps::paint(painter, &line.triggers, caps);
    painter.canvas.text(&line.label, place, label_style());
}
