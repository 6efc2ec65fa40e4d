//! The arena. Each snake has its seat's colour, and its number where the cells have room for it.

use std::iter::successors;

use arcade::{
    games::snake::{ArenaFlourish, ArenaScene, Entrant},
    palette::{DANGER, Rgb, WALL, WELL, WHITE},
};
use grid_core::{Direction, Size};
use snake::Cell;

use super::garden::{self, HEDGE, Look, draw_cell};
use crate::{
    board::Board,
    paint::{Canvas, CellGrid, Theme, Zoom},
};

/// A lone snake's apples have the hue of the first seat, so these have a red of their own.
const APPLE: Rgb = Rgb::hex(0xe0182d);

pub struct ArenaPainter<'a>(pub ArenaScene<'a>);

impl Board for ArenaPainter<'_> {
    fn size(&self) -> Size {
        self.0.arena.board().size()
    }

    fn zooms(&self, theme: Theme) -> &'static [Zoom] {
        garden::zooms(theme)
    }

    fn miniature(&self) -> Zoom {
        Zoom::squares(1)
    }

    fn draw(&self, canvas: &mut Canvas, grid: CellGrid) {
        let ArenaScene { arena, presenter, .. } = self.0;
        if arena.closed_rings() == 0 {
            garden::draw_edges(canvas, grid, arena.board());
        }
        let canvas = &mut canvas.clipped(grid.area);
        garden::draw_lawn(canvas, grid, self.size());
        garden::draw_map(canvas, grid, arena.board());
        self.draw_closing(canvas, grid);
        for food in arena.foods() {
            let fresh = presenter.progress_of(ArenaFlourish::Appeared(food));
            garden::draw_apple(canvas, grid, food, APPLE, fresh);
        }
        let entrants = self.0.entrants();
        entrants.iter().for_each(|entrant| self.draw_snake(canvas, grid, entrant));
        for entrant in entrants.iter().filter(|entrant| entrant.melted < 0.5) {
            let Some(hit) = entrant.hit else { continue };
            // The mark must not hide the head of the snake that it met.
            let is_head = entrants.iter().any(|other| other.figure.cells[0] == hit);
            let at =
                if self.size().contains(hit) && !is_head { hit } else { entrant.figure.cells[0] };
            draw_cell(canvas, grid, at, DANGER, Look::Signed("><"));
        }
    }
}

impl ArenaPainter<'_> {
    fn is_blink(&self, theme: Theme) -> bool {
        theme.is_lively() && self.0.presenter.age.subsec_millis() % 500 < 200
    }

    fn draw_closing(&self, canvas: &mut Canvas, grid: CellGrid) {
        let arena = self.0.arena;
        let glow = DANGER.mix(WELL, if self.is_blink(canvas.theme) { 0.65 } else { 0.45 });
        for (pos, cell) in arena.board().iter() {
            if arena.is_closed(pos) {
                draw_cell(canvas, grid, pos, HEDGE, Look::Solid('▒'));
            } else if cell == Cell::Floor && arena.is_closing(pos) {
                draw_cell(canvas, grid, pos, glow, Look::Signed("!"));
            }
        }
    }

    fn draw_snake(&self, canvas: &mut Canvas, grid: CellGrid, entrant: &Entrant) {
        let (theme, figure) = (canvas.theme, &entrant.figure);
        let own = theme.settings.hue(entrant.colour.into());
        let colour = if entrant.is_alive() { own } else { own.mix(WALL, 0.6) };
        let number = (entrant.seat.index() + 1).to_string();
        // The dead melt from the tail, and show the food that they leave.
        let left = ((1.0 - entrant.melted) * figure.cells.len() as f32).ceil() as usize;
        for (index, &pos) in figure.cells.iter().enumerate().take(left) {
            let shade =
                if figure.bulges.contains(&index) { colour.mix(WHITE, 0.4) } else { colour };
            draw_cell(canvas, grid, pos, shade, Look::Signed(&number));
        }
        garden::draw_head(canvas, grid, figure, colour.mix(WHITE, 0.5));
        if entrant.is_introduced && !self.is_blink(theme) {
            let (board, way) = (self.0.arena.board(), figure.next_way);
            let arrow = match way {
                Direction::Up => "^^",
                Direction::Right => ">>",
                Direction::Down => "vv",
                Direction::Left => "<<",
            };
            let ahead = successors(Some(figure.cells[0]), |&it| board.neighbour(it, way));
            for pos in ahead.skip(1).take(2) {
                draw_cell(canvas, grid, pos, WHITE, Look::Signed(arrow));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use arcade::{
        games::snake::ArenaPresenter, input::TargetMap, palette::ACCENT, settings::Settings,
        text::Language,
    };
    use grid_core::{Game, Pos, matches::Seat};
    use ratatui::{buffer::Buffer, layout::Rect};
    use snake::{
        Config,
        arena::{Arena, ArenaConfig, Place},
    };

    use super::*;
    use crate::paint::Depth;

    /// The rows of a small arena without colour, after so many moves. The first seat is a person's.
    fn rows_after(moves: u32) -> Vec<String> {
        let places = [(3, 3), (4, 5)].map(|(x, y)| Place::new(Pos::new(x, y), Direction::Right, 3));
        let config =
            ArenaConfig::new(2).with_own_level(Config::default().with_size(Size::new(8, 8)));
        let config = config.with_foods(0).with_places(places).with_closing(1, 20);
        let mut arena = Arena::new(&config, 1).unwrap();
        while arena.moves() < moves {
            arena.tick(&mut ());
        }
        let mut presenter = ArenaPresenter::new(&arena, &[0, 1], &[Seat(0)]);
        presenter.animate(std::time::Duration::from_millis(300));
        let scene = presenter.scene(&arena, 0.0);

        let (mut screen, mut targets) =
            (Buffer::empty(Rect::new(0, 0, 16, 8)), TargetMap::default());
        let (settings, language) = (&Settings::default(), Language::English);
        let theme = Theme { settings, language, accent: ACCENT, depth: Depth::None };
        let mut canvas = Canvas::new(&mut screen, &mut targets, theme);
        let grid = CellGrid::centred(canvas.area(), arena.board().size(), Zoom::squares(2));
        ArenaPainter(scene).draw(&mut canvas, grid);
        let rows = screen.content.chunks(16);
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
    }

    #[test]
    fn seats_ones_own_snake_the_walls_and_a_crash_need_no_colour() {
        let start = rows_after(0);
        assert_eq!(start[3..6], ["! 1 1  :>>>>· ! ", "! · · · · · · ! ", "! · 2 2  :· · ! "]);
        let end = rows_after(3);
        assert_eq!(end[3..6], ["▒▒· · · 1 1 ^^▒▒", "▒▒· · · · · · ▒▒", "▒▒· · · 2 2 xx><"]);
    }
}
