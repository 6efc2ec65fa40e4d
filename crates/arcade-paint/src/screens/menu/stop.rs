//! A level on the path: its board's outline, its number, and its stars or its lock.

use arcade::{
    game_kit::{Outline, OutlineCell},
    input::Target,
    menu::{Look, Page},
    palette::GOLD,
};
use glam::{Vec2, vec2};
use grid_core::Stars;

use super::plate;
use crate::{
    art::Icon,
    canvas::{Canvas, Faded, Ink, Pose, Rect, TextStyle},
    screens::painter::ScreenPainter,
};

/// The height of the row of stars, as a share of the width.
const FOOT: f32 = 0.26;

pub fn size(width: f32) -> Vec2 {
    vec2(width, (width * (0.88 + FOOT)).round())
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect) {
    let item = &page.items[index];
    let Look::Level { stars, locked, .. } = item.look else { return };
    let (is_next, radius) = (!locked && stars == Stars::None, (place.w * 0.2).round());
    painter.canvas.add_button(place, Target::Item(index));
    plate::raised(painter.canvas, place, radius, if locked { Ink::Raised } else { Ink::Lit });
    plate::edge(painter.canvas, place, radius, index == page.focus);
    if index == page.focus {
        plate::halo(painter.canvas, place, radius, Ink::Text);
    }

    let mut inside = place.inset(place.w * 0.06);
    let (foot, side) = (inside.cut_bottom(place.w * FOOT).centre(), place.w * FOOT * 0.85);
    if let Some(shape) = &item.outline {
        outline(painter.canvas, shape, inside.inset(place.w * 0.06), locked);
    }
    match (locked, is_next) {
        (true, _) => painter.icon(Icon::Padlock, foot, side, Ink::Muted),
        (_, true) => painter.icon(Icon::Play, foot, side, Ink::Accent),
        _ => earned(painter.canvas, stars, foot, side),
    }
    number(painter.canvas, &item.label, place, locked);
}

/// The gold of a light theme is dark, so here it is only the rim of a bright star.
pub fn star(canvas: &mut Canvas, pose: Pose) {
    canvas.sprite(Icon::Star, pose, Ink::Gold);
    canvas.sprite(Icon::Star, pose.zoomed(0.8), GOLD);
}

pub fn earned(canvas: &mut Canvas, stars: Stars, centre: Vec2, side: f32) {
    for index in 0..Stars::Three.count() {
        let pose = Pose::new(centre + vec2((f32::from(index) - 1.0) * side * 1.1, 0.0), side);
        if index < stars.count() {
            star(canvas, pose);
        } else {
            canvas.sprite(Icon::Star, pose.zoomed(0.7), Ink::Edge);
        }
    }
}

/// On a disc at the top left corner.
fn number(canvas: &mut Canvas, text: &str, place: Rect, locked: bool) {
    let radius = (place.w * 0.17).max(11.0).round();
    let centre = place.min() + radius * 0.4;
    let (ground, ink) = if locked { (Ink::Well, Ink::Muted) } else { (Ink::Accent, Ink::OnAccent) };
    canvas.disc(centre, radius + 2.0, Ink::Panel);
    canvas.disc(centre, radius, ground);
    let style = TextStyle::bold(radius * 1.15).centred().colour(ink);
    canvas.text(text, Rect::square(centre, 2.0 * radius), style);
}

fn outline(canvas: &mut Canvas, shape: &Outline, area: Rect, locked: bool) {
    let counts = vec2(shape.size().width.into(), shape.size().height.into());
    let cell = (area.size() / counts).min_element();
    // Cells that are large enough stand apart, on whole pixels so that their gaps are even.
    let (cell, gap) = if cell >= 4.0 { (canvas.whole_pixels(cell), 1.0) } else { (cell, 0.0) };
    let origin = canvas.snapped(area.centre() - counts * cell / 2.0);
    for (y, row) in shape.rows().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| gap == 0.0 && a == b) {
            let corner = origin + vec2(x as f32, y as f32) * cell;
            x += run.len();
            let colour = match (run[0], locked) {
                (OutlineCell::Gap, _) => continue,
                (OutlineCell::Plain, false) => Ink::Accent.faded(0.75),
                (OutlineCell::Feature, false) => Ink::Danger.into(),
                (OutlineCell::Obstacle, false) => Ink::Text.into(),
                (OutlineCell::Plain, true) => Ink::Edge.into(),
                (_, true) => Ink::Muted.into(),
            };
            let size = vec2(run.len() as f32 * cell, cell) - gap;
            canvas.fill(Rect::between(corner, corner + size), colour);
        }
    }
}
