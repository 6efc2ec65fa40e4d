//! A line to type in. It shows the end of a text that is too long for it.

use arcade::menu::Item;

use crate::canvas::{Canvas, Ink, Rect, TextStyle};

const RADIUS: f32 = 10.0;
const CARET: f32 = 2.0;
/// More than any field has room for.
const MOST_SHOWN: usize = 60;

pub fn paint(canvas: &mut Canvas, item: &Item, is_focused: bool, place: Rect) {
    let edge = match (item.detail.is_empty(), is_focused) {
        (false, _) => Ink::Danger,
        (true, true) => Ink::Accent,
        (true, false) => Ink::Edge,
    };
    canvas.rounded(place, RADIUS, Ink::Well);
    canvas.outline(place, RADIUS, 2.0, edge);

    let (mut inside, style) = (place.padded(12.0, 0.0), TextStyle::regular(17.0));
    let ends = item.value.char_indices().rev().take(MOST_SHOWN).map(|(at, _)| &item.value[at..]);
    let room = inside.w - 2.0 * CARET;
    let shown =
        ends.take_while(|end| canvas.text_width(end, style) < room).last().unwrap_or_default();
    let width = canvas.text_width(shown, style);
    canvas.text(shown, inside.cut_left(width + 1.0), style);
    canvas.rounded(inside.cut_left(CARET).lowered(style.line_height()), 1.0, Ink::Accent);
}
