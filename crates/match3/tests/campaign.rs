//! The built-in levels, and how hard the bots find them.

use match3::{
    BestBot, Bot, CAMPAIGN, Config, Game, GameConfig, Match3, RandomBot, Session, Status,
    grid_core::level,
};

fn levels() -> Vec<Config> {
    let parse = |number| level::parse::<Match3>(CAMPAIGN.file(number).unwrap()).unwrap();
    CAMPAIGN.numbers().map(parse).collect()
}

fn wins<B: Bot<Match3>>(config: &Config, seed: u64, bot: fn(u64) -> B) -> bool {
    let mut session = Session::<Match3>::new(config.clone(), seed).unwrap();
    session.play(&mut bot(seed), u64::MAX).unwrap();
    session.game().status() == Status::Won
}

#[test]
fn levels_are_numbered_named_and_fit_a_terminal() {
    assert!(levels().len() >= 30);
    for (number, config) in CAMPAIGN.numbers().zip(levels()) {
        assert_eq!(config.level(), Some(number));
        assert!(config.name().is_some() && config.stars().is_some() && !config.goals().is_empty());
        let size = Match3::new(&config, 0).unwrap().size();
        assert!(size.width <= 10 && size.height <= 10, "level {number}");
    }
}

#[test]
fn every_level_can_be_won() {
    for config in levels() {
        assert!((0..30).any(|seed| wins(&config, seed, BestBot::new)), "{:?}", config.name());
    }
}

#[test]
fn the_last_eight_levels_and_no_others_have_wasabi() {
    for (number, config) in (1..).zip(levels()) {
        let view = Match3::new(&config, 0).unwrap().view();
        let is_drawn = view.grid().cells().iter().any(|cell| cell.wasabi);
        assert_eq!([config.wasabi(), is_drawn], [(33..=40).contains(&number); 2], "level {number}");
    }
}

#[test]
fn the_bot_cannot_see_the_coming_refills() {
    let mut game = Match3::new(&Config::default(), 1).unwrap();
    while let Some(choice) = BestBot::new(1).choose(&game) {
        game.reseed(game.steps());
        assert_eq!(BestBot::new(1).choose(&game), Some(choice));
        game.apply(choice, &mut ()).unwrap();
    }
    assert_eq!(game.steps(), 30);
}

#[test]
#[ignore = "plays 200 games of each level with each bot, and prints the rates of docs/performance.md"]
fn win_rates_are_within_their_bands() {
    let levels = levels();
    for (number, config) in (1..).zip(&levels) {
        let percent = |won: &dyn Fn(&u64) -> bool| (0..200).filter(won).count() as f64 / 2.0;
        let best = percent(&|&seed| wins(config, seed, BestBot::new));
        let random = percent(&|&seed| wins(config, seed, RandomBot::with_all_steps));
        println!("| {number} | {} | {best} | {random} |", config.name().unwrap());
        let band = match number {
            ..=3 => 90.0..=100.0,
            28..=32 => 15.0..=60.0,
            33.. => 40.0..=100.0,
            _ => 15.0..=100.0,
        };
        assert!(band.contains(&best) && random <= best - 10.0, "level {number}");
        assert!(number < levels.len() || random <= 1.0, "luck wins the last level");
    }
}
