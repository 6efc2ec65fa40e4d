//! A warm step of Blocks allocates nothing.

use grid_core::{
    Named, Rng,
    matches::{Seat, SeatBot, SeatMove, Skill},
};
use tetris::{
    Action, BestBot, Bot, Config, Game, Key, Mode, Size, Tetris,
    versus::{Versus, VersusBot, VersusConfig},
};

#[test]
fn keys_ticks_and_steps_allocate_nothing() {
    let (mut events, mut steps) = (Vec::with_capacity(256), Vec::with_capacity(1024));
    for &mode in Mode::ALL {
        for size in [Size::new(10, 20), Size::new(16, 8)] {
            let mut game = Tetris::new(&Config::new(mode).with_size(size), 1).unwrap().clone();
            let (mut bot, mut rng) = (BestBot::new(1), Rng::new(1));
            let counted = allocation_counter::measure(|| {
                for round in 0..600 {
                    events.clear();
                    steps.clear();
                    game.legal_steps(&mut steps);
                    let key = Key::ALL[rng.index(Key::ALL.len())];
                    let action = match round % 8 {
                        0 => bot.choose(&game).unwrap_or(Action::ReleaseAll),
                        _ if game.is_held(key) => Action::Release(key),
                        _ => Action::Press(key),
                    };
                    // A refusal must not allocate either.
                    let _ = game.apply(action, &mut events);
                    game.tick(&mut events);
                }
            });
            assert!(game.steps() > 0);
            assert_eq!(counted.count_total, 0, "{mode} in {size}");
        }
    }
}

#[test]
fn a_warm_tick_of_versus_and_its_clone_allocate_nothing() {
    let start = Versus::new(&VersusConfig::new(4), 1).unwrap();
    let (mut round, mut saved, mut events) = (start.clone(), start.clone(), Vec::new());
    let mut play = || {
        let mut bots = [0, 1, 2, 3].map(|seed| VersusBot::new(Skill::Hard, seed));
        let mut allocations = 0;
        round.clone_from(&start);
        for _ in 0..3_600 {
            let moves = [0, 1, 2, 3].map(Seat).map(|seat| {
                bots[seat.index()].choose(&round, seat).map(|action| SeatMove(seat, action))
            });
            let counted = allocation_counter::measure(|| {
                saved.clone_from(&round);
                events.clear();
                for action in moves.into_iter().flatten() {
                    round.apply(action, &mut events).unwrap();
                }
                round.tick(&mut events);
            });
            allocations += counted.count_total;
        }
        assert!(Seat::all(4).all(|seat| round.tally(seat).risen > 0));
        allocations
    };
    play();
    assert_eq!(play(), 0);
}

#[test]
fn a_level_is_cloned_into_its_twin_with_no_allocation() {
    let level = Config::new(Mode::Puzzle).with_grid("XX....").with_queue("IO".parse().unwrap());
    let mut game = Tetris::new(&level, 1).unwrap();
    let mut saved = game.clone();
    game.apply(Action::Press(Key::HardDrop), &mut ()).unwrap();
    assert_eq!(allocation_counter::measure(|| saved.clone_from(&game)).count_total, 0);
    assert_eq!((saved.checksum(), saved.config()), (game.checksum(), &level));
}
