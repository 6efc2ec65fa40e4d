//! The order in which things are painted.

use std::time::Duration;

use arcade::{
    App, PlayView,
    editor::Editor,
    game_kit::ease_out,
    menu::{Layout, Page},
};

use super::{
    editor, end_card, ground, matches, menu, page_motion::PageMotion, painter::ScreenPainter, play,
    toast,
};
use crate::{
    board::{Board, Counters},
    canvas::{Canvas, Theme},
    games,
};

const FADE_IN: Duration = Duration::from_millis(160);

pub fn paint(app: &App, canvas: &mut Canvas, motion: &mut PageMotion) {
    canvas.set_depth(app.depth());
    let view = app.play_view();
    let board = view.as_ref().and_then(|view| games::painter_of(view.game).board(view.scene));
    let (language, board) = (app.language(), board.as_deref());
    let game = view.as_ref().map(|view| view.game).or(app.editor().map(Editor::game));
    let game = game.or(app.page().and_then(|page| page.game));
    canvas.theme = game.map_or(Theme::ARCADE, |game| games::painter_of(game).theme());
    let counters = Counters::default();
    let mut painter = ScreenPainter { app, language, canvas, motion, counters, variant: 0, board };
    if let Some(game) = game {
        let chapter = view.as_ref().map_or(0, |view| view.chapter);
        let variant = board.and_then(|board| board.scenery_variant()).unwrap_or(chapter);
        painter.backdrop(game, variant, painter.canvas.screen());
    } else {
        ground::paint(painter.canvas);
    }
    let in_play = view.as_ref().zip(board);
    let ending = app.page().and_then(|page| Some((page, page.verdict.as_ref()?)));
    if let Some(((view, board), (page, verdict))) = in_play.zip(ending) {
        end_card::paint(&mut painter, view, board, page, verdict);
    } else {
        in_play.into_iter().for_each(|(view, board)| game_or_match(&mut painter, view, board));
        app.editor().into_iter().for_each(|shown| editor::paint(&mut painter, shown));
        app.page().into_iter().for_each(|shown| page(&mut painter, shown));
    }
    if let Some(message) = app.toast() {
        toast::paint(canvas, &message, app.is_toast_a_warning());
    }
}

pub fn game_or_match(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, board: &dyn Board) {
    match &view.contest {
        Some(contest) => matches::paint(painter, view, contest, board),
        None => play::paint(painter, view, board),
    }
}

fn page(painter: &mut ScreenPainter<'_>, page: &Page) {
    painter.canvas.begin_layer();
    painter.canvas.clear_targets();
    let shown = ease_out(painter.motion.progress(FADE_IN));
    painter.canvas.set_opacity(0.35 + 0.65 * shown);
    let area = painter.canvas.screen().moved(0.0, 10.0 * (1.0 - shown));
    match page.layout {
        _ if page.is_level_card() => menu::level_card(painter, page, area),
        _ if !page.scores.is_empty() => menu::score_card(painter, page, area),
        Layout::Dialog => menu::dialog(painter, page, area),
        _ => menu::page(painter, page, area),
    }
    painter.canvas.set_opacity(1.0);
}
