//! Snake, in half blocks, with symbols on them where the cells are large enough.

use arcade::{
    games::snake::{SKIN, Skin, SnakeFlourish, SnakePresenter},
    palette::{DANGER, GOLD, WELL, WHITE},
};
use grid_core::{Size, Ticks};
use snake::{Ending, Snake};

use super::garden::{self, Look, draw_cell};
use crate::{
    board::Board,
    paint::{Canvas, CellGrid, Ink, Theme, Zoom},
};

const BONUS_BLINKS_FROM: Ticks = Ticks::from_secs(2);

pub struct SnakePainter<'a> {
    pub game: &'a Snake,
    pub presenter: &'a SnakePresenter,
}

impl Board for SnakePainter<'_> {
    fn size(&self) -> Size {
        self.game.board().size()
    }

    fn zooms(&self, theme: Theme) -> &'static [Zoom] {
        garden::zooms(theme)
    }

    fn miniature(&self) -> Zoom {
        Zoom::squares(1)
    }

    fn draw(&self, canvas: &mut Canvas, grid: CellGrid) {
        garden::draw_edges(canvas, grid, self.game.board());
        let canvas = &mut canvas.clipped(grid.area);
        garden::draw_lawn(canvas, grid, self.size());
        garden::draw_map(canvas, grid, self.game.board());
        self.draw_food(canvas, grid);
        self.draw_snake(canvas, grid);
        if let Some(Ending::Crashed { at, .. }) = self.game.ending() {
            let at = if self.size().contains(at) { at } else { self.game.head() };
            draw_cell(canvas, grid, at, DANGER, Look::Signed("><"));
        }
    }
}

impl SnakePainter<'_> {
    fn draw_food(&self, canvas: &mut Canvas, grid: CellGrid) {
        let theme = canvas.theme;
        for food in self.game.foods() {
            let fresh = self.presenter.progress_of(SnakeFlourish::Appeared(food));
            garden::draw_apple(canvas, grid, food, theme.settings.hue(0), fresh);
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
        let (colour, figure) = (skin.colour(), self.presenter.figure(self.game));
        for (index, &pos) in figure.cells.iter().enumerate() {
            let is_marked = index % 2 == 0 && theme.depth.has_shades();
            let shade = if is_marked { colour.mix(skin.pattern_colour(), 0.25) } else { colour };
            draw_cell(canvas, grid, pos, shade, Look::Solid('█'));
            if grid.zoom.has_room_for_symbols() && !theme.is_colourless() {
                let ink = Ink::of(skin.pattern_colour()).on(shade);
                canvas.pattern(grid.cell(pos), ' ', ink);
                canvas.write_centred(grid.cell(pos), pattern(skin), ink);
            }
        }
        for &pos in figure.bulges.iter().filter_map(|&index| figure.cells.get(index)) {
            draw_cell(canvas, grid, pos, colour.mix(WHITE, 0.4), Look::Solid('▓'));
        }
        garden::draw_head(canvas, grid, &figure, colour.mix(WHITE, 0.75));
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
