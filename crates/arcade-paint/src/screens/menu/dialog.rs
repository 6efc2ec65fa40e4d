//! A card over the game, which is paused or asks a question.

use arcade::menu::Page;

use crate::{
    canvas::{Ink, Rect, TextStyle},
    screens::{
        card::{
            buttons,
            frame::{self, Frame},
        },
        painter::{EDGE, GAP, ScreenPainter},
        surfaces::{self, Enamel},
    },
};

const WIDTH: f32 = 350.0;
const WIDTH_OF_TWO_PANES: f32 = 520.0;

pub fn dialog(painter: &mut ScreenPainter<'_>, page: &Page, screen: Rect) {
    frame::scrim(painter.canvas, 1.0);
    let (frame, screen) = (Frame::on(screen), screen.inset(GAP / 2.0));
    let style = TextStyle::bold(15.0).centred().colour(Ink::Muted);
    let is_crowded = frame.height(buttons::height(page) + style.line_height() + GAP) > screen.h;
    if is_crowded && frame.is_low {
        return two_panes(painter, page, frame, screen, style);
    }
    let (area, accent) = (screen.narrowed(WIDTH), Enamel::accent(&painter.canvas.theme));
    let words = painter.canvas.paragraph_height(&page.subtitle, frame.inside(area).w, style) + GAP;
    let area = area.lowered(frame.height(words + buttons::height(page)));
    frame.paint(painter.canvas, area, &page.title, accent);
    let mut inside = frame.inside(area);
    painter.canvas.paragraph(&page.subtitle, inside.cut_top(words), style);
    buttons::paint(painter, page, inside);
}

/// The buttons have all the height of a low screen, and the title a card beside them.
fn two_panes(
    painter: &mut ScreenPainter<'_>,
    page: &Page,
    frame: Frame,
    screen: Rect,
    style: TextStyle,
) {
    let mut area = screen.narrowed(WIDTH_OF_TWO_PANES);
    let left = area.cut_left(area.w / 2.0 - EDGE / 2.0);
    area.cut_left(EDGE);
    let words = painter.canvas.paragraph_height(&page.subtitle, frame.inside(left).w, style);
    let left = left.lowered(frame.height(words));
    let accent = Enamel::accent(&painter.canvas.theme);
    frame.paint(painter.canvas, left, &page.title, accent);
    painter.canvas.paragraph(&page.subtitle, frame.inside(left), style);
    let face = surfaces::panel(painter.canvas, area.lowered(buttons::height(page) + 2.0 * EDGE));
    buttons::paint(painter, page, face.inset(12.0).lowered(buttons::height(page)));
}
