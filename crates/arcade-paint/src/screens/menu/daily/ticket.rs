//! A challenge: its board in its game's place, and a stub that is stamped once it
//! has been tried.

use arcade::{
    daily::Mark,
    input::Target,
    menu::{Item, Look, Page},
    palette::{Rgb, WHITE},
};
use glam::{Vec2, vec2};
use grid_core::Stars;

use crate::{
    art::Icon,
    canvas::{Canvas, Ink, Pose, Rect, TextStyle},
    screens::{
        menu::{
            picture::{self, FRAME, RADIUS},
            plate, stop,
        },
        painter::{GAP, ScreenPainter},
        surfaces::Enamel,
    },
};

const GAME: f32 = 16.0;
const KIND: f32 = 24.0;
const STATE: f32 = 24.0;
const STUB: f32 = GAME + KIND + STATE + GAP;
const LOWEST_PICTURE: f32 = 62.0;
const WON: Rgb = Rgb::hex(0x15803d);

/// The least that it needs, and the most that it can use.
pub fn heights(width: f32) -> [f32; 2] {
    [LOWEST_PICTURE, (width * 0.9).round().max(LOWEST_PICTURE)].map(|picture| picture + STUB)
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect) {
    let (item, is_focused) = (&page.items[index], index == page.focus);
    let Look::Challenge { game, mark, is_open } = item.look else { return };
    painter.canvas.add_button(place, Target::Item(index));
    picture::in_theme_of(painter, game, |painter| {
        let mut view = place;
        let stub = view.cut_bottom(STUB);
        // The plate reaches only as far under the view as hides its corners.
        let foot = { place }.cut_bottom(STUB + 2.0 * RADIUS);
        plate::raised(painter.canvas, foot, RADIUS, Ink::Panel);
        picture::view(painter, game, 0, view, Ink::Panel);
        plate::edge(painter.canvas, place, RADIUS, is_focused);

        let room = view.inset(FRAME + (view.h * 0.04).round());
        picture::board(painter, game, painter.app.daily_picture(game), room);

        let canvas = &mut *painter.canvas;
        words(canvas, item, is_open, stub.padded(GAP, 0.0));
        if !is_open {
            let radius = (view.h * 0.2).clamp(16.0, 28.0).round();
            stamp(canvas, mark, vec2(view.max().x - radius - GAP, view.y + radius + GAP), radius);
        }
        if let Mark::Won(stars @ (Stars::One | Stars::Two | Stars::Three)) = mark {
            let side = (view.h * 0.2).clamp(14.0, 24.0).round();
            let centre = vec2(view.centre().x, view.max().y - side * 0.7);
            canvas.rounded(Rect::around(centre, vec2(3.8, 1.3) * side), side * 0.65, Ink::Panel);
            stop::earned(canvas, stars, centre, side);
        }
    });
    if is_focused {
        plate::halo(painter.canvas, place, RADIUS, Ink::Gold);
    }
}

fn words(canvas: &mut Canvas, item: &Item, is_open: bool, mut stub: Rect) {
    let game = TextStyle::bold(12.0).centred().colour(Ink::Muted);
    canvas.text(&item.label, stub.cut_top(GAME).moved(0.0, -2.0), game);
    let kind = TextStyle::bold((stub.w / 9.0).clamp(15.0, 19.0)).centred().colour(Ink::Accent);
    canvas.text(&item.detail, stub.cut_top(KIND).moved(0.0, -2.0), kind);

    let (line, state) = (stub.cut_top(STATE), TextStyle::bold(14.0).centred());
    if is_open {
        let enamel = Enamel::accent(&canvas.theme);
        let mut pill = line.narrowed(canvas.text_width(&item.value, state) + 48.0);
        canvas.rounded(pill, STATE / 2.0, enamel.face);
        let icon = pill.cut_left(28.0).centre() + vec2(4.0, 0.0);
        canvas.sprite(Icon::Play, Pose::new(icon, 12.0), enamel.ink);
        pill.cut_right(12.0);
        canvas.text(&item.value, pill, state.colour(enamel.ink));
    } else {
        canvas.text(&item.value, line, state);
    }
}

/// Set a little askew, as a rubber stamp is.
fn stamp(canvas: &mut Canvas, mark: Mark, centre: Vec2, radius: f32) {
    let (icon, colour) = match mark {
        Mark::Untried => return,
        Mark::Unfinished => (Icon::Minus, Enamel::SLATE.face),
        Mark::Lost => (Icon::Cross, Enamel::ALARM.face),
        Mark::Won(_) => (Icon::Check, WON),
    };
    canvas.disc(centre, radius + 2.0, WHITE);
    canvas.disc(centre, radius, colour);
    canvas.sprite(Icon::Ring, Pose::new(centre, radius * 1.7), WHITE);
    canvas.sprite(icon, Pose::new(centre, radius).turned(-0.2), WHITE);
}
