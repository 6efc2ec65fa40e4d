//! The few things that an end card says aloud: why, how near or how much, and against what.

use arcade::{
    game_kit::Stat,
    menu::{Page, Verdict},
    palette::WHITE,
};
use glam::vec2;

use crate::{
    canvas::{Canvas, Ink, Pose, Rect, TextStyle},
    screens::{
        ornaments::Ornament,
        painter::{GAP, ScreenPainter},
        widgets,
    },
};

#[derive(Clone, Copy)]
enum Part<'a> {
    Reason(&'a str),
    NearMiss(&'a str),
    Result(&'a Stat),
    Cheer(&'a str),
    Tiles(&'a [Stat]),
}

impl Part<'_> {
    fn height(self) -> f32 {
        match self {
            Self::Reason(_) => 24.0,
            Self::NearMiss(_) => 64.0,
            Self::Result(_) => 78.0,
            Self::Cheer(_) => 34.0,
            Self::Tiles(_) => 62.0,
        }
    }
}

/// A near miss takes the place of the result, which joins the tiles.
fn parts<'a>(page: &'a Page, verdict: &'a Verdict) -> impl Iterator<Item = Part<'a>> {
    let leading = &page.facts[..verdict.leading_facts];
    let (loudest, tiles) = match &verdict.near_miss {
        Some(words) => (Part::NearMiss(words), leading),
        None => (Part::Result(&leading[0]), &leading[1..]),
    };
    let reason = (!page.subtitle.is_empty()).then_some(Part::Reason(&page.subtitle));
    let tiles = (!tiles.is_empty()).then_some(Part::Tiles(tiles));
    [reason, Some(loudest), page.cheer.as_deref().map(Part::Cheer), tiles].into_iter().flatten()
}

pub fn height(page: &Page, verdict: &Verdict) -> f32 {
    parts(page, verdict).map(Part::height).sum()
}

/// All of it shrinks to the height of `area`.
pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, verdict: &Verdict, mut area: Rect) {
    let scale = (area.h / height(page, verdict)).min(1.0);
    let bold = |size: f32| TextStyle::bold(size * scale).centred();
    for part in parts(page, verdict) {
        let (canvas, mut band) = (&mut *painter.canvas, area.cut_top(part.height() * scale));
        match part {
            Part::Reason(words) => canvas.text(words, band, bold(16.0).colour(Ink::Muted)),
            Part::NearMiss(words) => canvas.text(words, band.padded(0.0, 2.0), bold(29.0)),
            Part::Result(stat) => {
                let label = band.cut_bottom(24.0 * scale).moved(0.0, -5.0 * scale);
                canvas.text(&stat.value, band, bold(50.0).colour(Ink::Accent));
                canvas.text(&stat.label, label, bold(14.0).colour(Ink::Muted));
            }
            Part::Cheer(words) => cheer(canvas, words, band.moved(0.0, -3.0), bold(21.0)),
            Part::Tiles(stats) => {
                band.cut_bottom(GAP);
                tiles(painter, stats, band);
            }
        }
    }
}

fn cheer(canvas: &mut Canvas, words: &str, band: Rect, style: TextStyle) {
    let reach = vec2(canvas.text_width(words, style) / 2.0 + 20.0, 0.0);
    canvas.text(words, band, style.colour(Ink::Gold));
    for side in [-reach, reach] {
        canvas.sprite(Ornament::Star, Pose::new(band.centre() + side, 22.0), WHITE);
    }
}

/// Each in a hollow of its own. A goal has its picture in place of its label.
fn tiles(painter: &mut ScreenPainter<'_>, stats: &[Stat], band: Rect) {
    let value = TextStyle::bold((band.h * 0.38).min(20.0)).centred();
    let label = TextStyle::regular(12.0).centred().colour(Ink::Muted);
    let mut width = |stat: &Stat| {
        let words =
            stat.goal.map_or_else(|| painter.canvas.text_width(&stat.label, label), |_| 0.0);
        painter.canvas.text_width(&stat.value, value).max(words).max(28.0) + 2.0 * GAP
    };
    let widths: Vec<f32> = stats.iter().map(&mut width).collect();
    let band = band.narrowed(widths.iter().map(|width| width + 4.0 * GAP).sum());
    for (stat, tile) in stats.iter().zip(band.shared(&widths, GAP / 2.0)) {
        painter.canvas.rounded(tile, 12.0, Ink::Well);
        let mut inside = tile.inset(3.0);
        if stat.goal.is_some() {
            let top = inside.cut_top(inside.h * 0.56);
            widgets::stat_picture(painter, stat, &mut top.narrowed(top.h), top.h);
        } else {
            painter.canvas.text(&stat.label, inside.cut_top(inside.h * 0.42), label);
        }
        painter.canvas.text(&stat.value, inside, value);
    }
}
