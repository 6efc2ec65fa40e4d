//! The streak of daily wins: a flame, which burns once today is won, with the count of days in it.

use std::borrow::Cow;

use arcade::{
    menu::{Item, Look},
    palette::{Rgb, WHITE},
};
use glam::{Vec2, vec2};

use super::wide_button;
use crate::{
    art::Icon,
    canvas::{Canvas, Faded, Ink, Pose, Rect, Sprite, TextStyle, svg_of_shapes},
    screens::{
        painter::{EDGE, GAP, ScreenPainter},
        widgets,
    },
};

const SMALL_FLAME: f32 = 44.0;
/// From this height on, the flame stands above the words.
const TALL: f32 = 190.0;
const GLOW: Rgb = Rgb::hex(0xff8a2a);
const COUNT: Rgb = Rgb::hex(0x3a1c00);

#[derive(Clone, Copy, Hash)]
struct Flame {
    is_burning: bool,
}

impl Sprite for Flame {
    fn svg(self) -> Cow<'static, str> {
        let [outer, middle, heart] = match self.is_burning {
            true => ["#f0482a", "#ff9a24", "#ffe27a"],
            false => ["#68739a", "#959fc2", "#d5daee"],
        };
        svg_of_shapes(&format!(
            r#"<path fill="{outer}" d="M52 2C56 18 68 24 72 36 76 33 78 28 78 23 88 36 91 50 90 62
                88 86 70 98 50 98S11 85 10 63C9 48 17 38 24 30 24 37 26 41 30 43 28 26 38 12 52 2Z"/>
            <path fill="{middle}" d="M51 22C55 36 81 46 81 68 81 86 66 94 50 94S19 86 19 68
                C19 60 23 54 26 51 28 55 31 56 35 56 34 42 42 30 51 22Z"/>
            <path fill="{heart}" d="M50 42C58 50 74 56 74 72 74 85 62 91 50 91S26 85 26 72
                C26 58 43 54 50 42Z"/>"#
        ))
    }
}

pub fn height(canvas: &mut Canvas, item: &Item, width: f32) -> f32 {
    wide_button::height(canvas, item, width - SMALL_FLAME - GAP).max(SMALL_FLAME) + 1.5 * GAP
}

pub fn paint(painter: &mut ScreenPainter<'_>, item: &Item, mut inside: Rect) {
    let Look::Streak { days, is_safe } = item.look else { return };
    if inside.h < TALL {
        let place = inside.cut_left(SMALL_FLAME + GAP);
        flame(painter.canvas, days, is_safe, place.centre() - vec2(GAP, 0.0), SMALL_FLAME);
        return wide_button::paint(painter, item, inside, None);
    }
    let (canvas, advice) = (&mut *painter.canvas, widgets::detail_style().centred());
    let mut inside = inside.padded(0.0, EDGE);
    if !item.value.is_empty() {
        let style = TextStyle::bold(14.0).centred().colour(Ink::Gold);
        canvas.text(&item.value, inside.cut_bottom(22.0), style);
    }
    let height = canvas.paragraph_height(&item.detail, inside.w, advice);
    canvas.paragraph(&item.detail, inside.cut_bottom(height), advice);
    canvas.text(&item.label, inside.cut_bottom(38.0), TextStyle::bold(23.0).centred());
    flame(canvas, days, is_safe, inside.centre(), inside.h.min(150.0));
}

fn flame(canvas: &mut Canvas, days: u32, is_burning: bool, centre: Vec2, side: f32) {
    let pose = Pose::new(centre, side);
    if is_burning {
        canvas.sprite(Icon::Glow, pose.part(vec2(0.0, 0.1), 1.4), GLOW.faded(0.45));
    }
    canvas.sprite(Flame { is_burning }, pose, WHITE);
    if days > 0 {
        let count = days.to_string();
        let size = side * if count.len() > 2 { 0.25 } else { 0.34 };
        let heart = Rect::around(centre + vec2(0.0, side * 0.21), vec2(0.8, 0.5) * side);
        canvas.text(&count, heart, TextStyle::bold(size).centred().colour(COUNT));
    }
}
