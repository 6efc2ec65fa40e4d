//! One row of a campaign's levels, joined by the path that winds through them.

use std::ops::Range;

use arcade::{
    menu::{Look, Page},
    palette::{GOLD, MUTED, RAISED, TEXT, WALL, WELL},
};
use grid_core::{LevelNumber, Stars};

use super::item::{self, FOCUS, PageItem};
use crate::paint::{Area, Canvas, Ink};

const STOP_WIDTH: i32 = 9;

pub fn draw_row(canvas: &mut Canvas, mut area: Area, page: &Page, indices: Range<usize>) {
    let row = area.take_top(item::STOP_HEIGHT).inset(2, 0);
    let gaps = (indices.len() as i32 - 1).max(1);
    canvas.pattern(row.row(1).inset(1, 0), '─', Ink::of(WALL));
    for (column, index) in (0..).zip(indices.clone()) {
        let x = row.x + (row.width - STOP_WIDTH) * column / gaps;
        let place = Area { x, width: STOP_WIDTH, ..row };
        let Look::Level { number, stars, locked } = page.items[index].look else { continue };
        draw_stop(canvas, place, &PageItem::new(page, index), stars, locked);
        if is_in_a_later_row(page, number.next(), &indices) && area.height > 0 {
            canvas.put(place.middle().0, area.y, '│', Ink::of(WALL));
        }
    }
}

fn is_in_a_later_row(page: &Page, level: LevelNumber, row: &Range<usize>) -> bool {
    (page.items[row.end..].iter())
        .any(|item| matches!(item.look, Look::Level { number, .. } if number == level))
}

fn draw_stop(canvas: &mut Canvas, area: Area, stop: &PageItem, stars: Stars, locked: bool) {
    let accent = canvas.theme.accent;
    let (line, number) = match locked {
        _ if stop.focused => (accent, Ink::of(WELL).on(accent).bold().marked()),
        true => (RAISED, Ink::of(WALL)),
        false => (WALL, Ink::of(TEXT).bold()),
    };
    let inside = canvas.titled_border(area, line, &stop.item.label, number);
    canvas.pattern(inside, ' ', Ink::of(TEXT));
    if locked {
        canvas.write_centred(inside, "···", Ink::of(WALL));
    } else {
        let colour = if stars == Stars::None { MUTED } else { GOLD };
        canvas.write_centred(inside, &item::stars(stars), Ink::of(colour));
    }
    if stop.focused {
        canvas.write(inside, FOCUS, Ink::of(accent));
    }
    stop.make_clickable(canvas, area);
}
