//! The lesser facts of a game, run together in centred lines. Those with no room are left out.

use arcade::game_kit::Stat;
use glam::Vec2;

use crate::{
    canvas::{Canvas, Ink, Rect, TextStyle},
    screens::painter::GAP,
};

const LINE: f32 = 18.0;
const AFTER_LABEL: f32 = 4.0;
const BETWEEN: f32 = 14.0;

/// A fact, with the widths of its label and of its value.
type Measured<'a> = (&'a Stat, [f32; 2]);

fn styles() -> [TextStyle; 2] {
    [TextStyle::regular(12.0).colour(Ink::Muted), TextStyle::bold(12.0)]
}

fn width(line: &[Measured<'_>]) -> f32 {
    line.iter().map(|(_, [label, value])| label + AFTER_LABEL + value + BETWEEN).sum::<f32>()
        - BETWEEN
}

fn lines<'a>(canvas: &mut Canvas, facts: &'a [Stat], room: Vec2) -> Vec<Vec<Measured<'a>>> {
    let ([label, value], mut lines) = (styles(), Vec::<Vec<Measured<'a>>>::new());
    for fact in facts {
        let widths = [canvas.text_width(&fact.label, label), canvas.text_width(&fact.value, value)];
        let more = BETWEEN + width(&[(fact, widths)]);
        match lines.last_mut().filter(|line| width(line) + more <= room.x) {
            Some(line) => line.push((fact, widths)),
            None => lines.push(vec![(fact, widths)]),
        }
    }
    lines.truncate(((room.y - GAP + 0.01) / LINE) as usize);
    lines
}

/// The height that they take of `room`, with the space under them.
pub fn height(canvas: &mut Canvas, facts: &[Stat], room: Vec2) -> f32 {
    match lines(canvas, facts, room).len() {
        0 => 0.0,
        count => count as f32 * LINE + GAP,
    }
}

pub fn paint(canvas: &mut Canvas, facts: &[Stat], mut area: Rect) {
    let [label_style, value_style] = styles();
    for line in lines(canvas, facts, area.size()) {
        let mut band = area.cut_top(LINE).narrowed(width(&line));
        for (fact, [label, value]) in line {
            canvas.text(&fact.label, band.cut_left(label + AFTER_LABEL), label_style);
            canvas.text(&fact.value, band.cut_left(value + BETWEEN), value_style);
        }
    }
}
