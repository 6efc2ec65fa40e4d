//! How the opponents play, alone.

use tetris::{
    Action, Board, Bot, CAMPAIGN, Config, Game, Garbage, Handling, Millis, Mode, Named, Opponent,
    SoftDrop, Status, Tetris, Ticks, grid_core::matches::Skill,
};

pub const PEOPLE: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

/// Plays as a race does. `watch` sees each action before it is made, and may change the game.
fn play_watched(
    config: &Config,
    (skill, seed): (Skill, u64),
    seconds: u32,
    mut watch: impl FnMut(&mut Tetris, Action),
) -> Tetris {
    let (mut game, mut bot) = (Tetris::new(config, seed).unwrap(), Opponent::new(skill, seed));
    while !game.status().is_over() && game.time_played() < Ticks::from_secs(seconds) {
        let mut ticks = 1;
        if let Some(action) = bot.choose(&game) {
            watch(&mut game, action);
            let done = game.apply(action, &mut ());
            done.unwrap_or_else(|why| panic!("{skill}, {action:?}: {why}\n{config:?}"));
            if matches!(action, Action::Place(_) | Action::HoldAndPlace(_)) {
                ticks = game.step_cost().0;
            }
        }
        (0..ticks).for_each(|_| game.tick(&mut ()));
    }
    game
}

pub fn play(config: &Config, skill: Skill, seed: u64, seconds: u32) -> Tetris {
    play_watched(config, (skill, seed), seconds, |_, _| {})
}

#[test]
fn every_skill_places_pieces_in_every_mode_and_with_any_handling() {
    let odd = Handling::new()
        .with_repeat_delay(Millis(17))
        .with_repeat_rate(Millis(0))
        .with_soft_drop(SoftDrop::Instant)
        .with_initial_turn(true)
        .with_initial_hold(true)
        .with_hard_drop_guard(Millis(500))
        .with_previews(0);
    let unusual = [
        Config::new(Mode::Marathon).with_start_level(20),
        Config::new(Mode::Zen).with_handling(odd),
        Config::new(Mode::Zen).with_handling(odd.with_repeat_delay(Millis(0))),
        Config::new(Mode::Zen).with_size(Board::MAX_SIZE).with_can_hold(false),
        Config::new(Mode::Finesse).with_size(Board::MIN_SIZE),
    ];
    for config in Mode::ALL.iter().copied().map(Config::new).chain(unusual) {
        for &skill in Skill::ALL {
            let game = play(&config, skill, 1, 40);
            assert!(game.steps() >= 8 || game.status().is_over(), "{skill} stalls in {config:?}");
        }
    }
}

#[test]
fn people_press_keys_at_a_persons_pace() {
    for (skill, pace) in PEOPLE.into_iter().zip([0.35..0.6, 0.7..1.2, 1.3..2.0]) {
        let game = play_watched(&Config::new(Mode::Zen), (skill, 1), 60, |_, action| {
            assert!(matches!(action, Action::Press(_) | Action::Release(_)));
        });
        assert!(pace.contains(&game.pieces_per_second()), "{skill}: {}", game.pieces_per_second());
    }
}

#[test]
fn opponents_of_one_skill_play_apart_by_their_seeds() {
    for &skill in Skill::ALL {
        let boards = [1, 2].map(|seed| {
            let mut bot = Opponent::new(skill, seed);
            let mut game = Tetris::new(&Config::new(Mode::Zen), 1).unwrap();
            while game.steps() < 40 && !game.status().is_over() {
                bot.choose(&game).into_iter().for_each(|step| game.apply(step, &mut ()).unwrap());
                game.tick(&mut ());
            }
            game.board().clone()
        });
        assert_ne!(boards[0], boards[1], "{skill}");
    }
}

#[test]
fn no_skill_knows_the_pieces_or_the_holes_to_come() {
    let config = Config::new(Mode::Zen).with_handling(Handling::new().with_previews(1));
    for &skill in Skill::ALL {
        let (mut game, mut bot) = (Tetris::new(&config, 1).unwrap(), Opponent::new(skill, 1));
        for tick in 0..600 {
            if tick % 200 == 0 && !game.status().is_over() {
                game.add_garbage(Garbage::new(2)).unwrap();
            }
            let mut redrawn = game.clone();
            redrawn.reseed(tick);
            let (guess, action) = (bot.clone().choose(&redrawn), bot.choose(&game));
            assert_eq!(guess, action);
            action.into_iter().for_each(|action| game.apply(action, &mut ()).unwrap());
            game.tick(&mut ());
        }
    }
}

#[test]
fn best_solves_every_puzzle_and_hard_most_of_them_with_keys() {
    let solved = |skill| {
        let puzzles = CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number));
        puzzles.filter(|config| play(config, skill, 1, 120).status() == Status::Won).count()
    };
    assert_eq!(solved(Skill::Best), CAMPAIGN.numbers().count());
    assert!(solved(Skill::Hard) >= 9, "{}", solved(Skill::Hard));
}
