use grid_core::{
    Game, Status, Ticks,
    conformance::Suite,
    matches::{Match, Race, RaceConfig, RaceEvent, RaceIllegal, Seat, SeatMove},
};

use crate::{
    A, B, C, act,
    counter::{Config, Counter, Move, Move::*, Refused, race, to_goal},
    refusal, wait,
};

const MINUTE: u32 = 3600;

/// The race after one tick with these moves.
fn after(config: Config, seats: usize, moves: &[(Seat, Move)]) -> Race<Counter> {
    let mut race = race(config, seats);
    moves.iter().for_each(|&(seat, chosen)| act(&mut race, seat, chosen));
    assert_eq!(race.status(), Status::Playing, "only a tick ends a race");
    wait(&mut race, 1);
    race
}

#[test]
fn races_of_every_finish_conform() {
    let waiting = Config { wait: (Ticks(7), Ticks(3)), ..to_goal(60) };
    let limited = Config { steps: Some(20), ..Config::default() };
    let configs = [(to_goal(12), 4), (waiting, 2), (limited, 3), (Config::default(), 2)];
    Suite::<Race<Counter>>::new(configs.map(|(config, seats)| RaceConfig::new(config, seats)))
        .with_stray_actions(|_, rng| {
            let chosen =
                if rng.below(30) == 0 { Lose } else { [Key, Take(9), Take(10)][rng.index(3)] };
            SeatMove(Seat(rng.below(5) as u8), chosen)
        })
        .with_equal_seats()
        .run_match()
        .unwrap();
}

#[test]
fn the_first_at_the_goal_wins_and_the_rest_go_by_score() {
    let mut race = race(to_goal(5), 3);
    let mut events = Vec::new();
    act(&mut race, A, Take(4));
    race.apply(SeatMove(C, Take(5)), &mut events).unwrap();
    race.tick(&mut events);
    assert!(matches!(
        events[..],
        [RaceEvent::Board(C, 5), RaceEvent::Finished(C), RaceEvent::Ended { winner: Some(C), .. }]
    ));
    assert_eq!(race.standings().places(), [2, 3, 1]);
    assert_eq!(refusal(&mut race, A, Take(1)), RaceIllegal::Over);
}

#[test]
fn the_goal_in_one_tick_goes_by_score_and_not_by_order() {
    for [first, second] in [[A, B], [B, A]] {
        let outcome = |one, other| {
            let race = after(to_goal(5), 2, &[(first, Take(one)), (second, Take(other))]);
            (race.status(), race.winner())
        };
        assert_eq!(outcome(5, 6), (Status::Won, Some(second)));
        assert_eq!(outcome(6, 5), (Status::Won, Some(first)));
        assert_eq!(outcome(5, 5), (Status::Lost, None));
    }
}

#[test]
fn when_nobody_reaches_the_goal_the_best_score_wins() {
    let race = after(to_goal(50), 2, &[(A, Take(1)), (B, Take(2)), (A, Lose), (B, Lose)]);
    assert_eq!(race.winner(), Some(B));
}

#[test]
fn the_last_seat_that_plays_wins_as_soon_as_it_is_ahead() {
    for config in [to_goal(50), Config::default()] {
        let mut race = after(config, 2, &[(A, Take(3)), (A, Lose), (B, Take(3))]);
        assert_eq!(race.status(), Status::Playing);
        assert_eq!(refusal(&mut race, A, Take(1)), RaceIllegal::Finished);
        act(&mut race, B, Take(1));
        wait(&mut race, 1);
        assert_eq!(race.winner(), Some(B));
    }
}

#[test]
fn a_game_with_a_limit_is_played_out_and_speed_counts_for_nothing() {
    let config = Config { steps: Some(2), ..Config::default() };
    let mut race = after(config, 2, &[(A, Take(1)), (A, Take(1)), (B, Take(9))]);
    assert_eq!(race.status(), Status::Playing);
    act(&mut race, B, Take(1));
    wait(&mut race, 1);
    assert_eq!((race.winner(), race.score()), (Some(B), 10));
}

/// How long a race lasts in which both seats take a point every minute.
fn length_with_slow_play(config: Config) -> u32 {
    let (mut race, mut ticks) = (race(config, 2), 0);
    while !race.status().is_over() {
        if ticks % MINUTE == 0 {
            [A, B].into_iter().for_each(|seat| act(&mut race, seat, Take(1)));
        }
        race.tick(&mut ());
        ticks += 1;
    }
    ticks
}

#[test]
fn every_race_ends() {
    assert_eq!(length_with_slow_play(Config::default()), 3 * MINUTE);
    assert_eq!(length_with_slow_play(to_goal(1_000)), 60 * MINUTE);
    assert_eq!(race(Config::default(), 2).time_left(), Some(Ticks(3 * MINUTE)));
    assert_eq!(race(to_goal(9), 2).time_left(), None);
}

#[test]
fn a_seat_that_makes_no_step_for_three_minutes_is_finished() {
    let mut race = race(to_goal(50), 2);
    act(&mut race, A, Take(1));
    act(&mut race, A, Lose);
    wait(&mut race, 3 * MINUTE - 1);
    act(&mut race, B, Key);
    assert!(matches!(
        wait(&mut race, 1)[..],
        [RaceEvent::Finished(B), RaceEvent::Ended { winner: Some(A), .. }]
    ));
}

#[test]
fn a_seat_waits_after_a_step_and_its_board_rests_for_the_end_of_the_wait() {
    let mut race = race(Config { wait: (Ticks(10), Ticks(4)), ..to_goal(50) }, 2);
    assert_eq!(refusal(&mut race, A, Take(10)), RaceIllegal::Board(Refused));
    act(&mut race, A, Key);
    act(&mut race, A, Take(1));
    wait(&mut race, 4);
    assert_eq!(race.board(A).unwrap().clock, 4);
    wait(&mut race, 5);
    assert_eq!((race.wait(A), race.wait(B)), (Ticks::ONE, Ticks::ZERO));
    assert_eq!(refusal(&mut race, A, Key), RaceIllegal::Waiting);
    wait(&mut race, 1);
    assert_eq!([A, B].map(|seat| race.board(seat).unwrap().clock), [4, 10]);
    assert_eq!([A, B].map(|seat| race.time_played(seat).0), [4, 10]);
    act(&mut race, A, Take(1));
}

#[test]
fn a_retired_seat_ranks_last_unless_it_had_reached_the_goal() {
    let mut race = after(to_goal(9), 3, &[(A, Take(8))]);
    race.retire(A, &mut ());
    assert_eq!(race.standings().places(), [3, 1, 1]);
    act(&mut race, B, Take(9));
    race.retire(B, &mut ());
    wait(&mut race, 1);
    assert_eq!((race.winner(), race.is_retired(B)), (Some(B), false));
}

#[test]
fn each_seat_has_its_own_handling_and_the_file_holds_only_what_differs() {
    let config = RaceConfig::<Counter>::new(to_goal(50), 3).with_handling(C, 0);
    assert!(serde_json::to_string(&config).unwrap().ends_with(r#"},"seats":3}"#));
    let config = config.with_handling(B, 4);
    let json = serde_json::to_string(&config).unwrap();
    assert!(json.ends_with(r#""seats":3,"handling":[null,4]}"#), "{json}");
    assert_eq!(serde_json::from_str::<RaceConfig<Counter>>(&json).unwrap(), config);

    let mut race = Race::<Counter>::new(&config, 1).unwrap();
    Seat::all(3).for_each(|seat| act(&mut race, seat, Take(1)));
    assert_eq!([A, B, C].map(|seat| race.score_of(seat)), [1, 5, 1]);
}

#[test]
fn a_strangers_config_is_refused_with_its_cause() {
    let error = |rest: &str| {
        let config = serde_json::from_str(&format!(r#"{{"game":{{}},{rest}}}"#)).unwrap();
        Race::<Counter>::new(&config, 1).err().map(|error| error.to_string())
    };
    for seats in [0, 1, 5, u32::MAX] {
        let expected = format!("this match takes 2 to 4 seats, not {seats}");
        assert_eq!(error(&format!(r#""seats":{seats}"#)), Some(expected));
    }
    assert_eq!(error(r#""seats":2,"handling":[null,99]"#), Some(Refused.to_string()));
    assert_eq!(error(r#""seats":2,"handling":[1,2,99,99,99,99,99,99]"#), None);
}

#[test]
fn a_seat_that_is_not_there_is_refused() {
    let (mut race, absent) = (race(to_goal(9), 2), Seat(u8::MAX));
    assert_eq!(refusal(&mut race, absent, Key), RaceIllegal::NoSuchSeat(absent));
    assert_eq!((race.board(absent), race.wait(absent)), (None, Ticks::ZERO));
}
