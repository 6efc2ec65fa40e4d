//! Draws each legal pair of an Onet board with the path that joins it.

use onet_path::{Board, BoardError, Path, Pos};

fn main() -> Result<(), BoardError> {
    let board: Board = "A . . B E
                        D E . C B
                        C D . A ."
        .parse()?;
    for path in board.moves() {
        let (start, end) = path.ends();
        println!("{start} to {end} in {} segments:", path.corners().len() - 1);
        draw(&board, path);
    }
    Ok(())
}

/// Prints the board with its margin, which a path may use.
fn draw(board: &Board, path: Path) {
    let size = board.size();
    for y in -1..=size.height as i16 {
        for x in -1..=size.width as i16 {
            let pos = Pos::new(x, y);
            let symbol = match board.get(pos) {
                Some(kind) => char::from(b'A' + kind.get() - 1),
                None if is_on(path, pos) => '*',
                None => '.',
            };
            print!(" {symbol}");
        }
        println!();
    }
}

/// A cell is on a straight segment if going by way of it is no detour.
fn is_on(path: Path, pos: Pos) -> bool {
    let mut segments = path.corners().windows(2);
    segments.any(|ends| ends[0].distance(pos) + pos.distance(ends[1]) == ends[0].distance(ends[1]))
}
