//! Snake, alone and in the arena.

use snake::{Board, Cell, Pos, Snake, arena::Arena};

use super::picture::{
    BACKDROP, BROWN, Colour, Draw, FLOOR, HUES, Picture, RED, STONE, Shape, WHITE, YELLOW,
};

impl Draw for Snake {
    fn text(&self) -> String {
        self.to_string()
    }

    fn picture(&self) -> Picture {
        let mut picture = ground(self.board());
        self.foods().for_each(|pos| picture.paint(pos, Shape::Disc, RED));
        if let Some(bonus) = self.bonus() {
            picture.paint(bonus.pos(), Shape::Diamond, YELLOW);
        }
        paint_snake(&mut picture, self.body(), self.head(), HUES[0]);
        picture
    }
}

impl Draw for Arena {
    fn text(&self) -> String {
        self.to_string()
    }

    fn picture(&self) -> Picture {
        let mut picture = ground(self.board());
        for pos in self.board().size().positions() {
            if self.is_closed(pos) {
                picture.paint(pos, Shape::Fill, STONE);
            } else if self.is_closing(pos) {
                picture.paint(pos, Shape::Cross, BROWN);
            }
        }
        self.foods().for_each(|pos| picture.paint(pos, Shape::Disc, RED));
        for snake in self.snakes().filter(|snake| snake.death().is_none()) {
            paint_snake(&mut picture, snake.body(), snake.head(), HUES[snake.seat().index()]);
        }
        picture
    }
}

fn ground(board: &Board) -> Picture {
    let mut picture = Picture::new(board.size());
    for (pos, cell) in board.iter() {
        match cell {
            Cell::Floor => picture.paint(pos, Shape::Tile, FLOOR),
            Cell::Portal(portal) => {
                picture.paint(pos, Shape::Disc, HUES[usize::from(portal.number()) % HUES.len()]);
                picture.paint(pos, Shape::Dot, BACKDROP);
            }
            _ => picture.paint(pos, Shape::Fill, STONE),
        }
    }
    picture
}

fn paint_snake(picture: &mut Picture, body: impl Iterator<Item = Pos>, head: Pos, colour: Colour) {
    body.for_each(|pos| picture.paint(pos, Shape::Tile, colour));
    picture.paint(head, Shape::Dot, WHITE);
}
