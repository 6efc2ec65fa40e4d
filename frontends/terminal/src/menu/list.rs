//! A page's rows, one under another, scrolled to keep the focus in view.

use std::ops::Range;

use arcade::{
    menu::{Item, Layout, Look, Page},
    palette::{MUTED, RAISED},
};

use super::{
    item::{self, PageItem},
    path,
};
use crate::paint::{Area, Canvas, Ink};

/// The first row in view. It changes only when it must, so that rows stay put under the mouse.
#[derive(Debug, Default)]
pub struct Scroll(usize);

impl Scroll {
    /// The rows to show, of those with these heights. A heading comes into view with its first row.
    fn follow(&mut self, focus: usize, heights: &[i32], room: i32) -> Range<usize> {
        let fits = |rows: Range<usize>| heights[rows].iter().sum::<i32>() <= room;
        let earliest_for = |end: usize| (0..end).find(|&first| fits(first..end));
        let latest = earliest_for(heights.len()).unwrap_or(focus);
        let earliest = earliest_for(focus + 1).unwrap_or(focus);
        self.0 = if focus <= 1 { 0 } else { self.0 }.min(focus).min(latest).max(earliest);
        let end = (self.0 + 1..=heights.len()).rfind(|&end| fits(self.0..end));
        self.0..end.unwrap_or(self.0 + 1)
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Area, page: &Page, scroll: &mut Scroll) {
    let rows: Vec<_> = page.rows().collect();
    let Some(focus) = rows.iter().rposition(|&(first, _)| first <= page.focus) else { return };
    let track = area.take_right(2).take_right(1);
    let mut heights: Vec<_> = rows.iter().map(|(_, row)| item::height(row, area.width)).collect();

    // Rows stand apart if all of them then fit, or if they are paragraphs.
    let spaced_height = heights.iter().map(|height| height + 1).sum::<i32>() - 1;
    let is_prose = page.items.iter().all(item::is_prose);
    let gap = i32::from(page.layout != Layout::Map && (spaced_height <= area.height || is_prose));
    heights.iter_mut().for_each(|height| *height += gap);

    let shown = scroll.follow(focus, &heights, area.height + gap);
    for index in shown.clone() {
        let (first, row) = rows[index];
        let place = area.take_top(heights[index] - gap);
        area.take_top(gap);
        match row {
            [Item { look: Look::Level { .. }, .. }, ..] => {
                path::draw_row(canvas, place, page, first..first + row.len())
            }
            [_] => PageItem::new(page, first).draw_line(canvas, place),
            _ => item::draw_buttons(canvas, place, page, first..first + row.len()),
        }
    }
    if shown.len() < rows.len() {
        draw_scroll_bar(canvas, track, &shown, rows.len());
    }
}

fn draw_scroll_bar(canvas: &mut Canvas, track: Area, shown: &Range<usize>, count: usize) {
    let along = |row: usize| track.height * row as i32 / count as i32;
    let (top, bottom) = (along(shown.start), along(shown.end));
    canvas.pattern(track, '│', Ink::of(RAISED));
    let thumb = Area { y: track.y + top, height: (bottom - top).max(1), ..track };
    canvas.pattern(thumb, '┃', Ink::of(MUTED));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_moves_only_when_the_focus_leaves_it() {
        let mut scroll = Scroll::default();
        let views = [0, 2, 3, 9, 8, 6, 0].map(|focus| scroll.follow(focus, &[2; 10], 7));
        assert_eq!(views, [0..3, 0..3, 1..4, 7..10, 7..10, 6..9, 0..3]);
    }

    #[test]
    fn a_row_taller_than_the_room_is_still_shown() {
        assert_eq!(Scroll::default().follow(2, &[1, 1, 9, 1], 4), 2..3);
    }
}
