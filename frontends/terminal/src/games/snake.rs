//! Snake, in half blocks, with symbols on them where the cells are large enough.

use arcade::{
    games::snake::{Mood, SKIN, Skin, SnakeFlourish, SnakePresenter},
    palette::{DANGER, GOLD, GROUND, Rgb, WALL, WELL, WHITE},
};
use grid_core::{Direction, Pos, Size, Ticks};
use snake::{Cell, Ending, Snake};

use crate::{
    board::Board,
    paint::{Area, Canvas, CellGrid, Ink, Theme, Zoom},
};

/// Half a character has no shape but its colour, so without colour a cell takes whole ones.
const COLOURLESS_ZOOMS: &[Zoom] = &[Zoom::squares(4), Zoom::squares(2)];
const ZOOMS: &[Zoom] = &[Zoom::squares(4), Zoom::squares(3), Zoom::squares(2), Zoom::squares(1)];
/// Hues that are not the food's, in either palette.
const PORTAL_HUES: [usize; 4] = [3, 5, 7, 6];
/// They stay apart in 256 colours too.
const LAWN: [Rgb; 2] = [Rgb::hex(0x0f2218), Rgb::hex(0x173322)];
const HEDGE: Rgb = Rgb::hex(0x2f8a45);
const BONUS_BLINKS_FROM: Ticks = Ticks::from_secs(2);

pub struct SnakePainter<'a> {
    pub game: &'a Snake,
    pub presenter: &'a SnakePresenter,
}

/// How to draw a cell.
#[derive(Clone, Copy)]
enum Look<'a> {
    /// Filled, and with this symbol all over it where there is no colour.
    Solid(char),
    /// Filled, with a sign on it where there is room.
    Signed(&'a str),
}

impl Board for SnakePainter<'_> {
    fn size(&self) -> Size {
        self.game.board().size()
    }

    fn zooms(&self, theme: Theme) -> &'static [Zoom] {
        if theme.is_colourless() { COLOURLESS_ZOOMS } else { ZOOMS }
    }

    fn miniature(&self) -> Zoom {
        Zoom::squares(1)
    }

    fn draw(&self, canvas: &mut Canvas, grid: CellGrid) {
        self.draw_edges(canvas, grid);
        let canvas = &mut canvas.clipped(grid.area);
        self.draw_lawn(canvas, grid);
        self.draw_map(canvas, grid);
        self.draw_food(canvas, grid);
        self.draw_snake(canvas, grid);
        if let Some(Ending::Crashed { at, .. }) = self.game.ending() {
            let at = if self.size().contains(at) { at } else { self.game.head() };
            draw_cell(canvas, grid, at, DANGER, Look::Signed("><"));
        }
    }
}

impl SnakePainter<'_> {
    /// An edge that leads to the other side is dotted.
    fn draw_edges(&self, canvas: &mut Canvas, grid: CellGrid) {
        let (wrap, area) = (self.game.board().wrap(), grid.area);
        let ink = Ink::of(canvas.theme.accent);
        if wrap.joins(Direction::Up) {
            canvas.pattern(area.row(-1), '┄', ink);
            canvas.pattern(area.row(area.height), '┄', ink);
        }
        if wrap.joins(Direction::Left) {
            canvas.pattern(Area { x: area.x - 1, width: 1, ..area }, '┆', ink);
            canvas.pattern(Area { x: area.right(), width: 1, ..area }, '┆', ink);
        }
    }

    /// A grid to aim by: chequers, or dots where there are no shades to make them of.
    fn draw_lawn(&self, canvas: &mut Canvas, grid: CellGrid) {
        for pos in self.size().positions() {
            let pixels = grid.pixels(pos);
            if canvas.theme.depth.has_shades() {
                canvas.pixels(pixels, LAWN[(pos.x + pos.y) as usize % 2]);
            } else if pixels.width > 1 || (pos.x % 2 == 0 && pos.y % 2 == 0) {
                let (x, y) =
                    (pixels.x + (pixels.width - 1) / 2, pixels.y + (pixels.height - 1) / 2);
                canvas.put(x, y / 2, '·', Ink::of(WALL));
            }
        }
    }

    fn draw_map(&self, canvas: &mut Canvas, grid: CellGrid) {
        let theme = canvas.theme;
        for (pos, cell) in self.game.board().iter() {
            match cell {
                Cell::Wall => draw_cell(canvas, grid, pos, HEDGE, Look::Solid('▒')),
                Cell::Portal(portal) => {
                    let hue = PORTAL_HUES[usize::from(portal.number() - 1) % PORTAL_HUES.len()];
                    let sign = format!("@{}", portal.number());
                    draw_cell(canvas, grid, pos, theme.settings.hue(hue), Look::Signed(&sign));
                }
                _ => {}
            }
        }
        // An odd number of pixels leaves half a row over, which is no part of the board.
        if !theme.is_colourless() {
            let below = grid.pixels(Pos::new(0, self.size().height as i16));
            canvas.pixels(Area { width: grid.area.width, ..below }, GROUND);
        }
    }

    fn draw_food(&self, canvas: &mut Canvas, grid: CellGrid) {
        let theme = canvas.theme;
        for food in self.game.foods() {
            let fresh = self.presenter.progress_of(SnakeFlourish::Appeared(food));
            let glow = fresh.map_or(0.0, |progress| 1.0 - progress);
            let colour = theme.settings.hue(0).mix(WHITE, 0.6 * glow);
            draw_cell(canvas, grid, food, colour, Look::Signed("()"));
        }
        if let Some(bonus) = self.game.bonus() {
            let blinks = theme.is_lively() && bonus.time_left() < BONUS_BLINKS_FROM;
            let is_dim = blinks && self.presenter.age.subsec_millis() % 500 < 200;
            let colour = if is_dim { GOLD.mix(WELL, 0.5) } else { GOLD };
            let sign = format!("${}", bonus.time_left().secs_rounded_up().min(9));
            draw_cell(canvas, grid, bonus.pos(), colour, Look::Signed(&sign));
        }
    }

    fn draw_snake(&self, canvas: &mut Canvas, grid: CellGrid) {
        let (theme, skin) = (canvas.theme, SKIN.get(canvas.theme.settings));
        let colour = skin.colour();
        for (index, pos) in self.game.body().enumerate() {
            let is_marked = index % 2 == 0 && theme.depth.has_shades();
            let shade = if is_marked { colour.mix(skin.pattern_colour(), 0.25) } else { colour };
            draw_cell(canvas, grid, pos, shade, Look::Solid('█'));
            if grid.zoom.has_room_for_symbols() && !theme.is_colourless() {
                let ink = Ink::of(skin.pattern_colour()).on(shade);
                canvas.pattern(grid.cell(pos), ' ', ink);
                canvas.write_centred(grid.cell(pos), pattern(skin), ink);
            }
        }
        for pos in self.presenter.bulges(self.game).filter_map(|index| self.game.body().nth(index))
        {
            draw_cell(canvas, grid, pos, colour.mix(WHITE, 0.4), Look::Solid('▓'));
        }
        let mood = self.presenter.mood(self.game);
        let eyes = match (mood, SnakePresenter::next_way(self.game)) {
            (Mood::Dazed, _) => "xx",
            (Mood::Proud, _) => "^^",
            (Mood::Refusing, _) => "--",
            (_, Direction::Up) => "''",
            (_, Direction::Down) => "..",
            (_, Direction::Left) => ": ",
            (_, Direction::Right) => " :",
        };
        // The smallest head has no room for eyes, so it blushes too.
        let head = if mood == Mood::Refusing { GOLD } else { colour.mix(WHITE, 0.75) };
        draw_cell(canvas, grid, self.game.head(), head, Look::Signed(eyes));
    }
}

fn pattern(skin: Skin) -> &'static str {
    match skin {
        Skin::Bluebell => "°.",
        Skin::Tiger => "//",
        Skin::Candy => "==",
        Skin::Royal => "<>",
        Skin::Frost => "**",
    }
}

fn draw_cell(canvas: &mut Canvas, grid: CellGrid, pos: Pos, colour: Rgb, look: Look) {
    canvas.pixels(grid.pixels(pos), colour);
    if !grid.zoom.has_room_for_symbols() {
        return;
    }
    let area = grid.cell(pos);
    match look {
        Look::Solid(symbol) if canvas.theme.is_colourless() => {
            canvas.pattern(area, symbol, Ink::of(colour));
        }
        Look::Solid(_) => {}
        Look::Signed(sign) => {
            let ink = Ink::of(WELL).on(colour).bold().marked();
            canvas.pattern(area, ' ', ink);
            canvas.write_centred(area, sign, ink);
        }
    }
}
