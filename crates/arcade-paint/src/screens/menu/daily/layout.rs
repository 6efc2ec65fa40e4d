//! The tickets come first. Under them the streak stands beside the calendar, or else above it.

use arcade::menu::{Look, Page};

use super::{calendar::Calendar, ticket};
use crate::{
    canvas::Rect,
    screens::{
        menu::{item, scrolling},
        painter::{GAP, ScreenPainter},
    },
};

const NARROWEST_FOR_ONE_LINE: f32 = 500.0;
const NARROWEST_FOR_TWO_PANES: f32 = 660.0;

struct Plan {
    /// Of each item.
    places: Vec<Rect>,
    calendar: Calendar,
    /// With the margins above and below.
    height: f32,
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, mut viewport: Rect) {
    let mut plan = Plan::of(painter, page, viewport);
    if plan.height > viewport.h + 0.5 {
        viewport = scrolling::beside_bar(painter, viewport);
        plan = Plan::of(painter, page, viewport);
    }
    let focused = plan.places.get(page.focus).copied().unwrap_or(viewport);
    scrolling::scrolled(painter, page, viewport, plan.height, focused, |painter, scroll| {
        let places: Vec<_> = plan.places.iter().map(|place| place.moved(0.0, -scroll)).collect();
        plan.calendar.paint_sheet(painter, page, &places, scroll);
        let in_view = |(_, place): &(usize, Rect)| place.intersection(viewport).h > 0.0;
        for (index, place) in places.into_iter().enumerate().filter(in_view) {
            match page.items[index].look {
                Look::Challenge { .. } => ticket::paint(painter, page, index, place),
                Look::Day(_) => plan.calendar.paint_day(painter, page, index, place),
                _ => item::paint(painter, page, index, place),
            }
        }
    });
}

impl Plan {
    /// The items are the tickets, the streak, its button, the calendar's chooser, and the days.
    fn of(painter: &mut ScreenPainter<'_>, page: &Page, viewport: Rect) -> Self {
        let (gap, margin) =
            (if painter.is_phone() { GAP } else { 1.5 * GAP }, painter.list_margin());
        let tickets = page.rows().next().map_or(0, |(_, row)| row.len());
        let in_line =
            if viewport.w < NARROWEST_FOR_ONE_LINE { tickets / 2 } else { tickets }.max(1);
        let lines = tickets.div_ceil(in_line) as f32;

        let has_panes = viewport.w >= NARROWEST_FOR_TWO_PANES;
        let ticket_width = (viewport.w + gap) / in_line as f32 - gap;
        let left = if has_panes { (viewport.w - gap) * 0.38 } else { viewport.w };
        let right = if has_panes { viewport.w - left - gap } else { viewport.w };
        let [streak, button, chooser] = [(0, left), (1, left), (2, right)]
            .map(|(nth, width)| item::heights(painter.canvas, page, tickets + nth, width)[0]);
        let days = chooser + gap + Calendar::height(page, right);
        let lower = if has_panes { days } else { streak + button + days + 2.0 * gap };

        let [least, most] = ticket::heights(ticket_width);
        let room = (viewport.h - 2.0 * margin - lower) / lines - gap;
        let ticket = room.floor().clamp(least, most);
        let height = 2.0 * margin + lines * (ticket + gap) + lower;

        let above = ((viewport.h - height) / 3.0).max(0.0).round() + margin;
        let mut area = Rect { y: viewport.y + above, h: height - 2.0 * margin, ..viewport };
        let mut places = Vec::new();
        while places.len() < tickets {
            places.extend(cut(&mut area, ticket, gap).columns(in_line, gap));
        }
        let mut pane = match has_panes {
            true => Rect { w: left, ..area.cut_left(left + gap) },
            false => cut(&mut area, streak + gap + button, gap),
        };
        let streak = pane.h - gap - button;
        places.extend([cut(&mut pane, streak, gap), pane, cut(&mut area, chooser, gap)]);
        let calendar = Calendar::on(area);
        places.extend(calendar.places(page));
        Self { places, calendar, height }
    }
}

/// A band from the top, and the gap under it.
fn cut(area: &mut Rect, height: f32, gap: f32) -> Rect {
    Rect { h: height, ..area.cut_top(height + gap) }
}
