//! Long random series of races, in the games that run in real time.

use grid_core::{
    Direction, Game, Named, Rng,
    conformance::Suite,
    matches::{Match, Race, RaceConfig, Racer, Seat, SeatMove, Series, SeriesConfig, SeriesMove},
};

const STEPS: u64 = 10_000_000;

fn suite<G: Racer>(games: impl Iterator<Item = G::Config>) -> Suite<Series<Race<G>>> {
    let seated = games.zip(RaceConfig::<G>::SEATS.cycle());
    let config = |(game, seats)| SeriesConfig::new(RaceConfig::new(game, seats), 3);
    Suite::new(seated.map(config)).with_invariant(every_round_is_counted)
}

fn every_round_is_counted<G: Racer>(series: &Series<Race<G>>) -> Result<(), String> {
    let wins: u8 = Seat::all(series.seats()).map(|seat| series.wins(seat)).sum();
    let ended = series.round_number() + u32::from(series.round().status().is_over());
    let is_right = u32::from(wins + series.draws()) == ended;
    if is_right { Ok(()) } else { Err("the wins and draws are not the rounds played".into()) }
}

/// By a seat that may not be there.
fn by_anyone<A>(action: A, rng: &mut Rng) -> SeatMove<SeriesMove<A>> {
    let chosen = if rng.below(2_000) == 0 { SeriesMove::Resign } else { SeriesMove::Play(action) };
    SeatMove(Seat(rng.below(5) as u8), chosen)
}

#[test]
#[ignore = "plays 10 million steps"]
fn soak_tetris() {
    use tetris::{Action, Config, Key, Mode, Tetris};
    let modes = Mode::ALL.iter().map(|&mode| Config::new(mode));
    let suite = suite::<Tetris>(modes).with_stray_actions(|_, rng| {
        let key = Key::ALL[rng.index(Key::ALL.len())];
        by_anyone([Action::Press(key), Action::Release(key)][rng.index(2)], rng)
    });
    suite.soak(STEPS).unwrap();
}

#[test]
#[ignore = "plays 10 million steps"]
fn soak_snake() {
    use snake::{Action, Config, Mode, Snake};
    let modes = Mode::ALL.iter().map(|&mode| Config::new(mode));
    let suite = suite::<Snake>(modes).with_stray_actions(|_, rng| {
        by_anyone(Action::Turn(Direction::CLOCKWISE[rng.index(4)]), rng)
    });
    suite.soak(STEPS).unwrap();
}
