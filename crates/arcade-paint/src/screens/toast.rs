//! A notice at the top of the screen, over everything.

use glam::vec2;

use super::painter::{EDGE, GAP};
use crate::{
    art::Icon,
    canvas::{Canvas, Ink, Pose, Rect, TextStyle},
};

const ICON_WIDTH: f32 = 48.0;
const WIDEST_TEXT: f32 = 616.0;
const PADDING: f32 = 11.0;

pub fn paint(canvas: &mut Canvas, message: &str, is_warning: bool) {
    let style = TextStyle::regular(14.0);
    let widest = WIDEST_TEXT.min(canvas.screen().w - ICON_WIDTH - EDGE - 2.0 * GAP);
    let width = (canvas.text_width(message, style) + 2.0).min(widest);
    let height = canvas.paragraph_height(message, width, style);
    let size = vec2(ICON_WIDTH + width + EDGE, height + 2.0 * PADDING);
    let mut area = Rect::around(vec2(canvas.screen().centre().x, GAP + size.y / 2.0), size);
    canvas.begin_layer();
    canvas.rounded(area, 12.0, Ink::Raised);
    canvas.outline(area, 12.0, 1.5, Ink::Gold);
    let icon = if is_warning { Icon::Warning } else { Icon::Bulb };
    canvas.sprite(icon, Pose::new(area.cut_left(ICON_WIDTH).centre(), 20.0), Ink::Gold);
    canvas.paragraph(message, area.cut_left(width).padded(0.0, PADDING), style);
}
