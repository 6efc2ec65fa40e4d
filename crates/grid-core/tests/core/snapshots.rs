//! What undo costs, counted in copies of the game and in steps played again.

use std::{cell::Cell, convert::Infallible};

use grid_core::{Game, Session, Sink, Status};

use crate::toy::Config;

thread_local! {
    static ALIVE: Cell<u64> = const { Cell::new(0) };
    static PLAYED: Cell<u64> = const { Cell::new(0) };
}

/// A count of steps, which tells how often it is copied and played.
#[derive(Debug)]
struct Counted(u64);

impl Counted {
    fn at(steps: u64) -> Self {
        ALIVE.set(ALIVE.get() + 1);
        Self(steps)
    }
}

impl Clone for Counted {
    fn clone(&self) -> Self {
        Self::at(self.0)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        ALIVE.set(ALIVE.get() - 1);
    }
}

impl Game for Counted {
    const NAME: &'static str = "counted";
    type Config = Config;
    type Action = ();
    type Event = ();
    type ConfigError = Infallible;
    type Illegal = Infallible;

    fn new(_: &Config, _: u64) -> Result<Self, Infallible> {
        Ok(Self::at(0))
    }

    fn apply(&mut self, (): (), _: &mut impl Sink<()>) -> Result<(), Infallible> {
        PLAYED.set(PLAYED.get() + 1);
        self.0 += 1;
        Ok(())
    }

    fn tick(&mut self, _: &mut impl Sink<()>) {}

    fn legal_steps(&self, out: &mut impl Sink<()>) {
        out.push(());
    }

    fn steps(&self) -> u64 {
        self.0
    }

    fn reseed(&mut self, _: u64) {}

    fn status(&self) -> Status {
        Status::Playing
    }

    fn score(&self) -> u64 {
        0
    }

    fn checksum(&self) -> u64 {
        self.0
    }
}

#[test]
fn a_session_keeps_at_most_1024_copies_and_undo_plays_on_from_the_nearest() {
    let mut session = Session::<Counted>::new(Config::default(), 0).unwrap();
    for (steps, gap) in [(100, 16), (16 * 1024 - 1, 16), (16 * 1024 + 9, 32), (40_009, 64)] {
        while session.game().steps() < steps {
            session.step((), &mut ()).unwrap();
        }
        // Besides those, there are the start and the game itself.
        assert_eq!(ALIVE.get(), steps / gap + 2, "after {steps} steps");
        PLAYED.set(0);
        assert!(session.undo());
        assert_eq!((session.game().steps(), PLAYED.get()), (steps - 1, (steps - 1) % gap));
    }
}
