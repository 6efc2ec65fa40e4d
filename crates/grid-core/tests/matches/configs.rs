//! What a race and a series take over from their game.

use grid_core::{
    Game, GameConfig, ReplayFormat, Ticks,
    matches::{Finish, Match, MatchConfig, Race, RaceConfig, Seat, Series, SeriesConfig},
};

use crate::{
    A, B,
    counter::{Config, Counter, race, to_goal},
};

#[test]
fn a_race_is_of_two_seats_and_a_series_to_one_win_unless_told_otherwise() {
    let series = SeriesConfig::<RaceConfig<Counter>>::default();
    assert_eq!((series.wins, series.seats()), (1, 2));
    assert_eq!(series.round, RaceConfig::new(Config::default(), 2));
    assert_eq!((series.level(), series.name()), (None, None));
    assert_eq!(series.replay_format(), ReplayFormat::V1);
}

#[test]
fn configs_differ_by_their_game_their_seats_and_each_handling() {
    let config = RaceConfig::<Counter>::new(Config { bonus: 2, ..to_goal(9) }, 2);
    assert_eq!(config.clone().with_seats(3), RaceConfig::new(*config.game(), 3));
    assert_ne!(config.clone().with_seats(3), config);
    assert_ne!(RaceConfig::new(to_goal(9), 2), config);

    let own = config.clone().with_handling(B, 5).with_handling(A, 0);
    assert_eq!([A, B, Seat(9)].map(|seat| own.handling(seat)), [0, 5, 2]);
    assert_ne!(own, config);
    assert_eq!(own.with_handling(A, 2).with_handling(B, 2), config);
}

#[test]
fn a_match_has_the_finish_the_pace_and_the_steps_of_its_game() {
    let limited = Config { steps: Some(2), ..Config::default() };
    let finishes = [to_goal(9), limited, Config::default()].map(|it| race(it, 2).finish());
    assert_eq!(finishes, [Finish::Goal, Finish::Score, Finish::Endless]);

    let config = SeriesConfig::new(RaceConfig::new(Config::default(), 3), 1);
    let series = Series::<Race<Counter>>::new(&config, 1).unwrap();
    assert_eq!((series.seats(), series.step_cost()), (3, Ticks::ONE));
    assert!(!series.has_countdown());
    let solo = Counter::new(&Config::default(), 1).unwrap();
    assert_eq!(series.steps_per_snapshot(), 3 * solo.steps_per_snapshot());

    let (mut legal, mut all) = (Vec::new(), Vec::new());
    solo.legal_steps(&mut legal);
    solo.all_steps(&mut all);
    assert_eq!(all, legal);
}
