//! Fits a page's rows to its room: breaks those that are too wide, and shares out spare height.

use arcade::menu::{Item, Look, Page};
use glam::Vec2;

use super::{item, seat};
use crate::{
    canvas::{Canvas, Rect},
    screens::painter::{GAP, ScreenPainter},
};

const NARROWEST_CARD: f32 = 122.0;

/// Items that stand side by side.
struct Line {
    count: usize,
    height: f32,
    /// How much taller it would gladly be.
    growth: f32,
    is_cards: bool,
}

pub struct Lines {
    lines: Vec<Line>,
    gap: f32,
    margin: f32,
}

impl Lines {
    /// Each row in as few lines as fit, with about as many items in each.
    pub fn of(painter: &mut ScreenPainter<'_>, page: &Page, room: Vec2) -> Self {
        let gap = if painter.is_phone() { GAP } else { 1.5 * GAP };
        let mut lines = Vec::new();
        for (first, row) in page.rows() {
            let is_cards = matches!(row[0].look, Look::Card(_) | Look::Mode(_) | Look::Seat(_));
            let narrowest = match is_cards {
                true if seat::is_card(&row[0]) => seat::NARROWEST,
                // On an upright screen, cards are larger in two lines.
                true if room.y > room.x * 0.9 => NARROWEST_CARD.max(room.x / 3.6),
                true => NARROWEST_CARD,
                false => widest_label(painter.canvas, row),
            };
            let most = (((room.x + gap) / (narrowest + gap)) as usize).max(1);
            let length = row.len().div_ceil(row.len().div_ceil(most));
            for (start, items) in (first..).step_by(length).zip(row.chunks(length)) {
                let width = (room.x + gap) / items.len() as f32 - gap;
                let [height, tallest] = item::heights(painter.canvas, page, start, width);
                lines.push(Line { count: items.len(), height, growth: tallest - height, is_cards });
            }
        }
        let mut lines = Self { lines, gap, margin: painter.list_margin() };
        lines.grow(room.y, |line| line.is_cards);
        lines.grow(room.y, |line| !line.is_cards);
        lines
    }

    /// With the margins above and below.
    pub fn height(&self) -> f32 {
        let lines: f32 = self.lines.iter().map(|line| line.height + self.gap).sum();
        lines - self.gap + 2.0 * self.margin
    }

    /// The place of each item, from the top of `area` on.
    pub fn places(&self, mut area: Rect) -> Vec<Rect> {
        area.cut_top(self.margin);
        let places = self.lines.iter().flat_map(|line| {
            let band = Rect { h: line.height, ..area.cut_top(line.height + self.gap) };
            band.columns(line.count, self.gap)
        });
        places.collect()
    }

    fn grow(&mut self, room: f32, is_chosen: fn(&Line) -> bool) {
        let spare = (room - self.height()).max(0.0);
        let wanted: f32 = self.lines.iter().filter(|it| is_chosen(it)).map(|it| it.growth).sum();
        let share = (spare / wanted.max(1.0)).min(1.0);
        for line in self.lines.iter_mut().filter(|it| is_chosen(it)) {
            line.height += (line.growth * share).floor();
        }
    }
}

/// The width of a button in which each label of the row is still easy to read.
fn widest_label(canvas: &mut Canvas, row: &[Item]) -> f32 {
    const SHRINK: f32 = 0.82;
    let labels = row.iter().map(|it| canvas.text_width(&it.label, item::label_style()));
    labels.fold(0.0, f32::max) * SHRINK + 2.0 * GAP
}
