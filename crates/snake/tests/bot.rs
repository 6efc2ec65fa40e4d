//! How well `BestBot` plays.

use snake::{
    BestBot, BonusRule, Bot, CAMPAIGN, Config, Ending, Game, Mode, Session, Size, Snake, Status,
    grid_core::Rng,
};

const MAX_STEPS: u64 = 200_000;

fn played(config: &Config, seed: u64) -> Snake {
    let mut session = Session::<Snake>::new(config.clone(), seed).unwrap();
    session.play(&mut BestBot::new(seed), MAX_STEPS).unwrap();
    session.game().clone()
}

fn assert_filled(game: &Snake) {
    assert_eq!(game.ending(), Some(Ending::FilledBoard), "{:?}\n{game}", game.config());
    assert_eq!(game.length(), game.board().size().area());
}

#[test]
fn it_fills_the_board_of_each_open_mode_in_few_moves() {
    for mode in [Mode::Classic, Mode::Wrap, Mode::Strict] {
        let game = played(&Config::new(mode), 1);
        assert_filled(&game);
        assert!(game.steps() < 46_500, "{mode} took {} moves", game.steps());
    }
}

#[test]
fn it_never_loses_on_an_open_board_with_even_sides() {
    for seed in 0..400 {
        let mut rng = Rng::new(seed);
        let mut side = || 2 + 2 * rng.below(6) as u16;
        let config = Config::new([Mode::Classic, Mode::Wrap, Mode::Strict][seed as usize % 3])
            .with_size(Size::new(side().max(4), side()))
            .with_growth([1, 1, 2, 32][seed as usize % 4])
            .with_bonus(BonusRule::default());
        assert_filled(&played(&config, seed));
    }
}

#[test]
fn a_fresh_bot_can_take_over_in_the_middle_of_a_route() {
    for seed in 0..20 {
        let config = Config::new(Mode::Strict).with_size(Size::new(12, 12));
        let mut session = Session::<Snake>::new(config, seed).unwrap();
        for steps in (0..MAX_STEPS).step_by(97) {
            session.play(&mut BestBot::new(seed), steps).unwrap();
        }
        assert_filled(session.game());
    }
}

#[test]
fn one_bot_notices_an_undo_or_another_game() {
    let mut bot = BestBot::new(0);
    for side in [10, 6, 12] {
        let config = Config::default().with_size(Size::new(side, side));
        let mut session = Session::<Snake>::new(config, 4).unwrap();
        session.play(&mut bot, 50).unwrap();
        assert!(session.undo() && session.undo());
        session.play(&mut bot, MAX_STEPS).unwrap();
        assert_filled(session.game());
        assert_eq!(bot.choose(session.game()), None);
    }
}

#[test]
fn it_does_not_see_the_food_to_come() {
    let last_map = CAMPAIGN.numbers().next_back().and_then(|number| CAMPAIGN.config(number));
    for config in [Config::default(), last_map.unwrap()] {
        let (mut game, mut bot) = (Snake::new(&config, 5).unwrap(), BestBot::new(5));
        for seed in 0..300 {
            let mut other_future = game.clone();
            other_future.reseed(seed);
            let action = bot.clone().choose(&other_future);
            assert_eq!(bot.choose(&game), action);
            game.apply(action.unwrap(), &mut ()).unwrap();
        }
    }
}

#[test]
fn it_wins_every_campaign_map_on_at_least_19_of_20_seeds() {
    for number in CAMPAIGN.numbers() {
        let config = CAMPAIGN.config(number).unwrap();
        let wins = (0..20).filter(|&seed| played(&config, seed).status() == Status::Won).count();
        assert!(wins >= 19, "map {number}: {wins} wins");
    }
}

#[test]
fn it_gets_far_on_a_board_that_has_no_full_cycle() {
    let config = Config::default().with_size(Size::new(9, 9));
    let segments: usize = (0..10).map(|seed| played(&config, seed).length()).sum();
    assert!(segments > 10 * 75, "{segments} segments in ten games");
}

#[test]
fn it_brings_random_maps_to_an_end() {
    let mut games = 0;
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let mut cells = [b'.'; 42].map(|floor| if rng.below(5) == 0 { b'#' } else { floor });
        cells[..4].copy_from_slice(b"1122");
        rng.shuffle(&mut cells);
        let rows: Vec<_> = cells.chunks(7).map(String::from_utf8_lossy).collect();
        let mode = [Mode::Campaign, Mode::Wrap, Mode::Strict][seed as usize % 3];
        let config = Config::new(mode).with_grid(rows.join("\n"));
        if Snake::new(&config, seed).is_ok() {
            let game = played(&config, seed);
            assert!(game.status().is_over(), "{mode}, seed {seed}:\n{game}");
            games += 1;
        }
    }
    assert!(games > 250);
}

#[test]
#[ignore = "500 whole games take minutes; use --release"]
fn it_beats_the_record_on_strict() {
    let seeds = 1_000_000..1_000_500;
    let games = seeds.map(|seed| played(&Config::new(Mode::Strict), seed));
    let moves: Vec<f64> = games.inspect(assert_filled).map(|game| game.steps() as f64).collect();
    let mean = moves.iter().sum::<f64>() / moves.len() as f64;
    let variance = moves.iter().map(|game| (game - mean).powi(2)).sum::<f64>() / moves.len() as f64;
    println!("mean {mean:.0} moves, standard deviation {:.0}", variance.sqrt());
    assert!(mean <= 46_500.0);
}
