//! Sushi Match: the tiles in motion, and their blasts.

use arcade::{
    game_kit::{GoalMark, Spot, Timed},
    games::sushi::{SushiFlourish as Flourish, SushiPresenter},
    palette::{DANGER, GOLD, GROUND, WELL, WHITE},
};
use grid_core::{Direction, Named, Pos, Size};
use match3::{Axis, Blast, Tile};

use super::pictures;
use crate::{
    board::{
        Board,
        tile::{self, Face},
    },
    legend::arrow,
    paint::{Canvas, CellGrid, Ink, Theme, Zoom},
};

/// Obstacles are drawn under their tiles, so a cell to play on has at least two rows.
const ZOOMS: &[Zoom] = &[Zoom::tiles(9, 5), Zoom::tiles(5, 3), Zoom::tiles(3, 2)];

pub struct SushiPainter<'a> {
    pub presenter: &'a SushiPresenter,
}

impl Board for SushiPainter<'_> {
    fn size(&self) -> Size {
        self.presenter.view().grid().size()
    }

    fn zooms(&self, _: Theme) -> &'static [Zoom] {
        ZOOMS
    }

    fn miniature(&self) -> Zoom {
        Zoom::tiles(2, 1)
    }

    fn draw(&self, canvas: &mut Canvas, grid: CellGrid) {
        // New tiles fall in from above the frame.
        let canvas = &mut canvas.clipped(grid.area);
        let cells = self.presenter.view().grid();
        for (pos, _) in cells.iter().filter(|(_, cell)| cell.hole) {
            canvas.fill(grid.cell(pos).inset(-1, 0), GROUND);
        }
        for (pos, spot, tile) in self.presenter.tiles() {
            self.draw_tile(canvas, grid, pos, spot, tile);
        }
        for (pos, cell) in cells.iter() {
            pictures::draw_obstacles(canvas, grid.cell(pos), cell);
        }
        if canvas.theme.is_lively() {
            for flourish in self.presenter.flourishes() {
                self.draw_flourish(canvas, grid, flourish);
            }
        }
        self.draw_objections(canvas, grid);
        let hinted = self.presenter.hint.into_iter().flat_map(hint_marks);
        tile::draw_marks(canvas, grid, &self.presenter.picker, hinted);
    }

    fn goal_face(&self, mark: GoalMark, theme: Theme) -> Option<Face> {
        pictures::goal_face(self.presenter.goal(mark)?, theme)
    }
}

impl SushiPainter<'_> {
    fn draw_tile(&self, canvas: &mut Canvas, grid: CellGrid, pos: Pos, spot: Spot, tile: Tile) {
        const BOMB_COLOURS_A_SECOND: f32 = 4.0;
        let (theme, area) = (canvas.theme, grid.cell(spot));
        let mut face = pictures::face(tile, theme, area.width);
        if tile == Tile::Bomb && theme.is_lively() {
            let turn = self.presenter.age.as_secs_f32() * BOMB_COLOURS_A_SECOND;
            face.colour = theme.settings.hue(turn as usize).mix(WHITE, 0.5);
        }
        let is_new =
            self.presenter.flourishes().iter().any(|timed| timed.what == Flourish::Made(pos));
        let face = if is_new { face.lit() } else { face.picked(&self.presenter.picker, pos) };
        face.draw(canvas, area);
    }

    /// Marks where a swap was refused, and what a loss left undone.
    fn draw_objections(&self, canvas: &mut Canvas, grid: CellGrid) {
        let refused = self.presenter.flourishes().iter().filter_map(|timed| match timed.what {
            Flourish::Refused(cell) => Some((cell, '×')),
            _ => None,
        });
        let left = self.presenter.leftovers().into_iter().flatten().map(|&cell| (cell, '!'));
        for (cell, sign) in refused.chain(left) {
            let foot = grid.cell(cell).last_row();
            canvas.put(foot.x, foot.y, sign, Ink::of(WELL).on(DANGER).bold());
        }
    }

    fn draw_flourish(&self, canvas: &mut Canvas, grid: CellGrid, flourish: &Timed<Flourish>) {
        let progress = flourish.progress();
        let sparks = Ink::of(GOLD.mix(WELL, progress * 0.7)).bold();
        let middle_row = |spot: Spot| {
            let area = grid.cell(spot);
            area.row((area.height - 1) / 2)
        };
        match flourish.what {
            Flourish::Burst(at, tile) if progress < 0.5 => {
                let area = grid.cell(at);
                pictures::face(tile, canvas.theme, area.width).lit().draw(canvas, area);
            }
            Flourish::Blast(at, blast) => {
                for pos in self.size().positions() {
                    if let Some(symbol) = blast_symbol(blast, pos.x - at.x, pos.y - at.y) {
                        canvas.pattern(grid.cell(pos), symbol, sparks.on(WELL));
                    }
                }
            }
            Flourish::Ray(from, to) => {
                let spark = Spot::from(from).towards(to, (2.0 * progress).min(1.0));
                canvas.write_centred(middle_row(spark), "*", sparks.on(WELL));
            }
            Flourish::Crack(at, _) => {
                canvas.pattern(grid.cell(at).last_row(), '·', sparks.on(WELL));
            }
            Flourish::Splat(at) if progress < 0.5 => {
                pictures::wasabi_face().lit().draw(canvas, grid.cell(at));
            }
            Flourish::Burst(at, _) | Flourish::Splat(at) => {
                canvas.write_centred(middle_row(at.into()), "*", sparks);
            }
            Flourish::Spread { from, to, tile } => {
                let area = grid.cell(to);
                canvas.fill(area, WELL);
                if let Some(tile) = tile {
                    pictures::face(tile, canvas.theme, area.width).draw(canvas, area);
                }
                let creeping = Spot::from(from).towards(to, progress);
                pictures::wasabi_face().draw(canvas, grid.cell(creeping));
            }
            Flourish::Points(at, points) if (0.2..0.6).contains(&progress) => {
                let ink = Ink::of(WHITE).on(WELL).bold();
                canvas.write_centred(
                    middle_row(at.into()).inset(-3, 0),
                    &format!("+{points}"),
                    ink,
                );
            }
            Flourish::Gather(a, b) => {
                for cell in [a, b] {
                    canvas.pattern(grid.cell(cell).last_row(), '*', sparks.on(WELL));
                }
            }
            Flourish::Points(..) | Flourish::Made(_) | Flourish::Refused(_) => {}
        }
    }
}

/// The tile to move has arrows, since two specials blast differently the other way round.
fn hint_marks((from, to): (Pos, Pos)) -> [(Pos, [char; 2]); 2] {
    let way = Direction::ALL.iter().copied().find(|&way| from.step(way) == to);
    [(to, tile::HINT), (from, way.map_or(tile::HINT, |way| [arrow(way); 2]))]
}

/// What a blast draws on a cell that lies so far from its middle.
fn blast_symbol(blast: Blast, dx: i16, dy: i16) -> Option<char> {
    let within = |offset: i16, radius: u8| offset.abs() <= radius.into();
    match blast {
        Blast::Line(Axis::Row) if dy == 0 => Some('═'),
        Blast::Line(Axis::Column) if dx == 0 => Some('║'),
        Blast::Cross { radius } if within(dy, radius) => Some('═'),
        Blast::Cross { radius } if within(dx, radius) => Some('║'),
        Blast::Square { radius } if within(dx, radius) && within(dy, radius) => Some('▒'),
        Blast::Board => Some('░'),
        _ => None,
    }
}
