//! The game's name and its mode or level, in small print.

use arcade::PlayView;

use crate::{
    canvas::{Ink, Rect, TextStyle},
    screens::painter::ScreenPainter,
};

const TWO_LINES: f32 = 28.0;

/// The name is left out where it would crowd the rest.
pub fn paint(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, area: Rect) {
    let (name, style) = (painter.say(view.game.title()), TextStyle::bold(11.5).centred());
    let title = [&*view.title].into_iter().chain(view.badge).collect::<Vec<_>>().join(" · ");
    let (canvas, style) = (&mut *painter.canvas, style.colour(Ink::Muted));
    let whole = format!("{name} · {title}");
    if canvas.text_width(&whole, style) <= area.w {
        canvas.text(&whole, area, style);
    } else if area.h < TWO_LINES {
        canvas.text(&title, area, style);
    } else if canvas.text_width(&title, style) <= area.w {
        let mut area = area.lowered(TWO_LINES);
        canvas.text(name, area.cut_top(area.h / 2.0), style);
        canvas.text(&title, area, style);
    } else {
        canvas.paragraph(&title, area, style);
    }
}
