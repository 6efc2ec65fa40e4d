//! Blocks: the well, with the hold on its left and the pieces to come on its right.

use arcade::{
    palette::{GOLD, MUTED, RAISED, Rgb, TEXT, WALL, WELL, WHITE},
    table::{TetrisFlourish as Flourish, TetrisTable, Timed},
    text::Phrase,
};
use grid_core::{Pos, Size};
use tetris::{Block, Key, Piece, Tetris};

use super::Board;
use crate::paint::{Area, Canvas, Ink, Lattice, Theme, Zoom};

const MINIATURE: Zoom = Zoom::squares(1);
const USUAL: Zoom = Zoom::squares(2);
const LARGE: Zoom = Zoom::squares(4);
/// The room for a piece that waits.
const SLOT: Size = Size::new(4, 2);

pub struct Well<'a> {
    pub game: &'a Tetris,
    pub table: &'a TetrisTable,
}

impl Board for Well<'_> {
    fn size(&self) -> Size {
        self.game.size()
    }

    fn zooms(&self, theme: Theme) -> &'static [Zoom] {
        if theme.colourless {
            &[LARGE, USUAL]
        } else if theme.settings.colour_blind {
            &[LARGE, USUAL, MINIATURE]
        } else {
            const { &[LARGE, Zoom::squares(3), USUAL, MINIATURE] }
        }
    }

    fn miniature(&self) -> Zoom {
        MINIATURE
    }

    fn wing_width(&self, zoom: Zoom) -> i32 {
        slot_zoom(zoom).extent(SLOT).width + 3
    }

    fn draw(&self, canvas: &mut Canvas, lattice: Lattice) {
        // A new piece shows above the well, where the top of the frame is.
        let canvas = &mut canvas.clipped(lattice.area.inset(0, -1));
        if lattice.zoom.bears_symbols() {
            for pos in self.size().positions() {
                let (x, y) = lattice.cell(pos).middle();
                canvas.put(x + 1, y, '·', Ink::of(RAISED));
            }
        }
        let flourishes = if canvas.theme.is_lively() { &self.table.flourishes[..] } else { &[] };
        flourishes.iter().for_each(|flourish| draw_trail(canvas, lattice, flourish));
        for (pos, block) in self.game.blocks() {
            draw_block(canvas, lattice, pos, block, canvas.theme.settings.block_colour(block));
        }
        for flourish in flourishes {
            self.draw_flash(canvas, lattice, flourish);
        }
        self.draw_falling_piece(canvas, lattice);
    }

    fn draw_wings(&self, canvas: &mut Canvas, lattice: Lattice) {
        let (frame, width) = (lattice.frame(), self.wing_width(lattice.zoom) - 1);
        // Beside a shallow well, the wings reach further down than it does.
        let room = Area { height: canvas.area().bottom() - frame.y, width, ..frame };
        let mut left = room.shifted(-width - 1, 0);
        let mut right = room.shifted(frame.width + 1, 0);
        let zoom = slot_zoom(lattice.zoom);
        if self.game.config().mode().has_key(Key::Hold) {
            let (held, spent) = (self.game.hold(), self.game.is_hold_used());
            draw_slots(canvas, &mut left, zoom, Phrase::Hold, held.as_slice(), spent);
        }
        draw_slots(canvas, &mut right, zoom, Phrase::Next, self.game.previews(), false);
        self.draw_feats(canvas, left.inset(0, 1));
    }
}

impl Well<'_> {
    fn draw_falling_piece(&self, canvas: &mut Canvas, lattice: Lattice) {
        let Some(falling) = self.game.falling() else { return };
        let colour = canvas.theme.settings.piece_colour(falling.piece());
        for pos in self.game.ghost().into_iter().flat_map(|ghost| self.game.cells_of(ghost)) {
            if canvas.theme.colourless {
                canvas.pattern(lattice.cell(pos), '░', Ink::of(colour));
            } else {
                canvas.pixels(lattice.pixels(pos), colour.mix(WELL, 0.7));
            }
        }
        let colour = colour.mix(WHITE, 0.5 * self.game.lock_progress());
        for pos in self.game.cells_of(falling) {
            draw_block(canvas, lattice, pos, Block::Piece(falling.piece()), colour);
        }
    }

    fn draw_flash(&self, canvas: &mut Canvas, lattice: Lattice, flourish: &Timed<Flourish>) {
        let progress = flourish.progress();
        match flourish.what {
            Flourish::Locked(cells) => {
                for pos in cells {
                    let Some(block) = self.game.block(pos) else { continue };
                    let colour = canvas.theme.settings.block_colour(block);
                    draw_block(
                        canvas,
                        lattice,
                        pos,
                        block,
                        colour.mix(WHITE, 0.6 - 0.6 * progress),
                    );
                }
            }
            // The flash parts in the middle, and is gone before it can hide the next move.
            Flourish::RowCleared { y, .. } => {
                let width = self.size().width as i16;
                let parted = |x: i16| f32::from((2 * x + 1 - width).abs()) / f32::from(width);
                for x in (0..width).filter(|&x| parted(x) > 2.0 * progress) {
                    canvas.pixels(lattice.pixels(Pos::new(x, y)), WHITE);
                }
            }
            Flourish::Dropped { .. } => {}
        }
    }

    fn draw_feats(&self, canvas: &mut Canvas, mut area: Area) {
        let theme = canvas.theme;
        let mut lines = self.table.feat(theme.language).map_or_else(Vec::new, |feat| feat.what);
        let level = self.table.level_up();
        lines.extend(level.map(|level| format!("{} {}", theme.say(Phrase::Level), level.what)));
        // "Back-to-back" is wider than a wing, and takes the gaps on both sides.
        area = area.inset(-1, 0);
        for (index, line) in lines.iter().enumerate() {
            let ink = if index == 0 { Ink::of(GOLD).bold() } else { Ink::of(TEXT) };
            canvas.centred_paragraph(&mut area, line, ink);
            area.take_top(1);
        }
    }
}

fn slot_zoom(well: Zoom) -> Zoom {
    if well == LARGE { LARGE } else { USUAL }
}

/// A box of waiting pieces, cut off the top of `room`.
fn draw_slots(
    canvas: &mut Canvas,
    room: &mut Area,
    zoom: Zoom,
    title: Phrase,
    pieces: &[Piece],
    spent: bool,
) {
    let (theme, pitch) = (canvas.theme, zoom.extent(SLOT).height + 1);
    let slots = (pieces.len() as i32).min((room.height - 1) / pitch).max(1);
    let area = room.take_top(slots * pitch + 1);
    let mut inside = canvas.titled_border(area, WALL, theme.say(title), Ink::of(MUTED));
    canvas.fill(inside, WELL);
    for &piece in pieces.iter().take(slots as usize) {
        let width = piece.cells().iter().map(|pos| pos.x as u16 + 1).max().unwrap_or(SLOT.width);
        let lattice = Lattice::centred(inside.take_top(pitch), Size { width, ..SLOT }, zoom);
        let colour = theme.settings.piece_colour(piece).mix(WELL, if spent { 0.6 } else { 0.0 });
        for pos in piece.cells() {
            draw_block(canvas, lattice, pos, Block::Piece(piece), colour);
        }
    }
}

fn draw_trail(canvas: &mut Canvas, lattice: Lattice, flourish: &Timed<Flourish>) {
    let Flourish::Dropped { piece, from, to } = flourish.what else { return };
    if canvas.theme.colourless {
        return;
    }
    let colour = canvas.theme.settings.piece_colour(piece);
    let colour = colour.mix(WELL, 0.8 + 0.2 * flourish.progress());
    for (from, to) in from.into_iter().zip(to) {
        for y in from.y.max(0)..to.y {
            canvas.pixels(lattice.pixels(Pos::new(to.x, y)), colour);
        }
    }
}

fn draw_block(canvas: &mut Canvas, lattice: Lattice, pos: Pos, block: Block, colour: Rgb) {
    let (theme, area) = (canvas.theme, lattice.cell(pos));
    if !lattice.zoom.bears_symbols() {
        canvas.pixels(lattice.pixels(pos), colour);
    } else if theme.colourless || theme.settings.colour_blind {
        let (ink, symbols) = (Ink::of(WELL).on(colour).marked(), pattern(block));
        for (x, y) in area.points() {
            canvas.put(x, y, symbols[(x - area.x) as usize % symbols.len()], ink);
        }
    } else {
        canvas.fill(area, colour);
        canvas.pattern(area.last_row(), '▁', Ink::of(colour.mix(WELL, 0.25)));
    }
}

fn pattern(block: Block) -> [char; 2] {
    match block {
        Block::Piece(Piece::I) => ['=', '='],
        Block::Piece(Piece::O) => ['(', ')'],
        Block::Piece(Piece::T) => ['<', '>'],
        Block::Piece(Piece::S) => ['/', '/'],
        Block::Piece(Piece::Z) => ['\\', '\\'],
        Block::Piece(Piece::J) => [':', ':'],
        Block::Piece(Piece::L) => ['[', ']'],
        _ => ['#', '#'],
    }
}
