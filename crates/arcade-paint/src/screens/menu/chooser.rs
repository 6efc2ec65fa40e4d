//! An item whose value is changed with two arrows, and perhaps a slider.

use std::f32::consts::PI;

use arcade::{
    input::{Region, Step, Target},
    menu::{Look, Page},
};

use crate::{
    art::Icon,
    canvas::{FINGER, Ink, Pose, Rect, TextStyle},
    games,
    screens::{painter::ScreenPainter, widgets},
};

/// Of the arrows and the value between them. A long value wraps, so that the arrows stay put.
const WIDTH: f32 = 266.0;
const NARROWEST_BESIDE: f32 = 420.0;

/// The height of the label's own line, which it has only in a narrow chooser.
pub fn label_above(width: f32) -> f32 {
    if width < NARROWEST_BESIDE { 26.0 } else { 0.0 }
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect) {
    let (item, focused) = (&page.items[index], index == page.focus);
    let mut value = place;
    let label = if label_above(place.w) > 0.0 {
        value.cut_top(label_above(place.w)).moved(0.0, 6.0)
    } else {
        let label = value.cut_left(place.w - WIDTH.min(place.w * 0.58));
        painter.canvas.add_button(label, Target::Item(index));
        label
    };
    painter.canvas.text(
        &item.label,
        label.padded(12.0, 0.0).moved(4.0, 0.0),
        TextStyle::bold(16.0),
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
