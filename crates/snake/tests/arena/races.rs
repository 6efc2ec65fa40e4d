//! Snake in races, and its opponents there.

use snake::{
    Action, BestBot, Bot, CAMPAIGN, Config, Direction, Game, Illegal, LevelNumber, Mode, Named,
    Opponent, Session, Size, Snake, Status, Ticks,
    grid_core::{
        conformance::{Suite, duel},
        matches::{
            Finish, Ghost, Race, RaceBot, RaceConfig, Racer, Seat, SeatBot, SeatMove, Skill,
        },
    },
};

use crate::{
    bots::{FRESH_SEEDS, LADDER},
    conformance::any_action,
};

const LIMIT: Ticks = Ticks::from_secs(3601);

fn level(number: u16) -> Config {
    CAMPAIGN.config(LevelNumber::new(number).unwrap()).unwrap()
}

fn race(config: Config) -> RaceConfig<Snake> {
    RaceConfig::new(config, 2)
}

#[test]
fn a_race_of_snake_keeps_the_laws_of_every_match() {
    let tiny = Config::new(Mode::Wrap).with_size(Size::new(4, 4)).with_length(1);
    let configs = [race(level(7)), race(tiny.clone()), race(tiny.with_target(3)).with_seats(4)];
    Suite::<Race<Snake>>::new(configs)
        .with_stray_actions(|_, rng| SeatMove(Seat(rng.below(3) as u8), any_action(rng)))
        .with_cases(6)
        .with_equal_seats()
        .run_match()
        .unwrap();
}

#[test]
fn steps_gain_nothing_on_the_timer_whenever_they_are_made() {
    let config = race(Config::new(Mode::Wrap).with_size(Size::new(200, 200)));
    for every in 1..=20 {
        let mut race = Race::<Snake>::new(&config, 1).unwrap();
        race.apply(SeatMove(Seat(1), Action::Turn(Direction::Right)), &mut ()).unwrap();
        for tick in 0..420 {
            if tick % every == 0 && race.wait(Seat(0)) == Ticks::ZERO {
                race.apply(SeatMove(Seat(0), Action::Step(Direction::Right)), &mut ()).unwrap();
            }
            race.tick(&mut ());
        }
        assert_eq!(
            [0, 1].map(|seat| race.board(Seat(seat)).unwrap().steps()),
            [50, 50],
            "every {every}"
        );
    }
}

#[test]
fn the_ghost_of_a_game_by_steps_or_by_keys_goes_the_same_way() {
    let mut by_steps = Session::<Snake>::new(level(7), 5).unwrap();
    by_steps.play(&mut BestBot::new(5), 10_000).unwrap();
    let (mut by_keys, mut keys) =
        (Session::<Snake>::new(level(7), 5).unwrap(), Opponent::new(Skill::Best, 5));
    while !by_keys.game().status().is_over() {
        if let Some(turn) = keys.choose(by_keys.game()) {
            by_keys.apply(turn, &mut ()).unwrap();
        }
        by_keys.tick(&mut ());
    }
    for solo in [by_steps, by_keys] {
        let mut session = Session::<Race<Snake>>::new(race(level(7)), 5).unwrap();
        let (mut one, mut other) = (Ghost::new(&solo.replay()), Ghost::new(&solo.replay()));
        let mut ghosts: [&mut dyn SeatBot<Race<Snake>>; 2] = [&mut one, &mut other];
        session.play_match(&mut ghosts, LIMIT).unwrap();
        let (ghost, recorded) = (session.game().board(Seat(0)).unwrap(), solo.game());
        assert_eq!((ghost.status(), ghost.steps()), (Status::Won, recorded.steps()));
        assert_eq!(ghost.to_string(), recorded.to_string());
    }
}

#[test]
fn every_skill_races_every_mode_and_level_without_a_refused_move() {
    let modes = Mode::ALL.iter().map(|&mode| Config::new(mode));
    let levels = CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number));
    let odd =
        [Config::default().with_size(Size::new(256, 256)), Config::default().with_grid("..>.")];
    for config in modes.chain(levels).chain(odd) {
        for &skill in Skill::ALL {
            let (mut game, mut opponent) =
                (Snake::new(&config, 1).unwrap(), Opponent::new(skill, 1));
            let moves = if skill == Skill::Best { 400 } else { 40 };
            while game.steps() < moves && !game.status().is_over() {
                opponent.choose(&game).into_iter().for_each(|it| game.apply(it, &mut ()).unwrap());
                game.tick(&mut ());
            }
            assert!(skill != Skill::Best || game.score() > 0, "{config:?}");
        }
    }
}

#[test]
#[ignore = "plays 4,000 races"]
fn each_skill_outraces_the_one_below() {
    let modes = [Mode::Classic, Mode::Wrap].map(|mode| (mode.to_string(), Config::new(mode)));
    let levels = [1, 7, 12].map(|number| (format!("level {number}"), level(number)));
    let mut shortfalls = 0;
    for (name, config) in modes.into_iter().chain(levels) {
        for (skill, rival) in LADDER {
            let bot = |skill| move |seed| RaceBot(Opponent::new(skill, seed));
            let config = race(config.clone());
            let result =
                duel::<Race<Snake>, _, _>(&config, FRESH_SEEDS, LIMIT, bot(skill), bot(rival));
            let result = result.unwrap();
            println!("race, {name}: {skill} against {rival}: {result}");
            shortfalls += usize::from(result.share_won() < 0.65);
        }
    }
    assert_eq!(shortfalls, 0);
}

#[test]
fn a_step_in_a_race_waits_for_the_timer_and_a_turn_does_not() {
    let (open, step) = (Config::default().with_grid("..>\n..."), Action::Step);
    let finishes = [Snake::finish(&open), Snake::finish(&level(1))];
    assert_eq!(finishes, [Finish::Endless, Finish::Goal]);

    let mut game = Snake::new(&open, 1).unwrap();
    assert_eq!(game.apply_in_race(step(Direction::Left), &mut ()), Err(Illegal::Reversal));
    assert!(game.waits_to_start());
    assert_eq!(game.apply_in_race(Action::Turn(Direction::Up), &mut ()), Ok(Ticks::ZERO));
    assert!(!game.waits_to_start());
    (0..3).for_each(|_| game.tick(&mut ()));
    assert_eq!(game.apply_in_race(step(Direction::Down), &mut ()), Ok(Ticks(6)));
    assert_eq!((game.queued_turns(), game.steps()), (&[Direction::Down][..], 0));
    (0..20).for_each(|_| game.tick(&mut ()));
    assert_eq!(game.apply_in_race(step(Direction::Left), &mut ()), Err(Illegal::GameOver));
}
