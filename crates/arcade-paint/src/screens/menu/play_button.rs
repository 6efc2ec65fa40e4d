//! The large button that a game's page leads with. Given room, the game's bot plays beside it.

use arcade::{input::Target, menu::Page};
use glam::vec2;

use super::picture;
use crate::{
    art::Icon,
    canvas::{Rect, TextStyle},
    screens::{
        painter::{EDGE, GAP, ScreenPainter},
        surfaces::{self, Enamel},
    },
};

const LOWEST: f32 = 68.0;
const USUAL: f32 = 92.0;
const WIDEST: f32 = 440.0;
/// A smaller board is not worth showing.
const SMALLEST_DEMO: f32 = 120.0;
const LARGEST_DEMO: f32 = 300.0;
const NARROWEST_BESIDE: f32 = 560.0;

/// The least that it needs, and the most that it can use.
pub const HEIGHTS: [f32; 2] = [LOWEST, LARGEST_DEMO];

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect) {
    let (demo, area) = arrange(place);
    if let Some((game, demo)) = page.game.zip(demo) {
        picture::board(painter, game, painter.app.demo(game), demo);
    }
    painter.canvas.add_button(area, Target::Item(index));
    let enamel = Enamel::accent(&painter.canvas.theme);
    let face = surfaces::plaque(painter.canvas, area, enamel);
    if index == page.focus {
        surfaces::focus_ring(painter.canvas, area);
    }

    let (item, inside) = (&page.items[index], face.padded(EDGE, 2.0));
    let (size, detail_size) = if area.h < USUAL { (25.0, 14.0) } else { (32.0, 16.0) };
    let detail = if item.detail.is_empty() { 0.0 } else { detail_size * 1.4 };
    let mut text = inside.lowered(size * 1.3 + detail);
    let style = TextStyle::bold(detail_size).centred().colour(enamel.ink);
    painter.canvas.text(&item.detail, text.cut_bottom(detail), style);

    let style = TextStyle::bold(size).colour(enamel.ink);
    let mut line = text.narrowed(size * 1.2 + painter.canvas.text_width(&item.label, style));
    let icon = line.cut_left(size * 1.2).centre() - vec2(size * 0.15, 0.0);
    painter.icon(Icon::Play, icon, size, enamel.ink);
    painter.canvas.text(&item.label, line, style);
}

/// The places of the demo, if there is room for it, and of the button.
fn arrange(mut place: Rect) -> (Option<Rect>, Rect) {
    let mut demo = None;
    if place.w >= NARROWEST_BESIDE && place.h >= SMALLEST_DEMO {
        place = place.narrowed(place.h + EDGE + WIDEST);
        demo = Some(place.cut_left(place.h.min(place.w * 0.4)).padded(0.0, GAP / 2.0));
        place.cut_left(EDGE);
    } else if place.h >= SMALLEST_DEMO + GAP + USUAL {
        demo = Some(place.cut_top(place.h - USUAL - EDGE));
        place.cut_top(EDGE);
    }
    (demo, place.narrowed(WIDEST).lowered(USUAL))
}
