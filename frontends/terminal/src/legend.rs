//! Keys, and what they do.

use arcade::{
    Legend,
    input::Trigger,
    palette::{MUTED, TEXT},
};
use grid_core::Direction;

use crate::paint::{Area, Canvas, Ink, text};

const GAP: i32 = 2;

pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '↑',
        Direction::Down => '↓',
        Direction::Left => '←',
        Direction::Right => '→',
    }
}

/// One under another. The keys have a column of their own, unless that would push some out.
pub fn draw_column(canvas: &mut Canvas, mut area: Area, legend: &[Legend]) {
    let key_width = legend.iter().map(|entry| text::width(&keys(entry))).max().unwrap_or(0);
    let columns = area.width;
    let lines = |entry: &Legend, keys| text::wrap(&entry.label, columns - keys - 1).len() as i32;
    let has_room = legend.iter().map(|entry| lines(entry, key_width)).sum::<i32>() <= area.height;
    for entry in legend {
        let key_width = if has_room { key_width } else { text::width(&keys(entry)) };
        draw_entry(canvas, area.take_top(lines(entry, key_width)), entry, key_width);
    }
}

/// Side by side and centred, on as many rows as [`rows`] makes.
pub fn draw_rows(canvas: &mut Canvas, mut area: Area, legend: &[Legend]) {
    for entries in rows(legend, area.width) {
        let mut row = area.take_top(1).narrowed(total_width(entries));
        for entry in entries {
            draw_entry(canvas, row.take_left(width(entry)), entry, text::width(&keys(entry)));
            row.take_left(GAP);
        }
    }
}

pub fn rows(mut legend: &[Legend], columns: i32) -> Vec<&[Legend]> {
    let mut rows = Vec::new();
    while !legend.is_empty() {
        let count = (1..=legend.len()).rfind(|&count| total_width(&legend[..count]) <= columns);
        rows.extend(legend.split_off(..count.unwrap_or(1)));
    }
    rows
}

fn draw_entry(canvas: &mut Canvas, mut area: Area, entry: &Legend, key_width: i32) {
    if let Some(target) = entry.target {
        canvas.add_button(area, target);
    }
    canvas.write(area.take_left(key_width + 1), &keys(entry), Ink::of(TEXT).bold());
    canvas.paragraph(&mut area, &entry.label, Ink::of(MUTED));
}

pub fn keys(entry: &Legend) -> String {
    let caption = |trigger: &Trigger| {
        trigger.arrow().map_or_else(|| trigger.caption(entry.language), |way| arrow(way).into())
    };
    let captions: Vec<_> = entry.triggers.iter().map(caption).collect();
    captions.join(if captions.iter().all(|key| text::width(key) == 1) { "" } else { "/" })
}

fn width(entry: &Legend) -> i32 {
    text::width(&keys(entry)) + 1 + text::width(&entry.label)
}

fn total_width(entries: &[Legend]) -> i32 {
    entries.iter().map(|entry| width(entry) + GAP).sum::<i32>() - GAP
}
