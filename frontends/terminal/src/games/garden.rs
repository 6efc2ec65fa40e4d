//! What Snake's board and the arena's have in common.

use arcade::{
    games::snake::{Figure, Mood},
    palette::{GOLD, GROUND, Rgb, WALL, WELL, WHITE},
};
use grid_core::{Direction, Pos, Size};
use snake::Cell;

use crate::paint::{Area, Canvas, CellGrid, Ink, Theme, Zoom};

/// Half a character has no shape but its colour, so without colour a cell takes whole ones.
const COLOURLESS_ZOOMS: &[Zoom] = &[Zoom::squares(4), Zoom::squares(2)];
const ZOOMS: &[Zoom] = &[Zoom::squares(4), Zoom::squares(3), Zoom::squares(2), Zoom::squares(1)];
/// Hues that are not the food's, in either palette.
const PORTAL_HUES: [usize; 4] = [3, 5, 7, 6];
/// They stay apart in 256 colours too.
const LAWN: [Rgb; 2] = [Rgb::hex(0x0f2218), Rgb::hex(0x173322)];
pub const HEDGE: Rgb = Rgb::hex(0x2f8a45);

/// How to draw a cell.
#[derive(Clone, Copy)]
pub enum Look<'a> {
    /// Filled, and with this symbol all over it where there is no colour.
    Solid(char),
    /// Filled, with a sign on it where there is room.
    Signed(&'a str),
}

pub fn zooms(theme: Theme) -> &'static [Zoom] {
    if theme.is_colourless() { COLOURLESS_ZOOMS } else { ZOOMS }
}

/// An edge that leads to the other side is dotted.
pub fn draw_edges(canvas: &mut Canvas, grid: CellGrid, board: &snake::Board) {
    let (wrap, area) = (board.wrap(), grid.area);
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
pub fn draw_lawn(canvas: &mut Canvas, grid: CellGrid, size: Size) {
    for pos in size.positions() {
        let pixels = grid.pixels(pos);
        if canvas.theme.depth.has_shades() {
            canvas.pixels(pixels, LAWN[(pos.x + pos.y) as usize % 2]);
        } else if pixels.width > 1 || (pos.x % 2 == 0 && pos.y % 2 == 0) {
            let (x, y) = (pixels.x + (pixels.width - 1) / 2, pixels.y + (pixels.height - 1) / 2);
            canvas.put(x, y / 2, '·', Ink::of(WALL));
        }
    }
}

pub fn draw_map(canvas: &mut Canvas, grid: CellGrid, board: &snake::Board) {
    let theme = canvas.theme;
    for (pos, cell) in board.iter() {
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
        let below = grid.pixels(Pos::new(0, board.size().height as i16));
        canvas.pixels(Area { width: grid.area.width, ..below }, GROUND);
    }
}

/// `fresh` is how far it has appeared, while it does.
pub fn draw_apple(canvas: &mut Canvas, grid: CellGrid, pos: Pos, colour: Rgb, fresh: Option<f32>) {
    let glow = fresh.map_or(0.0, |progress| 1.0 - progress);
    draw_cell(canvas, grid, pos, colour.mix(WHITE, 0.6 * glow), Look::Signed("()"));
}

pub fn draw_head(canvas: &mut Canvas, grid: CellGrid, figure: &Figure, colour: Rgb) {
    let eyes = match (figure.mood, figure.next_way) {
        (Mood::Dazed, _) => "xx",
        (Mood::Proud, _) => "^^",
        (Mood::Refusing, _) => "--",
        (_, Direction::Up) => "''",
        (_, Direction::Down) => "..",
        (_, Direction::Left) => ": ",
        (_, Direction::Right) => " :",
    };
    // The smallest head has no room for eyes, so it blushes too.
    let head = if figure.mood == Mood::Refusing { GOLD } else { colour };
    draw_cell(canvas, grid, figure.cells[0], head, Look::Signed(eyes));
}

pub fn draw_cell(canvas: &mut Canvas, grid: CellGrid, pos: Pos, colour: Rgb, look: Look) {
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
