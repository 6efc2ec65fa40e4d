//! A step or restart of Onet allocates nothing, even on a fresh clone.

use grid_core::Rng;
use onet_path::{Action, Config, Difficulty, Event, Game, Mode, Named, Onet, Restart, Shift, Size};

#[test]
fn pairs_hints_reshuffles_and_new_stages_do_not_allocate() {
    let large = Config::new(Mode::Zen).with_size(Size::new(24, 16)).with_shift(Shift::Inward);
    let maze = Config::new(Mode::Zen).with_grid("??#???#?\n???#????\n#????#??\n".repeat(4));
    let maze = maze.with_stones(true).with_streak(true).with_shift(Shift::Down);
    let configs = Mode::ALL.iter().map(|&mode| Config::new(mode)).chain([large, maze]);
    let (mut steps, mut events) = (Vec::with_capacity(4_096), Vec::with_capacity(4_096));
    let (mut rng, mut reshuffles, mut stages) = (Rng::new(1), 0, 0);

    for config in configs {
        let start =
            Onet::new(&config.with_difficulty(Difficulty::Hard).with_shuffles(None), 1).unwrap();
        let mut game = start.clone();
        let allocations = allocation_counter::measure(|| {
            game.apply(Action::Shuffle, &mut ()).unwrap();
            while !game.status().is_over() {
                steps.clear();
                events.clear();
                game.legal_steps(&mut steps);
                let Some(&Action::Pair(a, b)) = rng.choose(&steps) else { panic!("no pair") };
                // Hints run out, and a refusal must not allocate either.
                let _ = game.apply(Action::Hint(a, b), &mut events);
                game.apply(Action::Pair(a, b), &mut events).unwrap();
                game.tick(&mut events);
                for event in &events {
                    reshuffles += u32::from(matches!(event, Event::Shuffled { .. }));
                    stages += u32::from(matches!(event, Event::StageStarted { .. }));
                }
            }
            game.restart(2).unwrap();
        });
        assert_eq!(allocations.count_total, 0, "{:?}", start.config());
    }
    assert!(reshuffles > 0 && stages == 10);
}
