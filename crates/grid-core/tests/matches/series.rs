use grid_core::{
    Game, RandomBot, Replay, Rng, Session, Status, Ticks,
    conformance::Suite,
    matches::{
        Match, Race, RaceConfig, Seat, SeatMove, Series, SeriesConfig, SeriesEvent, SeriesIllegal,
        SeriesMove::{Play, Ready, Resign},
    },
};

use crate::{
    A, B, C, act,
    counter::{Config, Counter, Move, Move::*, to_goal},
    refusal, wait,
};

type Races = Series<Race<Counter>>;

const COUNTDOWN: u32 = 90;

fn config(round: Config, seats: usize, wins: u8) -> SeriesConfig<RaceConfig<Counter>> {
    SeriesConfig::new(RaceConfig::new(round, seats), wins)
}

fn series(seats: usize, wins: u8) -> Races {
    Races::new(&config(to_goal(5), seats, wins), 7).unwrap()
}

/// Starts the next round if need be, and lets these seats reach its goal together.
fn play_round(series: &mut Races, first: &[Seat]) -> Vec<<Races as Game>::Event> {
    if series.is_between_rounds() {
        for seat in Seat::all(series.seats()) {
            if series.is_playing(seat) {
                act(series, seat, Ready);
            }
        }
        wait(series, 1);
    }
    wait(series, series.countdown().0);
    first.iter().for_each(|&seat| act(series, seat, Play(Take(5))));
    wait(series, 1)
}

fn stray(rng: &mut Rng) -> SeatMove<Move> {
    SeatMove(Seat(rng.below(5) as u8), [Key, Take(3), Take(10), Lose][rng.index(4)])
}

#[test]
fn series_conform() {
    let configs = [(2, 1), (2, 3), (4, 2)].map(|(seats, wins)| config(to_goal(12), seats, wins));
    Suite::<Races>::new(configs)
        .with_stray_actions(|_, rng| {
            let SeatMove(seat, chosen) = stray(rng);
            let other = if rng.below(20) == 0 { Resign } else { Ready };
            SeatMove(seat, if rng.below(6) == 0 { other } else { Play(chosen) })
        })
        .with_equal_seats()
        .run_match()
        .unwrap();
}

#[test]
fn a_series_to_one_win_ends_as_its_round_does() {
    let mut endings = Vec::new();
    for seed in 0..200 {
        let (mut rng, config) = (Rng::new(seed), config(to_goal(6), 3, 1));
        let mut series = Races::new(&config, seed).unwrap();
        let mut round = Race::<Counter>::new(&config.round, seed).unwrap();
        wait(&mut series, COUNTDOWN);
        while !round.status().is_over() {
            for _ in 0..rng.below(8) {
                let SeatMove(seat, chosen) = stray(&mut rng);
                if rng.below(20) == 0 {
                    round.retire(seat, &mut ());
                    series.retire(seat, &mut ());
                }
                let in_series = series.apply(SeatMove(seat, Play(chosen)), &mut ());
                assert_eq!(round.apply(SeatMove(seat, chosen), &mut ()).is_ok(), in_series.is_ok());
            }
            round.tick(&mut ());
            series.tick(&mut ());
            assert_eq!((series.status(), series.winner()), (round.status(), round.winner()));
            assert_eq!((series.score(), series.standings()), (round.score(), round.standings()));
        }
        endings.push(series.status());
    }
    assert!(endings.contains(&Status::Won) && endings.contains(&Status::Lost));
}

#[test]
fn a_round_stands_still_during_its_countdown() {
    let mut series = series(2, 2);
    assert_eq!(wait(&mut series, COUNTDOWN - 1), []);
    assert_eq!(refusal(&mut series, A, Play(Key)), SeriesIllegal::Countdown);
    assert_eq!(refusal(&mut series, A, Ready), SeriesIllegal::RoundRunning);
    assert_eq!(wait(&mut series, 1), [SeriesEvent::CountdownEnded]);
    assert_eq!(series.round().board(A).unwrap().clock, 0);
    act(&mut series, A, Play(Key));
}

#[test]
fn a_round_with_its_own_countdown_gets_no_other() {
    let round = Config { has_countdown: true, ..to_goal(5) };
    assert_eq!(Races::new(&config(round, 2, 1), 7).unwrap().countdown(), Ticks::ZERO);
}

#[test]
fn the_next_round_is_a_new_deal_once_all_are_ready() {
    let mut series = series(2, 2);
    assert_eq!(series.round().board(A).unwrap().seed, 7);
    let events = play_round(&mut series, &[B]);
    assert!(matches!(
        events.last(),
        Some(SeriesEvent::RoundOver { number: 0, winner: Some(B), .. })
    ));
    assert_eq!(refusal(&mut series, A, Play(Key)), SeriesIllegal::BetweenRounds);
    act(&mut series, A, Ready);
    assert_eq!(refusal(&mut series, A, Ready), SeriesIllegal::AlreadyReady);
    assert_eq!(wait(&mut series, 500), []);
    act(&mut series, B, Ready);
    assert!(matches!(wait(&mut series, 1)[..], [SeriesEvent::RoundBegan { number: 1, .. }]));

    let seed = series.round().board(A).unwrap().seed;
    let fresh = Race::<Counter>::new(&series.config().round, seed).unwrap();
    assert_ne!(seed, 7);
    assert_eq!(series.round().checksum(), fresh.checksum());
    assert_eq!((series.countdown().0, series.is_ready(A)), (COUNTDOWN, false));
}

#[test]
fn wins_decide_and_scores_add_up() {
    let mut series = series(3, 2);
    for first in [&[B][..], &[A, B], &[A]] {
        play_round(&mut series, first);
        assert!(series.is_between_rounds());
    }
    let events = play_round(&mut series, &[A]);
    assert!(matches!(events.last(), Some(SeriesEvent::Ended { winner: Some(A), .. })));
    assert_eq!(([A, B, C].map(|seat| series.wins(seat)), series.draws()), ([2, 1, 0], 1));
    assert_eq!(series.standings().places(), [1, 2, 3]);
    assert_eq!((series.score(), series.score_of(B), series.steps()), (15, 10, 5));
}

#[test]
fn as_many_draws_as_it_takes_wins_end_it_as_it_stands() {
    for (opening, winner) in [(&[B][..], Some(B)), (&[A, B], None)] {
        let mut series = series(2, 3);
        play_round(&mut series, opening);
        while !series.status().is_over() {
            play_round(&mut series, &[A, B]);
        }
        assert_eq!((series.draws(), series.winner()), (3, winner));
    }
}

#[test]
fn a_seat_that_resigns_is_out_of_every_later_round() {
    let mut series = series(3, 2);
    play_round(&mut series, &[A]);
    act(&mut series, A, Resign);
    assert_eq!(refusal(&mut series, A, Ready), SeriesIllegal::Resigned);
    play_round(&mut series, &[B]);
    assert!(series.round().is_retired(A) && series.is_between_rounds());
    assert_eq!(series.standings().places(), [3, 1, 2]);
}

#[test]
fn the_last_to_stay_wins_at_any_moment_and_leaving_together_is_a_draw() {
    let counting_down = series(2, 3);
    let (mut running, mut between) = (counting_down.clone(), counting_down.clone());
    play_round(&mut running, &[]);
    play_round(&mut between, &[A]);
    for start in [counting_down, running, between] {
        for (leavers, winner) in [(&[A][..], Some(B)), (&[A, B], None)] {
            let mut series = start.clone();
            leavers.iter().for_each(|&seat| act(&mut series, seat, Resign));
            let last = wait(&mut series, 1).pop();
            assert!(matches!(last, Some(SeriesEvent::Ended { winner: it, .. }) if it == winner));
        }
    }
}

#[test]
fn resigning_after_the_deciding_blow_changes_nothing() {
    for wins in [1, 2] {
        let mut series = series(2, wins);
        (1..wins).for_each(|_| drop(play_round(&mut series, &[A])));
        play_round(&mut series, &[]);
        act(&mut series, A, Play(Take(5)));
        act(&mut series, A, Resign);
        wait(&mut series, 1);
        assert_eq!(series.winner(), Some(A));
        assert_eq!(refusal(&mut series, B, Resign), SeriesIllegal::Over);
    }
}

#[test]
fn a_round_that_cannot_be_dealt_ends_it_as_it_stands() {
    let round = Config { only_seed: Some(7), ..to_goal(5) };
    let mut series = Races::new(&config(round, 2, 3), 7).unwrap();
    play_round(&mut series, &[B]);
    play_round(&mut series, &[]);
    assert_eq!((series.winner(), series.round_number()), (Some(B), 0));
}

#[test]
fn what_does_not_fit_is_refused_with_its_cause() {
    let error = |seats, wins| Races::new(&config(to_goal(5), seats, wins), 1).unwrap_err();
    assert_eq!(error(2, 0).to_string(), "a match is played to 1 to 9 wins, not 0");
    assert_eq!(error(2, 10).to_string(), "a match is played to 1 to 9 wins, not 10");
    assert_eq!(error(7, 1).to_string(), "this match takes 2 to 4 seats, not 7");
    assert_eq!(refusal(&mut series(2, 1), C, Resign), SeriesIllegal::NoSuchSeat(C));
}

#[test]
fn its_replay_is_short_lines_that_read_back() {
    let mut session = Session::<Races>::new(config(to_goal(5), 2, 3), 7).unwrap();
    session.play(&mut RandomBot::new(1), u64::MAX).unwrap();
    assert_eq!(session.game().status(), Status::Won);
    let json = session.replay().to_json();
    for part in
        [r#""game": "match""#, r#""seats":2},"wins":3}"#, r#",{"play":{"take":"#, r#"[1,"ready"]]"#]
    {
        assert!(json.contains(part), "{part} is not in {json}");
    }
    Replay::<Races>::from_json(&json).unwrap().verify().unwrap();
}
