//! The well: the stack, the falling piece, its ghost, and their flashes.

use arcade::{
    game_kit::Timed,
    games::blocks::{
        BlocksFlourish as Flourish, BlocksPresenter, Deed, block_colour, fatal_cells, piece_colour,
    },
    palette::{DANGER, GOLD, RAISED, WALL, WELL, WHITE},
};
use grid_core::{Pos, Size};
use tetris::{Block, Tetris};

use super::{block::draw_block, feats::draw_feat, sides};
use crate::{
    board::Board,
    paint::{Canvas, CellGrid, Ink, Theme, Zoom},
};

const MINIATURE: Zoom = Zoom::squares(1);
const USUAL: Zoom = Zoom::squares(2);
const LARGE: Zoom = Zoom::squares(4);

pub struct BlocksPainter<'a> {
    pub game: &'a Tetris,
    pub presenter: &'a BlocksPresenter,
}

impl Board for BlocksPainter<'_> {
    fn size(&self) -> Size {
        self.game.size()
    }

    fn zooms(&self, theme: Theme) -> &'static [Zoom] {
        if theme.is_colourless() {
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

    fn side_width(&self, zoom: Zoom) -> i32 {
        sides::width(slot_zoom(zoom))
    }

    fn draw(&self, canvas: &mut Canvas, grid: CellGrid) {
        // A new piece shows above the well, where the top of the frame is.
        let canvas = &mut canvas.clipped(grid.area.inset(0, -1));
        if grid.zoom.has_room_for_symbols() {
            for pos in self.size().positions() {
                let (x, y) = grid.cell(pos).middle();
                canvas.put(x + 1, y, '·', Ink::of(RAISED));
            }
        }
        let flourishes =
            if canvas.theme.is_lively() { &self.presenter.flourishes[..] } else { &[] };
        for flourish in flourishes {
            draw_trail(canvas, grid, flourish);
            draw_feat(canvas, grid, self.size(), flourish);
        }
        for (pos, block) in self.game.blocks() {
            let is_dark = self.presenter.is_dark(self.game, pos);
            let colour = if is_dark { WALL } else { block_colour(canvas.theme.settings, block) };
            draw_block(canvas, grid, pos, block, colour);
        }
        for flourish in flourishes {
            self.draw_flash(canvas, grid, flourish);
        }
        for pos in fatal_cells(self.game) {
            canvas.pixels(grid.pixels(pos), DANGER);
            if grid.zoom.has_room_for_symbols() {
                canvas.pattern(grid.cell(pos), 'X', Ink::of(WELL).on(DANGER).bold().marked());
            }
        }
        self.draw_falling_piece(canvas, grid);
    }

    fn draw_sides(&self, canvas: &mut Canvas, grid: CellGrid) {
        sides::draw(canvas, grid.frame(), slot_zoom(grid.zoom), self.game, self.presenter);
    }

    fn draw_right_side(&self, canvas: &mut Canvas, grid: CellGrid) {
        sides::draw_right(canvas, grid.frame(), slot_zoom(grid.zoom), self.game, self.presenter);
    }
}

impl BlocksPainter<'_> {
    fn draw_falling_piece(&self, canvas: &mut Canvas, grid: CellGrid) {
        let Some(falling) = self.game.falling() else { return };
        let colour = piece_colour(canvas.theme.settings, falling.piece());
        for pos in self
            .presenter
            .ghost(canvas.theme.settings, self.game)
            .into_iter()
            .flat_map(|at| self.game.cells_of(at))
        {
            if canvas.theme.depth.has_shades() {
                canvas.pixels(grid.pixels(pos), colour.mix(WELL, 0.7));
            } else if grid.zoom.has_room_for_symbols() {
                canvas.pattern(grid.cell(pos), '░', Ink::of(colour));
            } else {
                canvas.pixels(grid.pixels(pos), WALL);
            }
        }
        self.draw_advice(canvas, grid);
        let colour = colour.mix(WHITE, 0.5 * self.game.lock_progress());
        for pos in self.game.cells_of(falling) {
            draw_block(canvas, grid, pos, Block::Piece(falling.piece()), colour);
        }
    }

    /// Where the piece belongs, and where a replay's player put it. A cell of both has half of each.
    fn draw_advice(&self, canvas: &mut Canvas, grid: CellGrid) {
        let (target, misplaced) = (self.presenter.target(self.game), self.presenter.misplaced());
        for (cells, sign, colour) in [(misplaced, '×', DANGER), (target, '+', GOLD)] {
            for pos in cells.into_iter().flatten() {
                let mut area = grid.cell(pos);
                if cells == target && misplaced.is_some_and(|cells| cells.contains(&pos)) {
                    area.width /= 2;
                }
                if grid.zoom.has_room_for_symbols() {
                    canvas.pattern(area, sign, Ink::of(colour).bold());
                } else {
                    canvas.pixels(grid.pixels(pos), colour);
                }
            }
        }
    }

    fn draw_flash(&self, canvas: &mut Canvas, grid: CellGrid, flourish: &Timed<Flourish>) {
        let progress = flourish.progress();
        match flourish.what {
            Flourish::Locked(cells) => {
                for pos in cells {
                    let Some(block) = self.game.block(pos) else { continue };
                    let colour = block_colour(canvas.theme.settings, block);
                    draw_block(canvas, grid, pos, block, colour.mix(WHITE, 0.6 - 0.6 * progress));
                }
            }
            // The flash parts in the middle, and is gone before it can hide the next move.
            Flourish::RowCleared { y, deed, .. } => {
                let pace = if deed == Deed::Rows { 2.0 } else { 4.0 };
                let width = self.size().width as i16;
                let parted = |x: i16| f32::from((2 * x + 1 - width).abs()) / f32::from(width);
                for x in (0..width).filter(|&x| parted(x) > pace * progress) {
                    canvas.pixels(grid.pixels(Pos::new(x, y)), deed.colour());
                }
            }
            _ => {}
        }
    }
}

/// How large the pieces beside the well are.
fn slot_zoom(well: Zoom) -> Zoom {
    if well == LARGE { LARGE } else { USUAL }
}

fn draw_trail(canvas: &mut Canvas, grid: CellGrid, flourish: &Timed<Flourish>) {
    let Flourish::Dropped { piece, from, to } = flourish.what else { return };
    if !canvas.theme.depth.has_shades() {
        return;
    }
    let colour = piece_colour(canvas.theme.settings, piece);
    let colour = colour.mix(WELL, 0.8 + 0.2 * flourish.progress());
    for (from, to) in from.into_iter().zip(to) {
        for y in from.y.max(0)..to.y {
            canvas.pixels(grid.pixels(Pos::new(to.x, y)), colour);
        }
    }
}
