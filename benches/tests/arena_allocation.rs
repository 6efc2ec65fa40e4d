//! No tick of the arena allocates, nor the clone that rollback takes before it.

use grid_core::matches::{Seat, SeatBot, SeatMove, Skill};
use snake::{
    Game, Named, Snake,
    arena::{Arena, ArenaBot, ArenaConfig, Map},
};

#[test]
fn whole_rounds_with_a_rollback_in_every_tick_allocate_nothing() {
    for &map in Map::ALL {
        let config = ArenaConfig::new(4).with_map(map).with_closing(60, 15);
        let mut arena = Arena::new(&config, 1).unwrap();
        let mut bots = [0, 1, 2, 3].map(|seed| ArenaBot::new(Skill::Best, seed));
        let (mut saved, mut events) = (arena.clone(), Vec::with_capacity(256));
        while !arena.status().is_over() {
            let choose = |(seat, bot): (Seat, &mut ArenaBot)| {
                bot.choose(&arena, seat).map(|action| SeatMove(seat, action))
            };
            let moves = Vec::from_iter(Seat::all(4).zip(&mut bots).filter_map(choose));
            let allocations = allocation_counter::measure(|| {
                events.clear();
                saved.clone_from(&arena);
                arena.tick(&mut events);
                arena.clone_from(&saved);
                moves.iter().for_each(|&action| arena.apply(action, &mut events).unwrap());
                arena.tick(&mut events);
            });
            assert_eq!(allocations.count_total, 0, "{map}\n{arena}");
        }
        assert!(arena.closed_rings() > 0 && arena.score() > 0, "{map}\n{arena}");
    }
}

#[test]
fn a_racing_snake_is_saved_without_allocating() {
    let [game, mut saved] = [1, 2].map(|seed| Snake::new(&Map::Burrows.level(), seed).unwrap());
    assert_eq!(allocation_counter::measure(|| saved.clone_from(&game)).count_total, 0);
    assert_eq!(saved.checksum(), game.checksum());
}
