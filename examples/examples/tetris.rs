//! Lists the placements of a T, and draws each spin with the keys that reach it.

use std::error::Error;

use tetris::{Board, Key, Piece, Search, Spin};

const STACK: &str = "XXXX......
                     XXX...XXXX
                     XXXX.XXXXX";

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = STACK.parse()?;
    let search = Search::new().with_spins(true);
    let placements = search.placements(&board, Piece::T);
    println!("{board}\nA T has {} placements here.", placements.len());

    for placement in placements.filter(|placement| placement.spin() != Spin::None) {
        let keys = search.route(&board, placement).ok_or("every placement has a route")?;
        let mut after = board.clone();
        let rows = after.place(placement)?;
        println!("\nA {} spin, rows cleared: {rows}. {}", placement.spin(), in_short(&keys));
        println!("{after}");
    }
    Ok(())
}

fn in_short(keys: &[Key]) -> String {
    let runs = keys.chunk_by(Key::eq).map(|run| format!("{} ×{}", run[0], run.len()));
    runs.collect::<Vec<_>>().join(", ")
}
