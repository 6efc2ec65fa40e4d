//! A campaign: a road that winds from stop to stop, through a view of the place for each chapter.

use std::f32::consts::PI;

use arcade::{
    menu::{Item, Look, Page},
    palette::Rgb,
    sorting::sort_by_key,
};
use glam::{Vec2, vec2};

use super::{
    picture::{self, FRAME, RADIUS},
    plate, scrolling, stop,
};
use crate::{
    canvas::{Canvas, Ink, Pose, Rect, TextStyle},
    screens::painter::{EDGE, GAP, ScreenPainter},
};

const ROAD: Rgb = Rgb::hex(0xfbe9bd);
const KERB: Rgb = Rgb::hex(0xc79a5b);
const FOOTPRINT: Rgb = Rgb::hex(0xe2642b);
const SIGN: f32 = 48.0;
const CAPTION: f32 = 50.0;
const LARGEST_STOP: f32 = 96.0;
/// A stretch of road is drawn in pieces of about this length, with dots at the joints.
const STRIDE: f32 = 13.0;

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, mut area: Rect) {
    // The views of the chapters would be lost among the page's own.
    painter.canvas.fill(area.padded(-painter.page_margin(), -CAPTION / 2.0), Ink::Panel);
    let caption = area.cut_bottom(CAPTION);
    let margin = painter.list_margin();
    let lay_out = |viewport: Rect, spare: f32| {
        let places = places(page, viewport.moved(0.0, margin), spare);
        let bottom = places.iter().map(|place| place.max().y).fold(viewport.y, f32::max);
        (viewport, places, bottom + margin - viewport.y)
    };
    let (viewport, places, height) = match lay_out(area, 0.0) {
        (.., height) if height > area.h => {
            lay_out(scrolling::beside_bar(painter, Rect { w: area.w - EDGE, ..area }), 0.0)
        }
        (.., height) => lay_out(area, area.h - height),
    };
    let focused = places.get(page.focus).copied().unwrap_or(viewport);

    scrolling::scrolled(painter, page, viewport, height, focused, |painter, scroll| {
        let places: Vec<_> = places.iter().map(|place| place.moved(0.0, -scroll)).collect();
        let in_sight = (page.items.iter().zip(&places).enumerate())
            .filter(|(_, (_, place))| place.inset(-EDGE).intersection(viewport).h > 0.0);
        for (_, (item, &place)) in in_sight.clone() {
            if let (Look::Chapter(index), Some(game)) = (item.look, page.game) {
                picture::view(painter, game, index, place, Ink::Panel);
            }
        }
        road(painter.canvas, page, &places, viewport);
        for (index, (item, &place)) in in_sight {
            match item.look {
                Look::Chapter(_) => sign(painter, item, place),
                _ => stop::paint(painter, page, index, place),
            }
        }
    });
    if let Some(level) = page.focused() {
        paint_caption(painter.canvas, level, caption);
    }
}

/// The place of each item, from the top of `area` on. That of a chapter holds its stops.
/// The rows share out the `spare` height.
fn places(page: &Page, area: Rect, spare: f32) -> Vec<Rect> {
    let rows = page.rows().filter(|(_, row)| row[0].look.takes_focus()).map(|(_, row)| row.len());
    let (longest, spare) = (rows.clone().max().unwrap_or(1) as f32, spare / rows.count() as f32);
    let inside = area.padded(area.w * 0.04, 0.0);
    let side = (inside.w / longest * 0.74).min(area.h * 0.27).clamp(46.0, LARGEST_STOP).floor();
    let (size, wave) = (stop::size(side), side * 0.17);

    let (mut places, mut chapter, mut top) = (Vec::<Rect>::new(), 0, area.y);
    for (first, row) in page.rows() {
        if let Look::Chapter(_) = row[0].look {
            top += if first == 0 { 0.0 } else { 2.0 * GAP };
            chapter = first;
            places.push(Rect { y: top, ..area });
            top += FRAME + SIGN + side * 0.1;
            continue;
        }
        let band = Rect { y: top + GAP, h: size.y + 2.0 * wave + spare, ..inside };
        // The ends of every row stand above one another, however many stops lie between.
        let ends = band.padded(inside.w / longest / 2.0, 0.0);
        for column in 0..row.len() {
            let along = if row.len() > 1 { column as f32 / (row.len() - 1) as f32 } else { 0.5 };
            let rise = if column % 2 == 0 { wave } else { -wave };
            places.push(Rect::around(vec2(ends.x + ends.w * along, ends.centre().y + rise), size));
        }
        top = band.max().y + GAP;
        places[chapter].h = top + GAP - places[chapter].y;
    }
    places
}

/// Its dots are bold as far as the player has come.
fn road(canvas: &mut Canvas, page: &Page, places: &[Rect], viewport: Rect) {
    let stops = page.items.iter().zip(places).filter_map(|(item, &place)| match item.look {
        Look::Level { number, locked, .. } => Some((number, locked, item.row, place)),
        _ => None,
    });
    let mut stops: Vec<_> = stops.collect();
    sort_by_key(&mut stops, |&(number, ..)| number);
    for (&(_, _, row, from), &(_, locked, next_row, to)) in stops.iter().zip(stops.iter().skip(1)) {
        let outward = (from.centre().x - viewport.centre().x).signum();
        let to_edge = viewport.w / 2.0 - (from.centre().x - viewport.centre().x).abs();
        let bend =
            if row == next_row { 0.0 } else { outward * (to_edge - 3.0 * FRAME).min(from.w) };
        let mut points = stretch(from.centre(), to.centre(), bend);
        // Lines are not clipped, so only those that the header or the caption hides may stick out.
        points.retain(|&point| viewport.inset(-2.0 * STRIDE).contains(point));
        let width = (from.w * 0.22).round();
        canvas.path(&points, width + 4.0, KERB);
        canvas.path(&points, width, ROAD);
        let (radius, colour) = if locked { (0.1, KERB) } else { (0.22, FOOTPRINT) };
        // Where the road is wide, so are its dots and their gaps.
        let dots = points.iter().step_by(if width > STRIDE { 2 } else { 1 });
        dots.for_each(|&point| canvas.disc(point, width * radius, colour));
    }
}

/// Evenly spaced points from one stop to the next: a wave along a row, or between two rows a
/// curve that swings out by `bend`.
fn stretch(from: Vec2, to: Vec2, bend: f32) -> Vec<Vec2> {
    const SAMPLES: u8 = 200;
    let point = |sample: u8| {
        let along = f32::from(sample) / f32::from(SAMPLES);
        let (swing, eased) = ((along * PI).sin(), (1.0 - (along * PI).cos()) / 2.0);
        from + (to - from) * vec2(along, eased) + vec2(bend * swing, 0.0)
    };
    let mut points: Vec<_> = (0..=SAMPLES).map(point).collect();
    points.dedup_by(|next, kept| next.distance(*kept) < STRIDE);
    points
}

/// A chapter's title and stars, hanging from the top of its view.
fn sign(painter: &mut ScreenPainter<'_>, chapter: &Item, mut view: Rect) {
    const STAR: f32 = 20.0;
    let title = TextStyle::bold(if view.w < 400.0 { 15.0 } else { 18.0 }).centred();
    let width = painter.canvas.text_width(&chapter.label, title).max(4.0 * STAR) + 2.0 * EDGE;
    let mut area = view.cut_top(SIGN + FRAME / 2.0).narrowed(width);
    plate::raised(painter.canvas, area, RADIUS, Ink::Panel);
    area = area.padded(GAP, 4.0);
    painter.canvas.text(&chapter.label, area.cut_top(area.h - STAR + 2.0), title);

    let count = TextStyle::bold(13.0).colour(Ink::Gold);
    let mut line = area.narrowed(STAR + painter.canvas.text_width(&chapter.value, count));
    stop::star(painter.canvas, Pose::new(line.cut_left(STAR).centre() - vec2(2.0, 0.0), 15.0));
    painter.canvas.text(&chapter.value, line, count);
}

/// The name and the best result of a level.
fn paint_caption(canvas: &mut Canvas, level: &Item, area: Rect) {
    canvas.fill(area, Ink::Panel);
    let mut text = area.padded(EDGE, 4.0);
    if !level.value.is_empty() {
        let style = TextStyle::regular(13.5).centred().colour(Ink::Muted);
        canvas.text(&level.value, text.cut_bottom(18.0), style);
    }
    canvas.text(&level.detail, text, TextStyle::bold(18.0).centred().colour(Ink::Accent));
}
