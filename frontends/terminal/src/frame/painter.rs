//! Puts a whole frame together: the game, the page over it, and a notice over both.

use arcade::{
    App,
    input::TargetMap,
    palette::{self, GOLD, GROUND, MUTED, PANEL, TEXT},
    text::Phrase,
};
use ratatui::{buffer::Buffer, layout::Size};

use crate::{
    matches,
    menu::{self, Scroll},
    paint::{Area, Canvas, Depth, Extent, Ink, Theme, text},
    play::{self, SMALLEST_TERMINAL},
};

/// What the terminal has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    All,
    /// Not the board, but the player can still leave it.
    Menus,
    Nothing,
}

#[derive(Debug)]
pub struct FramePainter {
    depth: Depth,
    targets: TargetMap,
    /// One for each open page, so that going back finds a list where it was left.
    scrolls: Vec<Scroll>,
}

impl FramePainter {
    pub fn new(depth: Depth) -> Self {
        Self { depth, targets: TargetMap::default(), scrolls: Vec::new() }
    }

    /// The parts of the last frame that answer to the mouse.
    pub fn targets(&self) -> &TargetMap {
        &self.targets
    }

    pub fn draw(&mut self, app: &App, size: Size) -> (Buffer, Fit) {
        let mut frame = Buffer::empty(size.into());
        const COLUMNS_FOR_BOARD: u16 = 36;
        self.targets.clear();
        self.targets.boards_abreast = Some((size.width / COLUMNS_FOR_BOARD).into());
        self.scrolls.resize_with(app.depth() + 1, Scroll::default);
        let theme = Theme {
            settings: app.settings(),
            language: app.language(),
            accent: palette::ACCENT,
            depth: self.depth,
        };
        let mut canvas = Canvas::new(&mut frame, &mut self.targets, theme);
        let fit = draw_layers(&mut canvas, app, &mut self.scrolls[app.depth()]);
        frame.content.iter_mut().for_each(|cell| self.depth.reduce(cell));
        (frame, fit)
    }
}

fn draw_layers(canvas: &mut Canvas, app: &App, scroll: &mut Scroll) -> Fit {
    let mut area = canvas.area();
    canvas.fill(area, GROUND);
    let needed = app.play_view().and_then(|view| match &view.contest {
        Some(contest) => matches::draw(canvas, &view, contest).err(),
        None => play::draw(canvas, &view).err(),
    });
    if !area.extent().holds(SMALLEST_TERMINAL) {
        ask_for_room(canvas, &mut area, needed.unwrap_or(SMALLEST_TERMINAL));
        let way_out = format!("Ctrl-C {}", canvas.theme.say(Phrase::Quit));
        canvas.write_centred(area, &way_out, Ink::of(MUTED));
        return Fit::Nothing;
    }
    if let Some(needed) = needed {
        ask_for_room(canvas, &mut area, needed);
    } else if app.page().is_some() && app.play_view().is_some() {
        canvas.dim();
    }
    if let Some(page) = app.page() {
        menu::draw(&mut canvas.clipped(area), app, page, scroll);
    }
    if let Some(notice) = app.toast() {
        draw_toast(canvas, &notice);
    }
    if needed.is_some() { Fit::Menus } else { Fit::All }
}

fn ask_for_room(canvas: &mut Canvas, area: &mut Area, needed: Extent) {
    let sizes = [("needed", needed), ("present", area.extent())]
        .map(|(name, size)| (name, size.to_string().into()));
    let message = canvas.theme.language.fill(Phrase::TerminalTooSmall, &sizes);
    area.take_top(area.height / 8);
    canvas.centred_paragraph(area, &message, Ink::of(GOLD).bold());
}

fn draw_toast(canvas: &mut Canvas, notice: &str) {
    const WIDEST: i32 = 76;
    let mut room = canvas.area().narrowed(WIDEST.min(text::width(notice) + 4));
    let panel = room.take_bottom(text::wrap(notice, room.width - 4).len() as i32 + 2);
    canvas.fill(panel, PANEL);
    canvas.border(panel, Ink::of(GOLD));
    canvas.centred_paragraph(&mut panel.inset(2, 1), notice, Ink::of(TEXT));
}
