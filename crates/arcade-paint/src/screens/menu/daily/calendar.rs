//! The calendar. Each day has a pip for each game, and a ribbon runs through the days of a streak.

use std::cmp::Ordering;

use arcade::{
    GameId,
    daily::Mark,
    day::Day,
    input::Target,
    menu::{CalendarDay, Item, Look, Page},
    palette::Rgb,
};
use glam::vec2;
use grid_core::Named;

use crate::{
    art::Icon,
    canvas::{Canvas, FINGER, Faded, Ink, Pose, Rect, TextStyle},
    screens::{
        menu::plate,
        painter::{GAP, ScreenPainter},
    },
};

const HEADING: f32 = 22.0;
const PADDING: f32 = 5.0;
const WHOLE_WEEK: f32 = Day::IN_WEEK as f32 * FINGER;
/// Where a week is too long for a finger to hit each day, it takes two lines of so many.
const HALF_WEEK: usize = 4;
const RIBBON: Rgb = Rgb::hex(0x7a3512);
const RIBBON_EDGE: Rgb = Rgb::hex(0xff9a24);

pub struct Calendar {
    sheet: Rect,
    columns: usize,
}

impl Calendar {
    /// The sheet may reach a little into the left margin, if that keeps its weeks whole.
    pub fn on(area: Rect) -> Self {
        let short = (WHOLE_WEEK - area.w).max(0.0);
        if short > GAP {
            return Self { sheet: area, columns: HALF_WEEK };
        }
        Self { sheet: Rect { x: area.x - short, w: area.w + short, ..area }, columns: Day::IN_WEEK }
    }

    pub fn height(page: &Page, width: f32) -> f32 {
        let calendar = Self::on(Rect::new(0.0, 0.0, width, 0.0));
        calendar.places(page).last().map_or(0.0, |last| last.max().y + PADDING)
    }

    /// Of each day, in order.
    pub fn places(&self, page: &Page) -> Vec<Rect> {
        let weeks = page.rows().filter(|(_, row)| day_of(&row[0]).is_some());
        let lines_a_week = Day::IN_WEEK.div_ceil(self.columns);
        let places = weeks.enumerate().flat_map(|(week, (_, row))| {
            row.iter().filter_map(day_of).map(move |cell| {
                let weekday = cell.day.weekday();
                self.cell(weekday % self.columns, week * lines_a_week + weekday / self.columns)
            })
        });
        places.collect()
    }

    /// All that lies under the days. `places` are those of every item, moved up by `scroll`.
    pub fn paint_sheet(
        &self,
        painter: &mut ScreenPainter<'_>,
        page: &Page,
        places: &[Rect],
        scroll: f32,
    ) {
        let (canvas, sheet) = (&mut *painter.canvas, self.sheet.moved(0.0, -scroll));
        plate::raised(canvas, sheet, 14.0, Ink::Panel);
        plate::edge(canvas, sheet, 14.0, false);
        let days: Vec<_> = (page.items.iter().zip(places))
            .filter_map(|(item, &place)| Some((day_of(item)?, place)))
            .collect();

        for &(cell, place) in days.iter().take(Day::IN_WEEK).filter(|_| self.has_whole_weeks()) {
            let band = Rect { y: sheet.y + PADDING, h: HEADING - PADDING, ..place };
            let style = TextStyle::bold(12.0).centred().colour(Ink::Muted);
            canvas.text(cell.day.weekday_name(painter.language), band, style);
        }
        let runs =
            days.chunk_by(|(a, at), (b, beside)| a.wins().min(b.wins()) > 0 && at.y == beside.y);
        for run in runs.filter(|run| run[0].0.wins() > 0) {
            let ribbon = Rect::between(run[0].1.min(), run[run.len() - 1].1.max()).inset(2.0);
            canvas.rounded(ribbon, 12.0, RIBBON);
            canvas.outline(ribbon, 12.0, 1.5, RIBBON_EDGE);
        }
    }

    pub fn paint_day(
        &self,
        painter: &mut ScreenPainter<'_>,
        page: &Page,
        index: usize,
        place: Rect,
    ) {
        let Some(cell) = day_of(&page.items[index]) else { return };
        let (canvas, language) = (&mut *painter.canvas, painter.language);
        canvas.add_button(place, Target::Item(index));
        let mut face = place.inset(2.0);
        if cell.is_shown {
            canvas.rounded(face, 12.0, Ink::Text.faded(0.14));
            canvas.outline(face, 12.0, 2.0, Ink::Text);
        }
        if index == page.focus {
            canvas.outline(place, 14.0, 3.0, Ink::Gold);
        }

        let pips = face.cut_bottom(16.0).centre() - vec2(0.0, 2.0);
        let number = match self.has_whole_weeks() {
            true => cell.day.in_calendar(language),
            false => format!("{} {}", cell.day.weekday_name(language), cell.day.number()),
        };
        let style = match cell.against_today {
            Ordering::Less => TextStyle::bold(14.0),
            Ordering::Equal => TextStyle::bold(16.0).colour(Ink::Gold),
            Ordering::Greater => TextStyle::regular(13.0).colour(Ink::Muted),
        };
        canvas.text(&number, face.padded(2.0, 0.0).moved(0.0, 1.0), style.centred());
        if cell.against_today.is_le() {
            let step = (face.w / 4.8).min(12.0);
            for (nth, (game, mark)) in GameId::ALL.iter().zip(cell.marks).enumerate() {
                let centre = pips + vec2((nth as f32 - 1.5) * step, 0.0);
                pip(canvas, mark, Pose::new(centre, step * 0.85), game.accent());
            }
        }
    }

    fn has_whole_weeks(&self) -> bool {
        self.columns == Day::IN_WEEK
    }

    fn cell(&self, column: usize, line: usize) -> Rect {
        let padding = ((self.sheet.w - self.columns as f32 * FINGER) / 2.0).clamp(0.0, PADDING);
        let width = (self.sheet.w - 2.0 * padding) / self.columns as f32;
        let top = self.sheet.y + if self.has_whole_weeks() { HEADING } else { PADDING };
        let left = self.sheet.x + padding;
        Rect::new(left + column as f32 * width, top + line as f32 * FINGER, width, FINGER)
    }
}

fn day_of(item: &Item) -> Option<CalendarDay> {
    if let Look::Day(cell) = item.look { Some(cell) } else { None }
}

/// A star for a win, a cross for any other try, and a dot for none.
fn pip(canvas: &mut Canvas, mark: Mark, pose: Pose, colour: Rgb) {
    match mark {
        Mark::Won(_) => canvas.sprite(Icon::Star, pose.zoomed(1.15), colour),
        Mark::Lost => canvas.sprite(Icon::Cross, pose.zoomed(0.8), Ink::Muted),
        Mark::Unfinished => canvas.sprite(Icon::Minus, pose.zoomed(0.8), Ink::Muted),
        Mark::Untried => canvas.disc(pose.centre, 1.5, Ink::Edge),
    }
}
