//! Prints a cascade wave by wave, from its events alone.

use std::error::Error;

use match3::{Config, Event, Game, Match3, Size};

fn main() -> Result<(), Box<dyn Error>> {
    let config = Config::default().with_size(Size::new(7, 6)).with_kinds(5);
    let mut game = Match3::new(&config, 3)?;
    let mut shown = game.view();
    println!("The deal:\n{shown}\n");

    // The rules resolve the whole move at once.
    let mut events = Vec::new();
    game.apply(game.suggest().ok_or("a new board has a move")?, &mut events)?;

    for phase in events.chunk_by(|_, next| !next.starts_phase()) {
        for &event in phase {
            shown.apply(event);
            match event {
                Event::Swapped { from, to, .. } => println!("Swap {from} and {to}:"),
                Event::WaveStarted { number, .. } => println!("Wave {number}:"),
                Event::Blasted { at, blast, .. } => println!("  {blast:?} from {at}"),
                Event::Made { at, tile, .. } => println!("  made {tile} at {at}"),
                Event::Scored { at, points, .. } => println!("  {points} points at {at}"),
                Event::FallStarted => println!("Tiles fall:"),
                _ => {}
            }
        }
        println!("{shown}\n");
    }
    assert_eq!(shown, game.view());
    Ok(())
}
