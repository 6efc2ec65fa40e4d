//! The heart of a level editor: open a file, paint typed cells, find the cell at fault, and save
//! with the author's comments kept.

use std::error::Error;

use grid_core::{ConfigFault, Game, Pos, Size, level};
use snake::{LevelCell, PortalNumber, Snake};

const FILE: &str = r#"# For Linh.
target = 5 # short, to start with
par = 40
grid = """
......
..>.#.
......
"""
"#;

fn main() -> Result<(), Box<dyn Error>> {
    let map = level::parse_draft::<Snake>(FILE)?;
    let mut cells = map.cells()?.resized(Size::new(8, 4), LevelCell::Floor)?;
    let portal = LevelCell::Portal(PortalNumber::new(1).ok_or("portals go from 1 to 9")?);

    cells[Pos::new(7, 0)] = portal;
    let fault = Snake::new(&map.clone().with_cells(&cells), 0).err().ok_or("a lone end")?;
    assert_eq!(fault.cell(), Some(Pos::new(7, 0)));
    println!("With one end of a portal: {fault}\n");

    cells[Pos::new(1, 3)] = portal;
    let map = map.with_cells(&cells).with_target(8).without_par();
    let saved = level::rewrite::<Snake>(FILE, &map)?;
    assert_eq!(level::parse::<Snake>(&saved)?, map);
    print!("{saved}");
    Ok(())
}
