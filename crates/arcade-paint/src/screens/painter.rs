use std::mem;

use arcade::{
    App, GameId,
    input::Target,
    text::{Language, Phrase},
};
use glam::Vec2;

use super::page_motion::PageMotion;
use crate::{
    art::Icon,
    board::{Board, BoardLayout, BoardPainter, Counters, Detail, Scenery},
    canvas::{Canvas, Colour, Pose, Rect},
    games,
};

/// The space between neighbours.
pub const GAP: f32 = 8.0;
/// The space round the edge of the screen, and inside that of a panel.
pub const EDGE: f32 = 16.0;

/// All that painting one frame needs.
pub struct ScreenPainter<'a> {
    pub app: &'a App,
    pub language: Language,
    pub canvas: &'a mut Canvas,
    pub motion: &'a mut PageMotion,
    /// Where the figures of this frame have been painted.
    pub counters: Counters,
    /// The view of the place that has been painted.
    pub variant: usize,
    /// The board of the game on screen, which also has the pictures of its goals.
    pub board: Option<&'a dyn Board>,
}

impl ScreenPainter<'_> {
    pub fn is_hovered(&self, target: Target) -> bool {
        self.app.hovered() == Some(target)
    }

    /// Whether the screen is as narrow, or as low, as a phone's.
    pub fn is_phone(&self) -> bool {
        self.canvas.screen().size().min_element() < 500.0
    }

    /// The space round a page.
    pub fn page_margin(&self) -> f32 {
        if self.is_phone() { 1.5 * GAP } else { 1.5 * EDGE }
    }

    pub fn say(&self, phrase: Phrase) -> &'static str {
        self.language.say(phrase)
    }

    pub fn icon(&mut self, icon: Icon, centre: Vec2, side: f32, colour: impl Into<Colour>) {
        self.canvas.sprite(icon, Pose::new(centre, side), colour);
    }

    /// Paints a game's place in `area`.
    pub fn backdrop(&mut self, game: GameId, variant: usize, area: Rect) {
        self.variant = variant;
        let scenery = Scenery { area, variant, seconds: self.motion.scenery_seconds() };
        self.canvas.clip(area);
        games::painter_of(game).backdrop(self.canvas, scenery);
        self.canvas.unclip();
    }

    pub fn paint_board(
        &mut self,
        game: GameId,
        board: &dyn Board,
        layout: BoardLayout,
        detail: Detail,
    ) {
        let outer = mem::replace(&mut self.canvas.theme, games::painter_of(game).theme());
        board.paint(&mut BoardPainter {
            canvas: self.canvas,
            settings: self.app.settings(),
            language: self.language,
            counters: &self.counters,
            variant: self.variant,
            seconds: self.motion.scenery_seconds(),
            layout,
            detail,
        });
        self.canvas.theme = outer;
    }
}
