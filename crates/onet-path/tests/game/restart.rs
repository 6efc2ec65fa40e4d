//! A restart, held against a new game.

use onet_path::{Action, Bot, CAMPAIGN, Config, Game, Mode, Named, Onet, RandomBot, Restart, Size};

/// All that can be seen of a game, and the solution that cannot.
fn describe(game: &Onet) -> String {
    let aids = (game.hint(), game.hints_used(), game.shuffles_used());
    let progress = (game.stage(), game.steps(), game.ending(), game.time_left());
    let streaks = (game.streak(), game.longest_streak());
    format!("{:?}", (game.checksum(), game.board(), game.solution(), aids, progress, streaks))
}

#[test]
fn a_restart_is_a_new_game() {
    let modes = Mode::ALL.iter().map(|&mode| Config::new(mode).with_streak(true));
    let small = modes.map(|config| config.with_size(Size::new(6, 4)).with_kinds(Some(6)));
    let levels = CAMPAIGN.numbers().step_by(3).filter_map(|number| CAMPAIGN.config(number));
    for config in small.chain(levels).chain([Config::new(Mode::Zen).with_grid("ABBA\nCDDC")]) {
        let mut game = Onet::new(&config, 0).unwrap();
        for (seed, pairs) in [(1, 1), (2, 20), (3, 200)] {
            let mut bot = RandomBot::new(seed);
            game.apply(Action::Shuffle, &mut ()).ok();
            for _ in 0..pairs {
                let Some(step) = bot.choose(&game) else { break };
                game.apply(step, &mut ()).unwrap();
                game.tick(&mut ());
            }
            if let Some((a, b)) = game.board().any_pair() {
                game.apply(Action::Hint(a, b), &mut ()).ok();
            }
            game.restart(seed).unwrap();
            assert_eq!(describe(&game), describe(&Onet::new(&config, seed).unwrap()));
        }
    }
}
