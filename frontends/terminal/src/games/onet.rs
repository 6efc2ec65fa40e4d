//! Onet: lettered tiles, stones, the line that joins a pair, and the way that tiles slide.

use arcade::{
    games::onet::{Obstruction, OnetPresenter, OnetTile},
    palette::{DANGER, GOLD, Rgb, WHITE},
};
use grid_core::{Direction, Pos, Size};
use onet_path::{Kind, Onet};

use crate::{
    board::{
        Board,
        tile::{self, Face},
    },
    legend::arrow,
    paint::{Area, Canvas, CellGrid, Ink, Theme, Zoom},
};

/// 0 and 1 are left out, since they look like O and I.
const SYMBOLS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ23456789#@";
/// Grey and grained, so that no colour is needed to tell it from a tile.
const STONE: (char, Rgb) = ('▒', Rgb::hex(0x9aa3b0));
const MINIATURE: Zoom = Zoom::tiles(2, 1);
const ZOOMS: &[Zoom] =
    &[Zoom::tiles(9, 5), Zoom::tiles(5, 3), Zoom::tiles(3, 2), Zoom::tiles(3, 1), MINIATURE];
/// The parts of a link's life for which its tiles, and its path, are still seen.
const TILES_LINGER: f32 = 0.3;
const PATH_LINGERS: f32 = 0.6;
/// The signs on each side of a tile or a stone that is in the way.
const BLOCKER: [char; 2] = ['×', '×'];

pub struct OnetPainter<'a> {
    pub game: &'a Onet,
    pub presenter: &'a OnetPresenter,
}

impl Board for OnetPainter<'_> {
    fn size(&self) -> Size {
        self.game.board().size()
    }

    fn zooms(&self, _: Theme) -> &'static [Zoom] {
        ZOOMS
    }

    fn miniature(&self) -> Zoom {
        MINIATURE
    }

    fn draw(&self, canvas: &mut Canvas, grid: CellGrid) {
        self.draw_arrows(canvas, grid);
        let obstruction = self.presenter.obstruction();
        let blockers = obstruction.map_or(&[][..], |it| &it.blockers);
        if let Some(Obstruction { corners, .. }) = obstruction {
            draw_path(canvas, grid, corners, DANGER);
        }
        for cell in self.game.board().stones() {
            let is_blamed = blockers.contains(&cell) || self.refused_at(cell).is_some();
            let colour = if is_blamed { DANGER } else { STONE.1 };
            canvas.pattern(grid.cell(cell), STONE.0, Ink::of(colour));
        }
        let hint = self.game.hint();
        if let Some(path) = hint {
            draw_path(canvas, grid, path.corners(), GOLD);
        }
        for link in self.presenter.links.iter().filter(|link| link.progress() < PATH_LINGERS) {
            draw_path(canvas, grid, link.what.path.corners(), WHITE);
            if link.progress() < TILES_LINGER {
                for end in <[Pos; 2]>::from(link.what.path.ends()) {
                    face(link.what.kind, canvas.theme).lit().draw(canvas, grid.cell(end));
                }
            }
        }
        self.presenter.tiles(self.game).for_each(|tile| self.draw_tile(canvas, grid, tile));
        let hinted = hint.into_iter().flat_map(|path| <[Pos; 2]>::from(path.ends()));
        let marks = hinted.map(|cell| (cell, tile::HINT));
        let marks = marks.chain(blockers.iter().map(|&cell| (cell, BLOCKER)));
        tile::draw_marks(canvas, grid, &self.presenter.picker, marks);
    }
}

impl OnetPainter<'_> {
    /// How far the answer has got, if this cell was picked in vain.
    fn refused_at(&self, cell: Pos) -> Option<f32> {
        let refused = self.presenter.refused.as_ref()?;
        refused.what.was_picked(cell).then(|| refused.progress())
    }

    fn draw_tile(&self, canvas: &mut Canvas, grid: CellGrid, tile: OnetTile) {
        let (theme, mut area) = (canvas.theme, grid.cell(tile.spot));
        if theme.is_lively() && tile.dealt <= 0.0 {
            return;
        }
        let mut face = face(tile.kind, theme).picked(&self.presenter.picker, tile.cell);
        if self.presenter.obstruction().is_some_and(|it| it.blockers.contains(&tile.cell)) {
            face.colour = DANGER;
        }
        if let Some(progress) = self.refused_at(tile.cell) {
            face = Face { colour: DANGER, ..face.lit() };
            if theme.is_lively() {
                area = area.shifted([1, 0, -1, 0, 0][(progress * 4.0) as usize], 0);
            }
        }
        face.draw(canvas, area);
    }

    /// Arrows run along the frame, the way that the tiles next to them slide.
    fn draw_arrows(&self, canvas: &mut Canvas, grid: CellGrid) {
        let (size, frame) = (self.size(), grid.frame());
        let ink = Ink::of(canvas.theme.accent).bold();
        for pos in size.positions() {
            let (x, y) = grid.cell(pos).middle();
            for way in self.game.shift().directions(size, pos) {
                let places = if way.is_horizontal() {
                    [(x, frame.y), (x, frame.bottom() - 1)]
                } else {
                    [(frame.x, y), (frame.right() - 1, y)]
                };
                places.into_iter().for_each(|(x, y)| canvas.put(x, y, arrow(way), ink));
            }
        }
    }
}

fn face(kind: Kind, theme: Theme) -> Face {
    let index = usize::from(kind.get() - 1);
    Face::new(label(index), theme.settings.hue(index))
}

/// Once the symbols run out, they begin again with a small letter after them.
fn label(index: usize) -> String {
    let suffix = (index / SYMBOLS.len()).checked_sub(1).map(|round| b'a' + round as u8);
    [SYMBOLS[index % SYMBOLS.len()]].into_iter().chain(suffix).map(char::from).collect()
}

/// A path that leaves the board runs along the frame.
fn draw_path(canvas: &mut Canvas, grid: CellGrid, corners: &[Pos], colour: Rgb) {
    let (frame, ink) = (grid.frame(), Ink::of(colour).bold());
    let point = |pos: Pos| {
        let (x, y) = grid.cell(pos).middle();
        (x.clamp(frame.x, frame.right() - 1), y.clamp(frame.y, frame.bottom() - 1))
    };
    for &[from, to] in corners.array_windows() {
        let ((x0, y0), (x1, y1)) = (point(from), point(to));
        let line = Area::new(x0.min(x1), y0.min(y1), (x1 - x0).abs() + 1, (y1 - y0).abs() + 1);
        canvas.pattern(line, if y0 == y1 { '━' } else { '┃' }, ink);
    }
    for &[before, corner, after] in corners.array_windows() {
        let leads = |way| {
            [before, after].iter().any(|&end| corner.step(way).distance(end) < corner.distance(end))
        };
        let symbol = match (leads(Direction::Up), leads(Direction::Left)) {
            (true, true) => '┛',
            (true, false) => '┗',
            (false, true) => '┓',
            (false, false) => '┏',
        };
        let (x, y) = point(corner);
        canvas.put(x, y, symbol, ink);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use arcade::{
        game_kit::{Gesture, Presenter},
        input::TargetMap,
        settings::Settings,
        text::Language,
    };
    use grid_core::Game;
    use onet_path::{Config, Mode};
    use ratatui::{buffer::Buffer, layout::Rect};

    use super::*;
    use crate::paint::Depth;

    #[test]
    fn what_blocks_a_pair_is_marked_without_colour() {
        let config = Config::new(Mode::Zen).with_grid("A#ABB\nC...C").with_stones(true);
        let game = Onet::new(&config.with_margin(false), 1).unwrap();
        let mut presenter = OnetPresenter::new(&game);
        for cell in [(0, 0), (2, 0)] {
            presenter.interpret(&game, Gesture::Click(cell.into()), &mut Vec::new());
        }
        let (settings, language) = (&Settings::default(), Language::English);
        let theme = Theme { settings, language, accent: GOLD, depth: Depth::None };
        let (mut screen, mut targets) =
            (Buffer::empty(Rect::new(0, 0, 30, 6)), TargetMap::default());
        let mut canvas = Canvas::new(&mut screen, &mut targets, theme);
        let grid = CellGrid::centred(canvas.area(), game.board().size(), Zoom::tiles(3, 1));
        OnetPainter { game: &game, presenter: &presenter }.draw(&mut canvas, grid);
        let text = String::from_iter(screen.content.iter().map(|cell| cell.symbol()));
        assert_eq!((text.matches("× C ×").count(), text.matches('×').count()), (1, 2), "{text}");
    }

    #[test]
    fn every_kind_has_its_own_label_that_fits_the_smallest_tile() {
        let labels: BTreeSet<_> = (0..255).map(label).collect();
        assert_eq!(labels.len(), 255);
        assert!(labels.iter().all(|label| label.len() <= 2));
    }
}
