//! Steers a snake to its food with key presses, as a frontend would, and draws each meal.

use std::error::Error;

use snake::{Action, Config, Direction, Ending, Event, Game, Mode, Snake};

const MAP: &str = "
    ............
    ..>.........
    .....##.....
    .....##.....
    ............
    ............
";

fn main() -> Result<(), Box<dyn Error>> {
    let config = Config::new(Mode::Campaign).with_grid(MAP).with_target(4);
    let mut game = Snake::new(&config, 1)?;
    let mut events = Vec::new();

    while !game.status().is_over() {
        // A key press only queues a turn; the snake moves when its time comes.
        if let Some(way) = towards_food(&game)
            && game.queued_turns().is_empty()
            && (way != game.facing() || !game.has_started())
        {
            game.apply(Action::Turn(way), &mut events)?;
        }
        game.tick(&mut events);

        for event in events.drain(..) {
            match event {
                Event::Ate { at, .. } => println!("Move {}: ate at {at}\n{game}\n", game.steps()),
                Event::Ended(Ending::Crashed { obstacle, at, .. }) => {
                    println!("Hit the {obstacle} at {at}.");
                }
                Event::Ended(Ending::ReachedTarget) => {
                    println!("Won with {} points.", game.score());
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// Of the ways that do not crash, the one that ends nearest to the food.
fn towards_food(game: &Snake) -> Option<Direction> {
    let food = game.food()?;
    let safe = Direction::CLOCKWISE.into_iter().filter(|&way| game.is_safe(way));
    safe.min_by_key(|&way| game.head().step(way).distance(food))
}
