//! Blocks as a race.

use tetris::{
    Action, BestBot, Bot, Config, Game, Goal, Handling, Key, Mode, Named, Opponent, Session,
    Status, Tetris, Ticks,
    grid_core::{
        Rng,
        conformance::Suite,
        matches::{
            Finish, Ghost, Match, Race, RaceConfig, Racer, Seat, SeatMove, Series, SeriesConfig,
            Skill,
        },
    },
};

use crate::table::{A, B, placements};

#[test]
fn each_mode_has_its_finish() {
    let finish = |mode| Tetris::finish(&Config::new(mode));
    assert_eq!([Mode::Marathon, Mode::Sprint, Mode::Dig].map(finish), [Finish::Goal; 3]);
    assert_eq!([Mode::Classic, Mode::Zen, Mode::Finesse].map(finish), [Finish::Endless; 3]);
    assert_eq!(finish(Mode::Ultra), Finish::Score);

    let set = Config::new(Mode::Puzzle).with_queue("TIO".parse().unwrap());
    assert_eq!(Tetris::finish(&set), Finish::Score);
    assert_eq!(Tetris::finish(&set.clone().with_then_bags(true)), Finish::Endless);
    assert_eq!(Tetris::finish(&set.with_goal(Goal::PerfectClear)), Finish::Goal);
}

#[test]
fn a_series_counts_down_only_for_a_mode_that_does_not() {
    let countdown = |mode| {
        let round = RaceConfig::new(Config::new(mode), 2);
        Series::<Race<Tetris>>::new(&SeriesConfig::new(round, 1), 1).unwrap().countdown()
    };
    assert_eq!([Mode::Sprint, Mode::Ultra].map(countdown), [Ticks::ZERO; 2]);
    assert_eq!(countdown(Mode::Marathon), Series::<Race<Tetris>>::COUNTDOWN);
}

#[test]
fn keys_are_free_and_a_whole_piece_pays_its_cost() {
    let own = Handling::new().with_previews(2);
    let config = RaceConfig::<Tetris>::new(Config::new(Mode::Zen), 2).with_handling(B, own);
    let mut race = Race::<Tetris>::new(&config, 1).unwrap();
    assert_eq!([A, B].map(|seat| race.board(seat).unwrap().previews().len()), [5, 2]);
    race.apply(SeatMove(A, Action::Press(Key::HardDrop)), &mut ()).unwrap();
    race.apply(SeatMove(B, Action::Place(placements(race.board(B).unwrap())[0])), &mut ()).unwrap();
    assert_eq!([A, B].map(|seat| race.wait(seat)), [Ticks::ZERO, Ticks(24)]);
}

#[test]
fn ghosts_of_keys_and_of_steps_play_their_games_again() {
    let start = || Session::<Tetris>::new(Config::new(Mode::Sprint20), 4).unwrap();
    let (mut by_steps, mut by_keys) = (start(), start());
    by_steps.play(&mut BestBot::new(0), 1_000).unwrap();
    let mut person = Opponent::new(Skill::Hard, 4);
    while !by_keys.game().status().is_over() {
        if let Some(action) = person.choose(by_keys.game()) {
            by_keys.apply(action, &mut ()).unwrap();
        }
        by_keys.tick(&mut ());
    }
    for solo in [by_steps, by_keys] {
        assert_eq!(solo.game().status(), Status::Won);
        let config = RaceConfig::<Tetris>::new(solo.config().clone(), 2);
        let mut race = Session::<Race<Tetris>>::new(config, solo.seed()).unwrap();
        let ghost = Ghost::new(&solo.replay());
        race.play_match(&mut [ghost.clone(), ghost], Ticks::from_secs(120)).unwrap();
        assert_eq!(race.game().board(B).unwrap().checksum(), solo.game().checksum());
    }
}

fn stray_action(race: &Race<Tetris>, rng: &mut Rng) -> SeatMove<Action> {
    let (seat, key) = (Seat(rng.index(race.seats()) as u8), Key::ALL[rng.index(Key::ALL.len())]);
    let is_held = race.board(seat).unwrap().is_held(key);
    SeatMove(seat, if is_held { Action::Release(key) } else { Action::Press(key) })
}

#[test]
fn races_obey_the_laws_of_a_match() {
    let level = Config::new(Mode::Puzzle).with_grid("XX....").with_queue("IOT".parse().unwrap());
    let configs = [(Config::new(Mode::Dig), 2), (Config::new(Mode::Classic), 3), (level, 4)];
    let suite =
        Suite::<Race<Tetris>>::new(configs.map(|(game, seats)| RaceConfig::new(game, seats)));
    suite.with_stray_actions(stray_action).with_cases(2).with_equal_seats().run_match().unwrap();
}

#[test]
fn a_seat_with_no_handling_of_its_own_has_that_of_the_game() {
    let own = Handling::new().with_previews(2);
    let config = RaceConfig::<Tetris>::new(Config::new(Mode::Zen).with_handling(own), 2);
    assert_eq!(config.handling(B), own);
}
