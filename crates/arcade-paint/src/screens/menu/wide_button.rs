//! A button that has a line to itself: a label, a value at its right or below it, and a detail.

use arcade::menu::{Item, Look};
use glam::vec2;

use crate::{
    art::Icon,
    canvas::{Align, Canvas, Ink, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        widgets::detail_style,
    },
};

const LABEL: f32 = 23.0;
const MOST_SHRUNK: f32 = 0.8;
const PLAY_ICON: f32 = 28.0;
const WARNING_ICON: f32 = 20.0;

fn label_style() -> TextStyle {
    TextStyle::bold(16.5)
}

fn value_style() -> TextStyle {
    TextStyle::regular(14.0)
}

/// The heights of the label, the detail, and a value with no room beside the label.
fn heights(canvas: &mut Canvas, item: &Item, width: f32) -> [f32; 3] {
    let width = width - if item.look == Look::Primary { PLAY_ICON } else { 0.0 };
    let icon = if item.look == Look::Warning { WARNING_ICON } else { 0.0 };
    let label_width = canvas.text_width(&item.label, label_style());
    let is_below = canvas.text_width(&item.value, value_style()) > width - label_width - 2.0 * GAP;
    let mut height = |text: &str, width, style| match text {
        "" => 0.0,
        _ => canvas.paragraph_height(text, width, style),
    };
    let value = if is_below { height(&item.value, width, value_style()) } else { 0.0 };
    // A name that a player chose can be too long to shrink onto one line.
    let wraps = label_width * MOST_SHRUNK > width;
    let label = if wraps { height(&item.label, width, label_style()) } else { LABEL };
    [label, height(&item.detail, width - icon, detail_style()), value]
}

/// Of its text.
pub fn height(canvas: &mut Canvas, item: &Item, width: f32) -> f32 {
    heights(canvas, item, width).iter().sum()
}

/// `on_accent` replaces all its colours.
pub fn paint(painter: &mut ScreenPainter<'_>, item: &Item, inside: Rect, on_accent: Option<Ink>) {
    let [label, detail, value] = heights(painter.canvas, item, inside.w);
    let mut inside = inside.lowered(label + detail + value);
    if item.look == Look::Primary {
        let centre = inside.cut_left(PLAY_ICON).centre() - vec2(5.0, 0.0);
        painter.icon(Icon::Play, centre, 18.0, on_accent.unwrap_or(Ink::Accent));
    }
    let mut top = inside.cut_top(label);
    let style = value_style().colour(on_accent.unwrap_or(Ink::Muted));
    if value > 0.0 {
        painter.canvas.paragraph(&item.value, inside.cut_bottom(value), style);
    } else {
        let width = painter.canvas.text_width(&item.value, style);
        painter.canvas.text(&item.value, top.cut_right(width + GAP), style.align(Align::Right));
    }
    painter.canvas.text(&item.label, top, label_style().colour(on_accent.unwrap_or(Ink::Text)));

    let colour =
        if item.look == Look::Warning { Ink::Danger } else { on_accent.unwrap_or(Ink::Muted) };
    if item.look == Look::Warning {
        let centre = inside.cut_left(WARNING_ICON).centre() - vec2(3.0, 0.0);
        painter.icon(Icon::Warning, centre, 14.0, colour);
    }
    painter.canvas.paragraph(&item.detail, inside, detail_style().colour(colour));
}
