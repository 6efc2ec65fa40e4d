//! The name, the figures and the bar round a board.

use arcade::{
    PlayView,
    game_kit::{Meter, Stat},
};

use super::plan::SPACE;
use crate::{
    art::Icon,
    canvas::{Align, Ink, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        widgets,
    },
};

/// In a column, the heights of the figure that dominates and of each of the others.
const LEAD: f32 = 88.0;
const LINE: f32 = 38.0;
const BAR: f32 = 6.0;

/// The game's name, and its mode or level.
pub fn heading(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, area: Rect) {
    let words = [painter.say(view.game.title()), &view.title];
    let text = words.into_iter().chain(view.badge).collect::<Vec<_>>().join(" · ");
    let area = area.padded(SPACE, 1.0).moved(0.0, -1.0);
    let style = TextStyle::bold(12.0).colour(Ink::Muted);
    if area.h > style.line_height() && painter.canvas.text_width(&text, style) > area.w {
        painter.canvas.paragraph(&text, area, style);
    } else {
        painter.canvas.text(&text, area, style);
    }
}

fn label_style(size: f32) -> TextStyle {
    TextStyle::regular(size).colour(Ink::Muted)
}

fn lead_colour(is_urgent: bool) -> Ink {
    if is_urgent { Ink::Danger } else { Ink::Accent }
}

/// Side by side on one panel, each as wide as its label asks.
pub fn row(painter: &mut ScreenPainter<'_>, figures: &[Stat], is_urgent: bool, area: Rect) {
    painter.canvas.rounded(area, 12.0, Ink::Panel);
    let mut inside = area.padded(SPACE, 2.0);
    let mut wanted = |(index, stat): (usize, &Stat)| {
        let label = painter.canvas.text_width(&stat.label, label_style(11.0));
        if index == 0 { 96.0 } else { label.clamp(58.0, 70.0) }
    };
    let widths: Vec<f32> = figures.iter().enumerate().map(&mut wanted).collect();
    let stretch = inside.w / widths.iter().sum::<f32>();
    for (index, (stat, width)) in figures.iter().zip(widths).enumerate() {
        if index > 0 {
            let divider = Rect { w: painter.canvas.whole_pixels(1.0), ..inside.padded(0.0, 6.0) };
            painter.canvas.fill(divider, Ink::Edge);
        }
        let mut place = inside.cut_left(width * stretch).padded(3.0, 0.0);
        let (label, style) = match index {
            0 => (14.0, TextStyle::bold(30.0).colour(lead_colour(is_urgent))),
            _ => (23.0, TextStyle::bold((17.0 * stretch).clamp(14.0, 18.0))),
        };
        let above = place.cut_top(label);
        if stat.goal.is_some() && above.w < 60.0 && index > 0 {
            // Its picture says what the label would.
            widgets::stat_picture(painter, stat, &mut above.narrowed(label), label);
        } else {
            painter.canvas.text(&stat.label, above, label_style(11.0).centred());
            if stat.goal.is_some() {
                place =
                    place.narrowed(painter.canvas.text_width(&stat.value, style).max(20.0) + 26.0);
                widgets::stat_picture(painter, stat, &mut place, 22.0);
            }
        }
        value(painter, stat, place, style.centred());
    }
}

pub fn column_height(figures: &[Stat]) -> f32 {
    LEAD + figures.len().saturating_sub(1) as f32 * LINE + GAP
}

/// One under another on one panel. They close up if `area` is lower than they would like.
pub fn column(painter: &mut ScreenPainter<'_>, figures: &[Stat], is_urgent: bool, area: Rect) {
    let Some((lead, others)) = figures.split_first() else { return };
    painter.canvas.rounded(area, 12.0, Ink::Panel);
    let (mut inside, share) = (area.padded(10.0, 0.0), area.h / column_height(figures));
    let mut top = inside.cut_top(LEAD * share).padded(0.0, 6.0 * share);
    painter.canvas.text(&lead.label, top.cut_top(17.0), label_style(13.0).centred());
    let style = TextStyle::bold((top.h * 0.95).min(inside.w / 3.4)).centred();
    value(painter, lead, top, style.colour(lead_colour(is_urgent)));

    for stat in others {
        let mut line = inside.cut_top(LINE * share);
        let style = TextStyle::bold((line.h * 0.7).min(18.0)).align(Align::Right);
        let width = painter.canvas.text_width(&stat.value, style).max(18.0).min(line.w * 0.55);
        value(painter, stat, line.cut_right(width), style);
        line.cut_right(SPACE);
        let side = line.h.min(28.0);
        widgets::stat_picture(painter, stat, &mut line, side);
        painter.canvas.text(&stat.label, line, label_style(13.0));
    }
}

/// A goal that is met has a tick in place of its number.
fn value(painter: &mut ScreenPainter<'_>, stat: &Stat, place: Rect, style: TextStyle) {
    painter.counters.lead.get_or_insert(place.centre());
    painter.counters.goals.extend(stat.goal.map(|goal| (goal.index, place.centre())));
    if stat.goal.is_some_and(|goal| goal.is_met) {
        painter.icon(Icon::Check, place.centre(), 18.0, Ink::Accent);
    } else {
        painter.canvas.text(&stat.value, place, style);
    }
}

/// A clock's time is among the figures already.
fn caption(meter: &Meter) -> Option<&str> {
    (!meter.is_clock && !meter.text.is_empty()).then_some(&meter.text)
}

pub fn meter_height(meter: &Meter) -> f32 {
    SPACE + caption(meter).map_or(BAR, |_| 16.0)
}

pub fn meter(painter: &mut ScreenPainter<'_>, meter: &Meter, area: Rect) {
    let mut area = area.padded(SPACE, 0.0);
    area.cut_top(SPACE);
    if let Some(caption) = caption(meter) {
        let style = label_style(12.0).align(Align::Right);
        let width = painter.canvas.text_width(caption, style).min(area.w * 0.72);
        painter.canvas.text(caption, area.cut_right(width), style);
        area.cut_right(GAP);
    }
    let colour = lead_colour(meter.urgent);
    widgets::bar(painter.canvas, area.lowered(BAR), meter.fraction, colour);
}
