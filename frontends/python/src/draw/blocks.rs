//! Blocks, alone and in versus.

use grid_core::{Named, Pos, Size, matches::Match};
use tetris::{Block, Piece, Tetris, versus::Versus};

use super::picture::{
    BLUE, CYAN, Colour, Draw, FLOOR, GREEN, ORANGE, PURPLE, Picture, RED, STONE, Shape, YELLOW,
};

/// New pieces appear in these rows above the well.
const ROWS_ABOVE: i16 = 2;
/// The columns on each side of the well: hold on the left, and the previews on the right.
const MARGIN: i16 = 6;

impl Draw for Tetris {
    /// The falling piece is in lower case.
    fn text(&self) -> String {
        let symbol = |pos: Pos| {
            let falling = self.falling().filter(|&at| self.cells_of(at).contains(&pos));
            match (falling, self.block(pos)) {
                (Some(at), _) => at.piece().name().to_lowercase(),
                (None, Some(Block::Piece(piece))) => piece.name().into(),
                (None, Some(_)) => "X".into(),
                (None, None) => if pos.y < 0 { " " } else { "." }.into(),
            }
        };
        let row = |y| (0..self.size().width as i16).map(|x| symbol(Pos::new(x, y))).collect();
        let mut lines: Vec<String> = (-ROWS_ABOVE..self.size().height as i16).map(row).collect();
        let previews: String = self.previews().iter().map(|piece| piece.name()).collect();
        lines.push(format!("hold {}", self.hold().map_or("-", Named::name)));
        lines.push(format!("next {previews}"));
        lines.join("\n")
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::new(panel_size(self));
        paint_panel(&mut picture, 0, self, 0);
        picture
    }
}

impl Draw for Versus {
    fn text(&self) -> String {
        let panel = |game: &Tetris| format!("{}\nmeter {}", game.text(), game.waiting_rows());
        let panels: Vec<String> = self.boards().map(panel).collect();
        let mut lines = vec![String::new(); panels[0].lines().count()];
        for panel in &panels {
            for (line, part) in lines.iter_mut().zip(panel.lines()) {
                *line += &format!("{part:20}");
            }
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    fn picture(&self) -> Picture {
        let Size { width, height } = self.boards().next().map_or(Size::MIN, panel_size);
        let mut picture = Picture::new(Size::new(width * self.seats() as u16, height));
        for (index, game) in (0..).zip(self.boards()) {
            paint_panel(&mut picture, index * width as i16, game, game.waiting_rows());
        }
        picture
    }
}

fn panel_size(game: &Tetris) -> Size {
    Size::new(game.size().width + 2 * MARGIN as u16, game.size().height + ROWS_ABOVE as u16)
}

fn paint_panel(picture: &mut Picture, left: i16, game: &Tetris, meter: u32) {
    let mut paint = |pos: Pos, shape, colour| {
        picture.paint(pos.offset(left + MARGIN, ROWS_ABOVE), shape, colour);
    };
    game.size().positions().for_each(|pos| paint(pos, Shape::Tile, FLOOR));
    for (pos, block) in game.blocks() {
        paint(
            pos,
            Shape::Tile,
            if let Block::Piece(piece) = block { colour(piece) } else { STONE },
        );
    }
    for (placement, shape) in [(game.ghost(), Shape::Border), (game.falling(), Shape::Tile)] {
        if let Some(at) = placement {
            game.cells_of(at).into_iter().for_each(|pos| paint(pos, shape, colour(at.piece())));
        }
    }
    let held = game.hold().map(|piece| (piece, 1 - MARGIN, 0));
    let right = game.size().width as i16 + 1;
    let previews = game.previews().iter().zip(0..).map(|(&piece, place)| (piece, right, 3 * place));
    for (piece, x, y) in previews.chain(held) {
        piece
            .cells()
            .into_iter()
            .for_each(|pos| paint(pos.offset(x, y), Shape::Tile, colour(piece)));
    }
    for y in (0..game.size().height as i16).rev().take(meter as usize) {
        paint(Pos::new(-1, y), Shape::Column, RED);
    }
}

fn colour(piece: Piece) -> Colour {
    match piece {
        Piece::I => CYAN,
        Piece::O => YELLOW,
        Piece::T => PURPLE,
        Piece::S => GREEN,
        Piece::Z => RED,
        Piece::J => BLUE,
        Piece::L => ORANGE,
    }
}
