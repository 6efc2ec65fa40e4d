//! The panel at the top of a page, with its title and the way back.

use arcade::menu::Page;

use super::plate;
use crate::{
    canvas::{FINGER, Ink, Rect, TextStyle},
    screens::{
        painter::{EDGE, GAP, ScreenPainter},
        widgets,
    },
};

const RADIUS: f32 = 20.0;
const BEFORE_TITLE: f32 = 1.5 * GAP;

/// It hangs from the top of the screen. It is painted after the page's items, since it also hides
/// what the canvas cannot clip of those that scroll under it.
pub struct Header {
    area: Rect,
    title_size: f32,
    subtitle_height: f32,
}

impl Header {
    /// Takes its room from the top of `column`.
    pub fn cut_from(painter: &mut ScreenPainter<'_>, page: &Page, column: &mut Rect) -> Self {
        let (title_size, padding) = if painter.is_phone() { (21.0, 6.0) } else { (27.0, 9.0) };
        let width = column.w - 2.0 * painter.page_margin() - FINGER - BEFORE_TITLE;
        let subtitle_height = match page.subtitle.as_str() {
            "" => 0.0,
            text => painter.canvas.paragraph_height(text, width, widgets::detail_style()),
        };
        let height = (title_size * 1.3 + subtitle_height).max(FINGER) + 2.0 * padding;
        Self { area: column.cut_top(height), title_size, subtitle_height }
    }

    pub fn paint(self, painter: &mut ScreenPainter<'_>, page: &Page) {
        let above = 2.0 * RADIUS + EDGE;
        let panel = Rect { y: self.area.y - above, h: self.area.h + above, ..self.area };
        // A panel that is nearly as wide as the screen leaves no slivers beside it.
        let panel = if panel.x < RADIUS { panel.padded(-2.0 * RADIUS, 0.0) } else { panel };
        plate::raised(painter.canvas, panel, RADIUS, Ink::Panel);

        let mut band = self.area.padded(painter.page_margin(), 0.0);
        let back = Rect::square({ band }.cut_left(FINGER).centre(), FINGER);
        widgets::back_button(painter, &mut band);
        painter.canvas.outline(back, 12.0, 1.5, Ink::Edge);
        band.cut_left(BEFORE_TITLE);

        let mut text = band.lowered(self.title_size * 1.3 + self.subtitle_height);
        let subtitle = text.cut_bottom(self.subtitle_height);
        painter.canvas.paragraph(&page.subtitle, subtitle, widgets::detail_style());
        painter.canvas.text(
            &page.title,
            text,
            TextStyle::bold(self.title_size).colour(Ink::Accent),
        );
    }
}
