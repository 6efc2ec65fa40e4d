use grid_core::{
    conformance::Suite,
    matches::{Match, MatchConfig, Seat, SeatMove, Series, SeriesConfig, SeriesMove},
};
use match3::{
    Event, Game, GameConfig, RandomBot, Replay, Session, Status, Ticks,
    turns::{Turns, TurnsConfig, TurnsEvent, TurnsIllegal},
};

use crate::{rest::check_rest, stray_swap};

fn start(config: &TurnsConfig) -> Turns {
    Turns::new(config, 1).unwrap()
}

fn try_hint(game: &mut Turns, seat: Seat) -> Result<Vec<TurnsEvent>, TurnsIllegal> {
    let (swap, mut events) = (game.board().suggest().unwrap(), Vec::new());
    game.apply(SeatMove(seat, swap), &mut events).map(|()| events)
}

fn wait(game: &mut Turns, ticks: Ticks) -> Vec<TurnsEvent> {
    let mut events = Vec::new();
    (0..ticks.0).for_each(|_| game.tick(&mut events));
    events
}

/// Takes hints to the end, and returns who moved, turn by turn.
fn order_of_play(mut game: Turns) -> String {
    let mut order = format!("{}", game.turn());
    while !game.status().is_over() {
        let (seat, round) = (game.turn(), game.round());
        let _ = try_hint(&mut game, seat);
        let ticks = game.wait().max(Ticks::ONE);
        if let [TurnsEvent::TurnBegan { seat, round: next, .. }] = wait(&mut game, ticks)[..] {
            order += &format!("{}{seat}", if next == round { "" } else { " " });
        }
    }
    order
}

fn invariant(game: &Turns) -> Result<(), String> {
    // The board stands still during a wait, and checking it in every tick would slow the soak.
    if game.wait() == Ticks::ZERO || game.status().is_over() {
        check_rest(game.board())?;
    }
    let points: u64 = Seat::all(game.seats()).map(|seat| game.score_of(seat)).sum();
    let is_stuck = game.swaps_left() == 0 && game.wait() == Ticks::ZERO;
    let laws = [
        (points == game.board().score(), "the seats' points are not the board's"),
        (game.board().ending().is_none(), "the board has no move"),
        (game.status().is_over() || !is_stuck, "the turn does not pass"),
        (game.round() <= game.rounds(), "there are too many rounds"),
    ];
    laws.iter().find(|law| !law.0).map_or(Ok(()), |law| Err(law.1.into()))
}

fn suite() -> Suite<Turns> {
    let hurried = TurnsConfig::new(3).with_turn_seconds(5).with_first(Seat(2));
    Suite::new([TurnsConfig::new(2), hurried, TurnsConfig::new(4)])
        .with_stray_actions(|_, rng| stray_swap(rng))
        .with_invariant(invariant)
}

#[test]
fn it_conforms() {
    suite().by_turns().with_cases(3).with_ticks(Ticks(3_000)).run_match().unwrap();
}

#[test]
fn a_series_of_it_conforms() {
    Suite::<Series<Turns>>::new([SeriesConfig::new(TurnsConfig::new(2), 2)])
        .with_stray_actions(|_, rng| {
            let SeatMove(seat, swap) = stray_swap(rng);
            SeatMove(
                seat,
                if rng.below(3_000) == 0 { SeriesMove::Resign } else { SeriesMove::Play(swap) },
            )
        })
        .by_turns()
        .with_cases(2)
        .with_ticks(Ticks(5_000))
        .run_match()
        .unwrap();
}

#[test]
#[ignore = "plays 10 million steps"]
fn soak() {
    suite().soak(10_000_000).unwrap();
}

#[test]
fn each_round_is_opened_by_the_next_seat() {
    assert_eq!(order_of_play(start(&TurnsConfig::new(2))), "01 10 01 10 01");
    let config = TurnsConfig::new(3).with_first(Seat(2));
    assert_eq!(order_of_play(start(&config)), "201 012 120 201 012");
    assert_eq!(
        [0, 1, 2, 3, u32::MAX].map(|round| config.for_round(round).first().0),
        [2, 0, 1, 2, 2]
    );
}

#[test]
fn a_player_fares_the_same_in_any_seat() {
    let scores_from_the_first = |first: u8| {
        let mut session =
            Session::<Turns>::new(TurnsConfig::new(4).with_first(Seat(first)), 3).unwrap();
        session.play(&mut Hints, u64::MAX).unwrap();
        [0, 1, 2, 3].map(|later| session.game().score_of(Seat((first + later) % 4)))
    };
    let expected = scores_from_the_first(0);
    assert!(expected.iter().all(|&score| score > 0));
    assert_eq!([1, 2, 3].map(scores_from_the_first), [expected; 3]);
}

struct Hints;

impl match3::Bot<Turns> for Hints {
    fn choose(&mut self, game: &Turns) -> Option<SeatMove<match3::Action>> {
        let swap = game.board().suggest().filter(|_| game.wait() == Ticks::ZERO)?;
        Some(SeatMove(game.turn(), swap))
    }
}

#[test]
fn a_turn_is_two_swaps_and_one_more_for_each_that_makes_a_special() {
    let (mut game, mut paid_swaps, mut free_swaps) = (start(&TurnsConfig::new(2)), [0; 2], 0);
    while !game.status().is_over() {
        let (seat, left, before) = (game.turn(), game.swaps_left(), game.score_of(game.turn()));
        let events = try_hint(&mut game, seat).unwrap();
        let is_made = |event: &_| matches!(event, TurnsEvent::Board(_, Event::Made { .. }));
        let is_free = events.iter().any(is_made);
        assert_eq!(events.contains(&TurnsEvent::ExtraSwap(seat)), is_free);
        assert_eq!(game.swaps_left(), left - u8::from(!is_free));
        assert!(game.score_of(seat) > before);
        paid_swaps[seat.index()] += u32::from(!is_free);
        free_swaps += u32::from(is_free);
        let ticks = game.wait();
        wait(&mut game, ticks);
    }
    assert!(paid_swaps == [10, 10] && free_swaps > 0);
    assert_eq!(game.score_of(game.winner().unwrap()), game.score());
}

#[test]
fn only_the_seat_whose_turn_it_is_may_swap_and_not_during_a_cascade() {
    let mut game = start(&TurnsConfig::new(2));
    assert_eq!(try_hint(&mut game, Seat(1)), Err(TurnsIllegal::NotYourTurn));
    assert_eq!(try_hint(&mut game, Seat(2)), Err(TurnsIllegal::NoSuchSeat(Seat(2))));
    try_hint(&mut game, Seat(0)).unwrap();
    let all_but_one = game.wait() - Ticks::ONE;
    wait(&mut game, all_but_one);
    assert_eq!(try_hint(&mut game, Seat(0)), Err(TurnsIllegal::Waiting));
    wait(&mut game, Ticks::ONE);
    try_hint(&mut game, Seat(0)).unwrap();
}

#[test]
fn a_turn_passes_when_its_time_runs_out_and_cascades_cost_none() {
    let mut game = start(&TurnsConfig::new(2).with_turn_seconds(5));
    wait(&mut game, Ticks(100));
    try_hint(&mut game, Seat(0)).unwrap();
    let all_but_one = game.wait() + Ticks(199);
    assert_eq!(wait(&mut game, all_but_one), []);
    assert!(matches!(
        wait(&mut game, Ticks::ONE)[..],
        [TurnsEvent::OutOfTime(Seat(0)), TurnsEvent::TurnBegan { seat: Seat(1), round: 1, .. }]
    ));
    assert_eq!((game.time_left(), game.swaps_left()), (Some(Ticks(300)), 2));
    let events = wait(&mut game, Ticks(9 * 300));
    assert!(matches!(events.last(), Some(TurnsEvent::Ended { winner: Some(Seat(0)), .. })));
}

#[test]
fn a_seat_that_leaves_loses_its_turns_and_its_place() {
    let mut game = start(&TurnsConfig::new(3));
    try_hint(&mut game, Seat(0)).unwrap();
    game.retire(Seat(0), &mut ());
    assert_eq!(game.standings().places(), [3, 1, 1]);
    assert_eq!(order_of_play(game), "012 12 21 12 12");
}

#[test]
fn a_strangers_config_is_refused_with_its_cause() {
    for (json, cause) in [
        (r#"{"seats":0}"#, "this match takes 2 to 4 seats, not 0"),
        (r#"{"seats":5}"#, "this match takes 2 to 4 seats, not 5"),
        (r#"{"first":255}"#, "there is no seat 255 to move first"),
        (r#"{"turn-seconds":0}"#, "a turn may last 5 to 600 seconds, not 0"),
        (r#"{"rules":2}"#, "rules version 2 is unknown"),
    ] {
        let config = SeriesConfig::new(serde_json::from_str(json).unwrap(), 1);
        let error = Series::<Turns>::new(&config, 1).unwrap_err().to_string();
        assert!(error.contains(cause), "{json} gave: {error}");
    }
}

#[test]
fn a_match_is_pinned_and_its_replay_reads_back() {
    let mut session = Session::<Turns>::new(TurnsConfig::new(3).with_turn_seconds(30), 7).unwrap();
    session.play(&mut RandomBot::new(7), u64::MAX).unwrap();
    let json = session.replay().to_json();
    assert!(json.contains(r#"{"rules":1,"seats":3,"first":0,"turn-seconds":30}"#), "{json}");
    Replay::<Turns>::from_json(&json).unwrap().verify().unwrap();
    let game = session.game();
    assert_eq!(
        (game.status(), game.score(), session.now().0, game.checksum()),
        (Status::Won, 3570, 1866, 0xde5b_c5a0_3cba_4e1d)
    );
}

#[test]
fn each_setting_of_a_config_is_kept() {
    let config = TurnsConfig::new(2).with_first(Seat(3)).with_turn_seconds(7).with_seats(4);
    assert_eq!((config.seats(), config.first(), config.turn_seconds()), (4, Seat(3), Some(7)));
    assert_eq!((config.mode_name(), TurnsConfig::board().limit()), ("turns", None));
    let game = start(&config);
    assert_eq!((game.config(), game.rounds(), game.time_limit()), (&config, 5, Some(Ticks(420))));

    let too_few = config.with_seats(3);
    assert!(Turns::new(&too_few, 1).is_err());
    assert_eq!(too_few.for_round(1), too_few);
    let third = TurnsConfig::new(4).with_first(Seat(2));
    assert_eq!([1, 3, 6].map(|round| third.for_round(round).first().0), [3, 1, 0]);
}

#[test]
fn the_steps_are_the_boards_for_the_seat_that_may_move() {
    let mut game = start(&TurnsConfig::new(2).with_first(Seat(1)));
    let all_steps = |game: &Turns| {
        let mut steps = Vec::new();
        game.all_steps(&mut steps);
        steps
    };
    let mut swaps = Vec::new();
    game.board().all_steps(&mut swaps);
    assert!(swaps.into_iter().map(|swap| SeatMove(Seat(1), swap)).eq(all_steps(&game)));
    let mut reseeded = game.clone();
    reseeded.reseed(2);
    for game in [&mut game, &mut reseeded] {
        try_hint(game, Seat(1)).unwrap();
        assert_eq!((game.steps(), all_steps(game)), (1, vec![]));
    }
    assert_ne!(game.board().view(), reseeded.board().view());
}

#[test]
fn the_last_swap_ends_the_match_at_once() {
    let mut game = start(&TurnsConfig::new(2));
    for _ in 0..100 {
        let seat = game.turn();
        let events = try_hint(&mut game, seat).unwrap();
        if game.status().is_over() {
            assert!(matches!(events.last(), Some(TurnsEvent::Ended { .. })));
            return assert_eq!((game.round(), seat, game.swaps_left()), (5, Seat(1), 0));
        }
        let ticks = game.wait();
        wait(&mut game, ticks);
    }
    panic!("the match does not end");
}

#[test]
fn a_seat_that_has_left_cannot_swap_in_its_turn() {
    let (mut game, mut events) = (start(&TurnsConfig::new(3)), Vec::new());
    [0, 0, 3].into_iter().for_each(|seat| game.retire(Seat(seat), &mut events));
    assert_eq!(events, [TurnsEvent::Retired(Seat(0))]);
    assert_eq!([0, 1, 9].map(|seat| game.is_retired(Seat(seat))), [true, false, false]);
    assert_eq!(try_hint(&mut game, Seat(0)), Err(TurnsIllegal::NotYourTurn));
}
