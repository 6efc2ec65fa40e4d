//! Arenas set up by hand.

use snake::{
    Action, Config, Direction, Game, Pos, Size,
    arena::{Arena, ArenaConfig, ArenaEvent, Cause, Place},
    grid_core::matches::{Seat, SeatMove},
};

pub fn place(x: i16, y: i16, facing: Direction, length: u16) -> Place {
    Place::new(Pos::new(x, y), facing, length)
}

/// An open 12x12 map with these snakes and no fresh food.
pub fn staged(places: &[Place]) -> ArenaConfig {
    ArenaConfig::new(places.len())
        .with_own_level(Config::default().with_size(Size::new(12, 12)))
        .with_foods(0)
        .with_places(places.iter().copied())
}

/// A 12x12 map with a pair of portals at (3, 2) and (8, 9).
pub fn with_portals(config: ArenaConfig) -> ArenaConfig {
    let mut rows = ["............"; 12];
    (rows[2], rows[9]) = ("...1........", "........1...");
    config.with_own_level(Config::default().with_grid(rows.join("\n")))
}

pub fn start(config: &ArenaConfig) -> Arena {
    Arena::new(config, 1).unwrap()
}

/// Lets the snakes make so many moves, or play to the end, and returns what happened.
pub fn run(arena: &mut Arena, moves: u32) -> Vec<ArenaEvent> {
    let (mut events, until) = (Vec::new(), arena.moves() + moves);
    while arena.moves() < until && !arena.status().is_over() {
        arena.tick(&mut events);
    }
    events
}

pub fn turn(arena: &mut Arena, seat: u8, way: Direction) {
    arena.apply(SeatMove(Seat(seat), Action::Turn(way)), &mut ()).unwrap();
}

pub fn causes(arena: &Arena) -> Vec<Option<Cause>> {
    arena.snakes().map(|snake| snake.death().map(|death| death.cause)).collect()
}

/// Every order of the numbers below `count`.
pub fn orders(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![vec![]], |orders, next| {
        let inserted = |order: &Vec<usize>, at| [&order[..at], &[next], &order[at..]].concat();
        orders.iter().flat_map(|order| (0..=next).map(move |at| inserted(order, at))).collect()
    })
}
