//! Onet and Sushi Match.

use match3::{Axis, Cell, Match3, Pos, Tile};
use onet_path::Onet;

use super::picture::{
    BACKDROP, BROWN, Colour, Draw, FLOOR, GREEN, HUES, Picture, RED, STONE, Shape, WHITE,
};

/// With the hues and inks, they give each of Onet's 255 kinds a look of its own.
const MARKS: [Shape; 10] = [
    Shape::Dot,
    Shape::Plus,
    Shape::Triangle,
    Shape::Ring,
    Shape::Cross,
    Shape::Diamond,
    Shape::Row,
    Shape::Column,
    Shape::Border,
    Shape::Disc,
];
const INKS: [Colour; 3] = [BACKDROP, WHITE, STONE];
/// The ground of a cell, by its layers of jelly.
const JELLY: [Colour; 3] = [FLOOR, [95, 70, 110], [175, 140, 190]];

impl Draw for Onet {
    fn text(&self) -> String {
        self.board().to_string()
    }

    fn picture(&self) -> Picture {
        let board = self.board();
        let mut picture = Picture::new(board.size());
        board.stones().for_each(|pos| picture.paint(pos, Shape::Fill, STONE));
        for (pos, kind) in board.tiles() {
            let index = kind.index();
            let ink = INKS[index / (HUES.len() * MARKS.len())];
            picture.paint(pos, Shape::Tile, HUES[index % HUES.len()]);
            picture.paint(pos, MARKS[index % MARKS.len()], ink);
        }
        picture
    }
}

impl Draw for Match3 {
    fn text(&self) -> String {
        self.view().to_string()
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::new(self.size());
        for (pos, &cell) in self.view().grid().iter().filter(|(_, cell)| !cell.hole) {
            paint_sushi(&mut picture, pos, cell);
        }
        picture
    }
}

fn paint_sushi(picture: &mut Picture, pos: Pos, cell: Cell) {
    let mut paint = |shape, colour| picture.paint(pos, shape, colour);
    paint(Shape::Fill, JELLY[usize::from(cell.jelly_layers)]);
    if let Some(kind) = cell.tile.and_then(Tile::kind) {
        paint(Shape::Disc, HUES[kind.index()]);
    }
    match cell.tile {
        Some(Tile::Striped(_, Axis::Row)) => paint(Shape::Row, WHITE),
        Some(Tile::Striped(_, Axis::Column)) => paint(Shape::Column, WHITE),
        Some(Tile::Wrapped(_)) => paint(Shape::Plus, WHITE),
        Some(Tile::Bomb) => paint(Shape::Ring, WHITE),
        Some(Tile::Ingredient) => paint(Shape::Triangle, RED),
        None if cell.wasabi => paint(Shape::Tile, GREEN),
        None if cell.crate_layers > 0 => {
            paint(Shape::Tile, BROWN);
            let slats = [Shape::Cross, Shape::Border, Shape::Plus];
            slats[..cell.crate_layers.into()].iter().for_each(|&slat| paint(slat, BACKDROP));
        }
        _ => {}
    }
    if cell.locked {
        paint(Shape::Border, STONE);
    }
}
