//! A warm step of Blocks allocates nothing.

use grid_core::{Named, Rng};
use tetris::{Action, BestBot, Bot, Config, Game, Key, Mode, Size, Tetris};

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
