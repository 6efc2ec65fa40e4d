//! A panel over the game: paused, asking, or ended.

use std::time::Duration;

use arcade::menu::Page;
use glam::{Vec2, vec2};

use super::{
    item,
    results::{cheer, fact_columns, facts, headline},
};
use crate::{
    canvas::{Canvas, FINGER, Faded, Ink, Rect, TextStyle},
    screens::{
        painter::{EDGE, GAP, ScreenPainter},
        widgets,
    },
};

const TITLE: f32 = 40.0;
const STARS: f32 = 52.0;
const HEADLINE: f32 = 74.0;
const CHEER: f32 = 30.0;
const FACT: f32 = 23.0;

/// What a panel holds, in the order from its top.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Title,
    Headline,
    Cheer,
    Facts,
    Buttons,
}

/// One pane of parts, or two side by side where the screen is too low for that.
fn panes(page: &Page, screen: Rect) -> &'static [&'static [Part]] {
    use Part::{Buttons, Cheer, Facts, Headline, Title};
    match (screen.h < 500.0, page.facts.is_empty()) {
        (true, false) => &[&[Title, Cheer, Buttons], &[Headline, Facts]],
        (true, true) if page.rows().count() > 2 => &[&[Title, Cheer], &[Buttons]],
        _ => &[&[Title, Headline, Cheer, Facts, Buttons]],
    }
}

pub fn dialog(painter: &mut ScreenPainter<'_>, page: &Page, screen: Rect) {
    painter.canvas.fill(painter.canvas.screen(), Ink::Well.faded(0.62));
    let (panes, padding) = (panes(page, screen), painter.page_margin());
    let widest = match (panes.len(), page.facts.is_empty()) {
        (1, true) => 380.0,
        (1, false) => 480.0,
        _ => 680.0,
    };
    let room = screen.inset(GAP / 2.0).narrowed(widest).inset(padding);
    let width = (room.w + EDGE) / panes.len() as f32 - EDGE;
    let heights: Vec<Vec<f32>> = (panes.iter())
        .map(|parts| heights(painter.canvas, page, parts, vec2(width, room.h)))
        .collect();
    let inside = room.lowered(heights.iter().map(|pane| pane.iter().sum()).fold(0.0, f32::max));
    painter.canvas.rounded(inside.inset(-padding), 20.0, Ink::Panel);
    painter.canvas.outline(inside.inset(-padding), 20.0, 1.5, Ink::Raised);

    for ((parts, heights), pane) in panes.iter().zip(heights).zip(inside.columns(panes.len(), EDGE))
    {
        let mut pane = pane.lowered(heights.iter().sum());
        for (part, height) in parts.iter().zip(heights).filter(|&(_, height)| height > 0.0) {
            let area = pane.cut_top(height);
            match part {
                Part::Title => title(painter, page, area),
                Part::Headline => headline(painter, &page.facts[0], area),
                Part::Cheer => page.cheer.iter().for_each(|text| cheer(painter, text, area)),
                Part::Facts => facts(painter, &page.facts[1..], area),
                Part::Buttons => buttons(painter, page, area),
            }
        }
    }
}

/// Where room is short the facts close up, or else the buttons do.
fn heights(canvas: &mut Canvas, page: &Page, parts: &[Part], room: Vec2) -> Vec<f32> {
    let height = |part: &Part| match part {
        Part::Title => {
            let subtitle = canvas.paragraph_height(&page.subtitle, room.x, subtitle_style());
            TITLE + subtitle + page.stars.map_or(0.0, |_| STARS)
        }
        Part::Headline => page.facts.first().map_or(0.0, |_| HEADLINE),
        Part::Cheer => page.cheer.as_ref().map_or(0.0, |_| CHEER),
        Part::Facts => {
            page.facts.len().saturating_sub(1).div_ceil(fact_columns(room.x)) as f32 * FACT
        }
        Part::Buttons => page.rows().count() as f32 * (FINGER + GAP) + GAP,
    };
    let mut heights: Vec<f32> = parts.iter().map(height).collect();
    let excess = (heights.iter().sum::<f32>() - room.y).max(0.0);
    let has_facts = page.facts.len() > 1 && parts.contains(&Part::Facts);
    let yielding = if has_facts { Part::Facts } else { Part::Buttons };
    if let Some(index) = parts.iter().position(|&part| part == yielding) {
        heights[index] -= excess;
    }
    heights
}

fn subtitle_style() -> TextStyle {
    TextStyle::regular(15.0).centred().colour(Ink::Muted)
}

fn title(painter: &mut ScreenPainter<'_>, page: &Page, mut area: Rect) {
    let style = TextStyle::bold(28.0).centred().colour(Ink::Accent);
    painter.canvas.text(&page.title, area.cut_top(TITLE), style);
    if let Some(stars) = page.stars {
        let shown = painter.motion.progress(Duration::from_millis(900));
        let centre = area.cut_bottom(STARS).centre() + vec2(0.0, 2.0);
        widgets::stars(painter.canvas, stars, centre, 42.0, shown);
    }
    painter.canvas.paragraph(&page.subtitle, area, subtitle_style());
}

fn buttons(painter: &mut ScreenPainter<'_>, page: &Page, mut area: Rect) {
    let rows = page.rows().count() as f32;
    let stride = (area.h / rows).min(FINGER + GAP);
    area.cut_top(area.h - stride * rows);
    for (first, row) in page.rows() {
        let band = area.cut_top(stride).cut_bottom(FINGER);
        for (index, place) in (first..).zip(band.columns(row.len(), GAP)) {
            item::paint(painter, page, index, place);
        }
    }
}
