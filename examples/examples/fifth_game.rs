//! A fifth game, Lights Out. Implementing `Game` gives it bots, replays and undo, and the
//! conformance suite checks that it keeps the trait's promises.

use std::{error::Error, iter};

use grid_core::{
    Checksum, Direction, Game, Grid, Pos, RandomBot, Rng, Session, Sink, Size, SizeError, Status,
    conformance::Suite,
};

const SIZE: Size = Size::new(3, 3);

fn main() -> Result<(), Box<dyn Error>> {
    Suite::<LightsOut>::new([()])
        .with_stray_actions(|_, rng| Pos::new(rng.below(5) as i16, rng.below(5) as i16))
        .run()?;
    println!("Lights Out passes the conformance suite.");

    let mut session = Session::<LightsOut>::new((), 7)?;
    session.play(&mut RandomBot::new(1), 10_000)?;
    assert_eq!(session.game().status(), Status::Won);
    session.replay().verify()?;
    println!("A random bot wins in {} presses, and its replay verifies.", session.game().steps());
    Ok(())
}

/// A press switches a light and its neighbours. Put them all out.
#[derive(Clone, Debug)]
struct LightsOut {
    lit: Grid<bool>,
    presses: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Switched {
    at: Pos,
    lit: bool,
}

#[derive(Debug, thiserror::Error)]
enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("there is no light at {0}")]
    NoLight(Pos),
}

impl LightsOut {
    fn switch_around(&mut self, centre: Pos, events: &mut impl Sink<Switched>) {
        for at in iter::once(centre).chain(Direction::CLOCKWISE.map(|way| centre.step(way))) {
            if let Some(lit) = self.lit.get_mut(at) {
                *lit = !*lit;
                events.push(Switched { at, lit: *lit });
            }
        }
    }
}

impl Game for LightsOut {
    const NAME: &'static str = "lights-out";

    type Config = ();
    type Action = Pos;
    type Event = Switched;
    type ConfigError = SizeError;
    type Illegal = Illegal;

    /// The deal is made of presses, so the same presses undo it.
    fn new((): &(), seed: u64) -> Result<Self, SizeError> {
        let mut game = Self { lit: Grid::filled(SIZE, false)?, presses: 0 };
        let mut rng = Rng::new(seed);
        while game.status().is_over() {
            for pos in SIZE.positions().filter(|_| rng.below(2) == 0) {
                game.switch_around(pos, &mut ());
            }
        }
        Ok(game)
    }

    fn apply(&mut self, press: Pos, events: &mut impl Sink<Switched>) -> Result<(), Illegal> {
        if self.status().is_over() {
            return Err(Illegal::GameOver);
        }
        if !SIZE.contains(press) {
            return Err(Illegal::NoLight(press));
        }
        self.switch_around(press, events);
        self.presses += 1;
        Ok(())
    }

    /// There is no clock.
    fn tick(&mut self, _: &mut impl Sink<Switched>) {}

    fn legal_steps(&self, out: &mut impl Sink<Pos>) {
        if !self.status().is_over() {
            SIZE.positions().for_each(|pos| out.push(pos));
        }
    }

    fn steps(&self) -> u64 {
        self.presses
    }

    /// Nothing is hidden.
    fn reseed(&mut self, _: u64) {}

    fn status(&self) -> Status {
        if self.lit.cells().contains(&true) { Status::Playing } else { Status::Won }
    }

    fn score(&self) -> u64 {
        self.lit.cells().iter().map(|&lit| u64::from(!lit)).sum()
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        for &lit in self.lit.cells() {
            sum.number(lit);
        }
        sum.number(self.presses).finish()
    }
}
