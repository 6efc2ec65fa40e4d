//! The panel of lesser figures, under the heading and with the meter. Those with no room are left out.

use arcade::{PlayView, game_kit::Stat};

use super::{
    heading, meter,
    plan::{Contents, SPACE},
};
use crate::{
    art::Icon,
    canvas::{Align, Colour, Ink, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        surfaces::{self, LIP},
        widgets,
    },
};

/// In a row: the usual width of a figure, and the least for a short goal and for any other.
const USUAL: f32 = 104.0;
const LEAST: [f32; 2] = [36.0, 54.0];
/// In a column, on a low screen and on any other.
const HEADING: [f32; 2] = [30.0, 38.0];
const METER: [f32; 2] = [20.0, 30.0];
const LINE: [f32; 2] = [28.0, 40.0];
const LOWEST_LINE: f32 = 21.0;

fn label_style(size: f32) -> TextStyle {
    TextStyle::regular(size).colour(Ink::Muted)
}

/// Leaves figures out from the end until the rest fit in `room`. Goals always stay.
fn that_fit(figures: &[Stat], room: f32, need: impl Fn(&Stat) -> f32) -> Vec<&Stat> {
    let mut kept = Vec::from_iter(figures);
    while kept.iter().map(|&stat| need(stat)).sum::<f32>() > room
        && let Some(last) = kept.iter().rposition(|stat| stat.goal.is_none())
    {
        kept.remove(last);
    }
    kept
}

fn is_short_goal(stat: &Stat) -> bool {
    stat.goal.is_some() && stat.value.len() <= 3
}

pub fn row_width(figures: &[Stat]) -> f32 {
    figures.len().max(3) as f32 * USUAL + 2.0 * GAP
}

/// Side by side.
pub fn row(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, figures: &[Stat], area: Rect) {
    let mut inside = surfaces::panel(painter.canvas, area).padded(GAP, 3.0);
    heading::paint(painter, view, inside.cut_top(15.0));
    if let Some(meter) = &view.hud.meter {
        meter::paint(painter.canvas, meter, inside.cut_bottom(15.0).padded(2.0, 0.0));
    }
    let least = |stat: &Stat| LEAST[usize::from(!is_short_goal(stat))];
    let figures = that_fit(figures, inside.w, least);
    let weights: Vec<f32> = figures.iter().map(|&stat| least(stat)).collect();
    for (stat, mut place) in figures.into_iter().zip(inside.shared(&weights, 2.0)) {
        hollow(painter, stat, place);
        let style = TextStyle::bold((place.w / 4.0).clamp(14.0, 20.0)).centred();
        let beside = 34.0 + painter.canvas.text_width(&stat.value, style).max(20.0);
        if stat.goal.is_none() {
            place = place.padded(2.0, 0.0);
            let label = place.cut_bottom(15.0).moved(0.0, -2.0);
            painter.canvas.text(&stat.label, label, label_style(10.5).centred());
        } else if place.w >= beside {
            // Its picture says what the label would.
            place = place.narrowed(beside - SPACE);
            widgets::stat_picture(painter, stat, &mut place.cut_left(26.0), 26.0);
        } else {
            let top = place.cut_top(place.h * 0.56);
            widgets::stat_picture(painter, stat, &mut top.narrowed(top.h), top.h);
        }
        value(painter, stat, place, style, value_ink(stat));
    }
}

pub fn column_height(contents: &Contents<'_>, is_low: bool) -> f32 {
    let [heading, meter, line] = [HEADING, METER, LINE].map(|it| it[usize::from(!is_low)]);
    let meter = if contents.has_meter { meter } else { 0.0 };
    heading + meter + contents.lesser_figures().len() as f32 * line + 2.0 * SPACE + LIP
}

/// One under another. They close up if `area` is lower than they would like.
pub fn column(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, figures: &[Stat], area: Rect) {
    let roomy = usize::from(!painter.is_phone());
    let mut inside = surfaces::panel(painter.canvas, area).padded(GAP, SPACE);
    heading::paint(painter, view, inside.cut_top(HEADING[roomy]));
    if let Some(meter) = &view.hud.meter {
        let band = inside.cut_top(METER[roomy]);
        meter::paint(painter.canvas, meter, band.padded(SPACE, 0.0).cut_top(band.h * 0.75));
    }
    let figures = that_fit(figures, inside.h, |_| LOWEST_LINE);
    let height = inside.h / figures.len() as f32;
    for stat in figures {
        let mut line = inside.cut_top(height).padded(0.0, height * 0.05);
        hollow(painter, stat, line);
        line = line.padded(SPACE, 0.0);
        if stat.goal.is_some() {
            let side = line.h.min(34.0);
            widgets::stat_picture(painter, stat, &mut line.cut_left(side), side * 0.92);
            line.cut_left(SPACE);
        }
        let style = TextStyle::bold((line.h * 0.72).min(21.0)).align(Align::Right);
        let width = painter.canvas.text_width(&stat.value, style).max(18.0).min(line.w * 0.6);
        value(painter, stat, line.cut_right(width), style, value_ink(stat));
        line.cut_right(SPACE);
        // Beside a goal's picture, a label is shown only if it has room.
        let label = label_style(if line.h < 24.0 { 11.0 } else { 13.0 });
        if stat.goal.is_none() || painter.canvas.text_width(&stat.label, label) * 0.85 <= line.w {
            painter.canvas.text(&stat.label, line, label);
        }
    }
}

/// A goal stands in a hollow. So does a passing figure, with a gauge of its time along the foot.
fn hollow(painter: &mut ScreenPainter<'_>, stat: &Stat, place: Rect) {
    if stat.goal.is_some() || stat.gauge.is_some() {
        painter.canvas.rounded(place, 9.0, Ink::Well);
    }
    if let Some(left) = stat.gauge {
        let track = place.padded(SPACE, 0.0).cut_bottom(3.0).moved(0.0, 1.0);
        widgets::bar(painter.canvas, track, left, Ink::Gold);
    }
}

fn value_ink(stat: &Stat) -> Colour {
    if stat.gauge.is_some() { Ink::Gold } else { Ink::Text }.into()
}

/// A goal that is met has a tick in place of its number.
pub fn value(
    painter: &mut ScreenPainter<'_>,
    stat: &Stat,
    place: Rect,
    style: TextStyle,
    ink: Colour,
) {
    painter.counters.goals.extend(stat.goal.map(|goal| (goal.index, place.centre())));
    if stat.goal.is_some_and(|goal| goal.is_met) {
        painter.icon(Icon::Check, place.centre(), (place.h * 0.6).max(18.0), ink);
    } else {
        painter.canvas.text(&stat.value, place, style.colour(ink));
    }
}
