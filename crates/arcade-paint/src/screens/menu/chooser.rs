//! An item whose value is changed with two arrows, and perhaps a slider.

use std::f32::consts::PI;

use arcade::{
    input::{Region, Step, Target},
    menu::{Look, Page},
};

use crate::{
    art::Icon,
    canvas::{Canvas, FINGER, Ink, Pose, Rect, TextStyle},
    games,
    screens::{painter::ScreenPainter, widgets},
};

/// Of the arrows and the value between them. A long value wraps, so that the arrows stay put.
const WIDTH: f32 = 266.0;
const NARROWEST_VALUE: f32 = 2.0 * FINGER + 96.0;
const LABEL_PADDING: f32 = 12.0;

fn label_style() -> TextStyle {
    TextStyle::bold(16.0)
}

fn value_width(width: f32) -> f32 {
    WIDTH.min(width * 0.58).max(NARROWEST_VALUE)
}

/// The height of the labels' own line, which they have if any is too long to stand beside its value.
pub fn label_above(canvas: &mut Canvas, page: &Page, width: f32) -> f32 {
    const NARROWEST_FOR_TWO_LINES: f32 = 420.0;
    let room = width - value_width(width) - 2.0 * LABEL_PADDING;
    let mut labels = page.items.iter().filter(|item| item.look.is_chooser());
    let is_beside = width >= NARROWEST_FOR_TWO_LINES
        || labels.all(|item| canvas.text_width(&item.label, label_style()) * 0.85 <= room);
    if is_beside { 0.0 } else { 26.0 }
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect) {
    let (item, focused) = (&page.items[index], index == page.focus);
    let mut value = place;
    let above = label_above(painter.canvas, page, place.w);
    let label = if above > 0.0 {
        value.cut_top(above).moved(0.0, 6.0)
    } else {
        let label = value.cut_left(place.w - value_width(place.w));
        painter.canvas.add_button(label, Target::Item(index));
        label
    };
    painter.canvas.text(
        &item.label,
        label.padded(LABEL_PADDING, 0.0).moved(4.0, 0.0),
        label_style(),
    );

    let (back, forward) = (value.cut_left(FINGER), value.cut_right(FINGER));
    for (step, area, angle) in [(Step::Back, back, PI), (Step::Forward, forward, 0.0)] {
        let target = Target::Arrow(index, step);
        let colour = match (painter.is_hovered(target), focused) {
            (true, _) => Ink::Text,
            (false, true) => Ink::Accent,
            (false, false) => Ink::Muted,
        };
        let pose = Pose::new(area.centre(), 16.0).turned(angle);
        painter.canvas.sprite(Icon::Chevron, pose, colour);
        painter.canvas.add_button(area, target);
    }

    if let Look::Slider(share) = item.look {
        let track = value.cut_left(value.w - 52.0);
        widgets::bar(painter.canvas, track.padded(0.0, track.h / 2.0 - 4.0), share, Ink::Accent);
        let slider = Region::Slider { item: index, left: track.x, right: track.max().x };
        painter.canvas.add_region(track, slider);
    }
    painter.canvas.add_button(value, Target::Item(index));
    if let (Look::Swatch(key), Some(game)) = (item.look, page.game) {
        let sample = value.cut_left(70.0);
        games::painter_of(game).swatch(painter.canvas, painter.app.settings(), key, sample);
    }
    painter.canvas.text(&item.value, value, TextStyle::regular(15.0).centred());
}
