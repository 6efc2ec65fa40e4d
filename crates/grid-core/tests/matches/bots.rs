use grid_core::{
    Bot, Game, RandomBot, Replay, Session, Ticks,
    conformance::duel,
    matches::{Ghost, Match, Race, RaceBot, RaceConfig, Seat, SeatBot},
};

use crate::{
    A, B,
    counter::{Config, Counter, Move, Move::*, to_goal},
};

/// A solo game in which each move follows its pause.
fn recorded(config: Config, moves: &[(u32, Move)]) -> Session<Counter> {
    let mut session = Session::new(config, 1).unwrap();
    for &(pause, chosen) in moves {
        (0..pause).for_each(|_| session.tick(&mut ()));
        session.apply(chosen, &mut ()).unwrap();
    }
    session
}

/// Both seats are the ghost, which is made anew in every tick.
fn haunted(config: Config, replay: &Replay<Counter>) -> Session<Race<Counter>> {
    let mut race = Session::<Race<Counter>>::new(RaceConfig::new(config, 2), 1).unwrap();
    while !race.game().status().is_over() {
        race.tick_with(&mut [Ghost::new(replay), Ghost::new(replay)], &mut ()).unwrap();
    }
    race
}

const MOVES: [(u32, Move); 6] =
    [(3, Key), (0, Key), (0, Take(1)), (5, Take(2)), (20, Key), (1, Take(9))];

#[test]
fn a_ghost_pays_its_waits_and_still_comes_to_the_recorded_board() {
    for (wait, length) in [((0, 0), 30), ((30, 0), 90), ((30, 5), 80), ((5, 5), 30)] {
        let config = Config { wait: (Ticks(wait.0), Ticks(wait.1)), ..to_goal(12) };
        let solo = recorded(config, &MOVES);
        let race = haunted(config, &solo.replay());
        assert_eq!((race.game().board(B).unwrap(), race.now()), (solo.game(), Ticks(length)));
    }
}

#[test]
fn a_ghost_that_a_wait_holds_up_keeps_its_later_pauses() {
    let config = Config { wait: (Ticks(8), Ticks(8)), ..to_goal(12) };
    let race = haunted(config, &recorded(config, &MOVES).replay());
    let own = race.actions().iter().filter(|recorded| recorded.action.0 == A);
    assert_eq!(Vec::from_iter(own.map(|recorded| recorded.tick.0)), [3, 3, 3, 11, 31, 32]);
}

#[test]
fn a_ghost_makes_no_move_that_is_refused() {
    let json = recorded(to_goal(12), &MOVES).replay().to_json();
    let forged = Replay::from_json(&json.replace(r#"{"take":2}"#, r#"{"take":20}"#)).unwrap();
    assert_eq!(haunted(to_goal(12), &forged).game().score_of(A), 1);
}

struct Always(Move);

impl Bot<Counter> for Always {
    fn choose(&mut self, _: &Counter) -> Option<Move> {
        Some(self.0)
    }
}

#[test]
fn a_solo_bot_is_asked_only_when_its_seat_may_move() {
    let config = Config { wait: (Ticks(10), Ticks::ZERO), ..to_goal(9) };
    let mut race = Session::<Race<Counter>>::new(RaceConfig::new(config, 2), 1).unwrap();
    let mut bots = [Take(1), Take(3)].map(|chosen| RaceBot(Always(chosen)));
    race.play_match(&mut bots, Ticks(15)).unwrap();
    assert_eq!((race.now(), race.game().score(), race.assists().bot), (Ticks(15), 6, true));
    race.play_match(&mut bots, Ticks(1_000)).unwrap();
    assert_eq!((race.now(), race.game().winner()), (Ticks(21), Some(B)));
    Replay::<Race<Counter>>::from_json(&race.replay().to_json()).unwrap().verify().unwrap();
}

#[test]
fn a_duel_changes_seats_and_reports_what_goes_wrong() {
    let config = RaceConfig::<Counter>::new(to_goal(30), 2);
    let fought = |config: &RaceConfig<Counter>, own, other| {
        let (own, other) = (|_| RaceBot(Always(own)), |_| RaceBot(Always(other)));
        let result = duel::<Race<Counter>, _, _>(config, 0..4, Ticks(100), own, other);
        result.map_or_else(|violation| violation.to_string(), |duel| duel.to_string())
    };
    assert_eq!(fought(&config, Take(2), Take(1)), "4 won, 0 lost, 0 drawn");
    assert_eq!(fought(&config, Take(2), Take(2)), "0 won, 0 lost, 4 drawn");
    assert!(fought(&config, Take(10), Take(1)).contains("a bot's move is refused"));
    assert!(fought(&config, Key, Key).contains("it does not end"));

    let random = |seed| RaceBot(RandomBot::new(seed));
    let uneven = config.with_handling(A, 9);
    let result = duel::<Race<Counter>, _, _>(&uneven, 0..4, Ticks(100), random, random);
    assert_eq!(result.unwrap().share_won(), 0.5);
}

/// Takes a point in every tick, and follows it up with two more.
struct Twice;

impl SeatBot<Race<Counter>> for Twice {
    fn choose(&mut self, _: &Race<Counter>, _: Seat) -> Option<Move> {
        Some(Take(1))
    }

    fn follow_up(&mut self, race: &Race<Counter>, seat: Seat) -> Option<Move> {
        (race.score_of(seat) % 3 == 1).then_some(Take(2))
    }
}

#[test]
fn a_bot_that_is_lent_or_boxed_still_follows_up() {
    let mut race = Session::<Race<Counter>>::new(RaceConfig::new(to_goal(99), 2), 1).unwrap();
    race.tick_with(&mut [&mut Twice], &mut ()).unwrap();
    race.tick_with(&mut [Box::new(Twice)], &mut ()).unwrap();
    assert_eq!([A, B].map(|seat| race.game().score_of(seat)), [6, 0]);
}
