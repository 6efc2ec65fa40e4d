//! The card that opens a level: its goals in pictures, and an example of what is new in it.

use arcade::{
    game_kit::Stat,
    menu::{Idea, Page},
};

use super::picture;
use crate::{
    canvas::{Canvas, Ink, Rect, TextStyle},
    screens::{
        card::{
            buttons,
            frame::{self, Frame},
        },
        painter::{EDGE, GAP, ScreenPainter},
        surfaces::Enamel,
        widgets,
    },
};

const PANE: f32 = 400.0;
const GOALS: f32 = 66.0;
const HEADING: f32 = 28.0;
const TALLEST_EXAMPLE: f32 = 190.0;

fn prose() -> TextStyle {
    TextStyle::regular(14.5).centred()
}

pub fn level_card(painter: &mut ScreenPainter<'_>, page: &Page, screen: Rect) {
    frame::scrim(painter.canvas, 1.0);
    let (frame, screen) = (Frame::on(screen), screen.inset(GAP / 2.0));
    let panes = if frame.is_low && page.idea.is_some() { 2 } else { 1 };
    let area = screen.narrowed(PANE * panes as f32);
    let width = (frame.inside(area).w + EDGE) / panes as f32 - EDGE;

    let task = GOALS + painter.canvas.paragraph_height(&page.subtitle, width, prose()) + 2.0 * GAP;
    let buttons = buttons::height(page);
    let idea = page
        .idea
        .as_ref()
        .map_or(0.0, |idea| idea_words(painter.canvas, idea, width) + TALLEST_EXAMPLE);
    let contents = if panes == 1 { task + idea + buttons } else { idea.max(task + buttons) };
    let area = area.lowered(frame.height(contents).min(screen.h));
    let accent = Enamel::accent(&painter.canvas.theme);
    frame.paint(painter.canvas, area, &page.title, accent);

    let mut inside = frame.inside(area);
    let beside = (panes == 2).then(|| {
        let pane = inside.cut_right(width);
        inside.cut_right(EDGE);
        pane
    });
    buttons::paint(
        painter,
        page,
        inside.cut_bottom(buttons.min(inside.h - task).max(buttons::least_height(page))),
    );
    if beside.is_some() {
        inside = inside.lowered(task);
    }
    goals(painter, &page.facts, inside.cut_top(GOALS));
    painter.canvas.paragraph(
        &page.subtitle,
        inside.cut_top(task - GOALS).padded(0.0, GAP - 1.0),
        prose(),
    );
    if let Some(idea) = &page.idea {
        example(painter, page, idea, beside.unwrap_or(inside));
    }
}

/// Where they are many, a picture does for a label.
fn goals(painter: &mut ScreenPainter<'_>, goals: &[Stat], band: Rect) {
    let band = band.narrowed(150.0 * goals.len() as f32);
    for (stat, place) in goals.iter().zip(band.columns(goals.len(), GAP / 2.0)) {
        painter.canvas.rounded(place, 12.0, Ink::Well);
        let mut place = place.inset(4.0);
        let is_narrow = place.w < 96.0;
        if is_narrow && stat.goal.is_some() {
            widgets::stat_picture(painter, stat, &mut place.cut_top(32.0).narrowed(30.0), 30.0);
        } else {
            let label = place.cut_bottom(if is_narrow { 32.0 } else { 18.0 });
            painter.canvas.text(
                &stat.label,
                label,
                TextStyle::bold(12.0).centred().colour(Ink::Muted),
            );
        }
        let style = TextStyle::bold(if is_narrow { 19.0 } else { 28.0 }).centred();
        if !is_narrow && stat.goal.is_some() {
            place = place.narrowed(painter.canvas.text_width(&stat.value, style) + 44.0);
            widgets::stat_picture(painter, stat, &mut place, 36.0);
        }
        painter.canvas.text(&stat.value, place, style);
    }
}

fn idea_words(canvas: &mut Canvas, idea: &Idea, width: f32) -> f32 {
    HEADING + canvas.paragraph_height(idea.text, width, prose()) + 2.0 * GAP
}

fn example(painter: &mut ScreenPainter<'_>, page: &Page, idea: &Idea, mut area: Rect) {
    let words = idea_words(painter.canvas, idea, area.w);
    let heading = TextStyle::bold(18.0).centred().colour(Ink::Gold);
    painter.canvas.text(&idea.title, area.cut_top(HEADING), heading);
    painter.canvas.paragraph(
        idea.text,
        area.cut_bottom(words - HEADING).padded(0.0, GAP - 1.0),
        prose(),
    );
    if let Some(game) = page.game {
        picture::board(painter, game, painter.app.example(idea.topic), area);
    }
}
