//! No action, tick or restart of Snake allocates, not even on a fresh clone.

use snake::{
    Action, BestBot, Bot, CAMPAIGN, Config, Game, Mode, Named, Restart, Size, Snake, Status,
};

#[test]
fn whole_games_allocate_nothing() {
    let modes = Mode::ALL.iter().map(|&mode| Config::new(mode).with_size(Size::new(10, 10)));
    let maps = CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number));
    for config in modes.chain(maps) {
        let start = Snake::new(&config, 1).unwrap();
        let (mut rehearsal, mut bot, mut ways) = (start.clone(), BestBot::new(1), Vec::new());
        while let Some(step) = bot.choose(&rehearsal) {
            rehearsal.apply(step, &mut ()).unwrap();
            ways.push(rehearsal.facing());
        }

        let mut game = start.clone();
        let (mut events, mut steps) = (Vec::with_capacity(16), Vec::with_capacity(4));
        let allocations = allocation_counter::measure(|| {
            // By turns as a bot does it and as a person does.
            for (done, &way) in (0..).zip(&ways) {
                events.clear();
                steps.clear();
                game.legal_steps(&mut steps);
                if done % 2 == 0 {
                    game.apply(Action::Step(way), &mut events).unwrap();
                } else if way != game.facing() {
                    game.apply(Action::Turn(way), &mut events).unwrap();
                }
                while game.steps() == done {
                    game.tick(&mut events);
                }
            }
        });
        assert_eq!((allocations.count_total, game.status()), (0, Status::Won), "{config:?}");
        let allocations = allocation_counter::measure(|| game.restart(2).unwrap());
        assert_eq!((allocations.count_total, game.steps()), (0, 0), "{config:?}");
    }
}
