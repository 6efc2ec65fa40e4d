//! The strength of the `best` bot, through legal steps with their cost in time.

use tetris::{BestBot, Bot, ClearKind, Config, Game, Mode, Session, Status, Tetris};

fn played(config: Config, seed: u64, pieces: u64) -> Tetris {
    let mut session = Session::<Tetris>::new(config, seed).unwrap();
    session.play(&mut BestBot::new(seed), pieces).unwrap();
    session.game().clone()
}

fn wins(config: &Config, seeds: u64) -> u64 {
    (0..seeds).filter(|&seed| played(config.clone(), seed, 1_000).status() == Status::Won).count()
        as u64
}

#[test]
fn it_wins_each_mode_that_can_be_won() {
    for mode in [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig] {
        assert_eq!(wins(&Config::new(mode), 1), 1, "{mode}");
    }
}

#[test]
fn it_builds_fours_where_they_pay() {
    let game = played(Config::new(Mode::Zen), 1, 100);
    assert!(game.statistics().clears(ClearKind::Four) >= 6);
}

#[test]
fn it_cannot_see_the_hidden_pieces() {
    for seed in 0..20 {
        let mut game = played(Config::new(Mode::Dig), seed, 5);
        let choice = BestBot::new(0).choose(&game).unwrap();
        game.reseed(!seed);
        assert_eq!(BestBot::new(0).choose(&game), Some(choice));
    }
}

#[test]
#[ignore = "a measurement; run it with --release"]
fn it_wins_on_twenty_of_twenty_seeds() {
    let at_instant_gravity = Config::new(Mode::Marathon).with_start_level(20);
    let presets = [Mode::Marathon, Mode::Sprint, Mode::Dig].map(Config::new);
    for config in presets.iter().chain([&at_instant_gravity]) {
        assert_eq!(wins(config, 20), 20, "{config:?}");
    }
}

#[test]
#[ignore = "a measurement; run it with --release"]
fn it_survives_a_hundred_thousand_pieces_of_zen() {
    let game = played(Config::new(Mode::Zen), 0, 100_000);
    assert_eq!((game.status(), game.steps()), (Status::Playing, 100_000));
}
