//! What a match, a space or a bot that somebody else wrote may do.

use std::convert::Infallible;

use grid_core::{
    Game, GameConfig, Session, Sink, Status, Ticks,
    matches::{
        Finish, MOVES_PER_TICK, Match, MatchConfig, Race, RaceConfig, Racer, Seat, SeatBot,
        SeatCountError, SeatMove, Series, SeriesConfig, SeriesMove, Standings, make_moves,
    },
    spaces::{Layout, MatchEnv, SeatSpace, Writer},
};

use super::{A, B, wait};

#[derive(Clone, Debug, Default, PartialEq)]
struct Seats(usize);

impl GameConfig for Seats {}

impl MatchConfig for Seats {
    fn seats(&self) -> usize {
        self.0
    }
}

/// It takes any number of seats, and never ends. Move 0 is legal, and move 1 is a further step.
#[derive(Clone, Debug)]
struct Crowd(usize);

impl Game for Crowd {
    const NAME: &'static str = "crowd";
    type Config = Seats;
    type Action = SeatMove<u8>;
    type Event = ();
    type ConfigError = Infallible;
    type Illegal = Infallible;

    fn new(config: &Seats, _: u64) -> Result<Self, Infallible> {
        Ok(Self(config.0))
    }

    fn apply(&mut self, _: SeatMove<u8>, _: &mut impl Sink<()>) -> Result<(), Infallible> {
        Ok(())
    }

    fn tick(&mut self, _: &mut impl Sink<()>) {}

    fn legal_steps(&self, out: &mut impl Sink<SeatMove<u8>>) {
        self.legal_seat_moves(out);
    }

    fn all_steps(&self, out: &mut impl Sink<SeatMove<u8>>) {
        self.legal_steps(out);
        out.push(SeatMove(A, 1));
    }

    fn steps(&self) -> u64 {
        0
    }

    fn steps_per_snapshot(&self) -> usize {
        usize::MAX
    }

    fn reseed(&mut self, _: u64) {}

    fn status(&self) -> Status {
        Status::Playing
    }

    fn score(&self) -> u64 {
        0
    }

    fn checksum(&self) -> u64 {
        0
    }
}

impl Match for Crowd {
    type Move = u8;

    fn seats(&self) -> usize {
        self.0
    }

    fn legal_moves(&self, _: Seat, out: &mut impl Sink<u8>) {
        out.push(0);
    }

    fn is_playing(&self, _: Seat) -> bool {
        true
    }

    fn score_of(&self, _: Seat) -> u64 {
        0
    }

    fn standings(&self) -> Standings {
        Standings::by_merit(self.0, |_| ())
    }

    fn retire(&mut self, _: Seat, _: &mut impl Sink<()>) {}
}

impl Racer for Crowd {
    const RACE_NAME: &'static str = "crowd-race";
    type Handling = ();

    fn finish(_: &Seats) -> Finish {
        Finish::Endless
    }

    fn apply_in_race(
        &mut self,
        _: SeatMove<u8>,
        _: &mut impl Sink<()>,
    ) -> Result<Ticks, Infallible> {
        Ok(Ticks::ONE)
    }
}

/// It chooses move 0, and follows that up with move 1 for ever.
struct Restless;

impl SeatBot<Crowd> for Restless {
    fn choose(&mut self, _: &Crowd, _: Seat) -> Option<u8> {
        Some(0)
    }

    fn follow_up(&mut self, _: &Crowd, _: Seat) -> Option<u8> {
        Some(1)
    }
}

fn all_steps<G: Game>(game: &G) -> Vec<G::Action> {
    let mut steps = Vec::new();
    game.all_steps(&mut steps);
    steps
}

#[test]
fn more_seats_than_any_match_may_have_are_refused() {
    let check = |seats| SeatCountError::check(seats, 2..=8).map_err(|why| why.to_string());
    assert_eq!((check(6), check(7)), (Ok(()), Err("this match takes 2 to 6 seats, not 7".into())));
    for seats in 0..9 {
        let series = Series::<Crowd>::new(&SeriesConfig::new(Seats(seats), 2), 1);
        assert_eq!(series.map(drop).map_err(|why| why.to_string()), check(seats));
    }
}

#[test]
fn a_bot_that_always_follows_up_is_stopped_and_its_replay_opens() {
    let mut session = Session::<Crowd>::new(Seats(Seat::MOST), 1).unwrap();
    session.play_match(&mut [const { Restless }; Seat::MOST], Ticks(2)).unwrap();
    assert_eq!(session.actions().len(), 2 * Seat::MOST * MOVES_PER_TICK);
    session.replay().verify().unwrap();
}

#[test]
fn a_bot_moves_until_the_host_refuses_a_move_or_has_no_match() {
    let play = |refused_from: usize, gone_from: usize| {
        let mut host = (Crowd(2), Vec::new());
        let result = make_moves(
            &mut Restless,
            B,
            &mut host,
            |(game, made)| (made.len() < gone_from).then_some(game),
            |(_, made), chosen| (made.len() < refused_from).then(|| made.push(chosen)).ok_or("no"),
        );
        (result, host.1)
    };
    assert_eq!(play(9, 3), (Ok(()), [0, 1, 1].map(|it| SeatMove(B, it)).into()));
    assert_eq!(play(1, 9), (Err("no"), vec![SeatMove(B, 0)]));
}

#[test]
fn a_series_lists_the_further_steps_of_a_round_that_runs() {
    let mut series = Series::<Crowd>::new(&SeriesConfig::new(Seats(2), 2), 1).unwrap();
    assert_eq!(all_steps(&series), []);
    wait(&mut series, Series::<Crowd>::COUNTDOWN.0);
    let steps = [(A, 0), (B, 0), (A, 1)].map(|(seat, it)| SeatMove(seat, SeriesMove::Play(it)));
    assert_eq!(all_steps(&series), steps);
}

#[test]
fn a_race_lists_the_further_steps_of_each_board_that_may_move() {
    let mut session = Session::<Race<Crowd>>::new(RaceConfig::new(Seats(1), 2), 1).unwrap();
    let [legal, further] = [0, 1].map(|it| move |seat| SeatMove(seat, SeatMove(A, it)));
    assert_eq!(all_steps(session.game()), [legal(A), legal(B), further(A), further(B)]);
    session.apply(further(A), &mut ()).unwrap();
    assert_eq!(all_steps(session.game()), [legal(B), further(B)]);
}

/// It has no actions, and sets a flag past the end of its part.
#[derive(Clone, Debug)]
struct NoActions;

impl SeatSpace for NoActions {
    type Match = Crowd;

    fn new(_: &Crowd) -> Self {
        Self
    }

    fn action_count(&self, _: &Crowd) -> usize {
        0
    }

    fn legal_moves(&self, _: &Crowd, _: Seat, _: &mut impl Sink<(usize, u8)>) {}

    fn layout(&self, _: &Crowd) -> Layout {
        Layout::default().flags("seat", [1])
    }

    fn observe(&self, _: &Crowd, seat: Seat, out: &mut Writer<'_>) {
        out.one_of(1, Some(seat.index()));
    }

    fn turn(&self, _: &Crowd) -> u32 {
        0
    }
}

#[test]
fn a_space_may_have_no_actions_and_no_flag_for_an_index() {
    let (mut env, mut seen) = (MatchEnv::<NoActions>::new(&Seats(2), 1).unwrap(), [9]);
    assert!(env.choose(A, 0).unwrap_err().to_string().starts_with("there is no action 0"));
    for (seat, flag) in [(A, 1), (B, 0)] {
        env.observe(seat, &mut seen);
        assert_eq!(seen, [flag]);
    }
}
