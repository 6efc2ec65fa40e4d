//! One script, played against every law.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{Debug, Display};

use super::Suite;
use crate::{Game, Playback, Rng, Session};

/// One line of a script.
#[derive(Clone, Copy, Debug)]
pub(super) enum Input {
    /// The legal step of this index, wrapped round.
    Step(u32),
    /// The stray action made from this seed.
    Stray(u64),
    /// So many ticks.
    Wait(u16),
}

pub(super) type Verdict = Result<(), String>;

pub(super) fn require(holds: bool, law: &str) -> Verdict {
    if holds { Ok(()) } else { Err(law.into()) }
}

pub(super) fn refused(step: impl Debug, why: impl Display) -> String {
    format!("a listed step is refused: {step:?}, {why}")
}

fn all_steps<G: Game>(game: &G) -> Vec<G::Action> {
    let mut steps = Vec::new();
    game.all_steps(&mut steps);
    steps
}

pub(super) struct Trial<G: Game> {
    session: Session<G>,
    /// Built apart from the session and given the same inputs, but never a refused action, and
    /// replaced by its own clone all the time.
    twin: G,
    /// Given the same inputs, with its events discarded.
    unwatched: G,
    /// The checksum at the start and at the end of each step.
    step_ends: Vec<u64>,
}

impl<G: Game> Trial<G> {
    pub(super) fn run(
        suite: &Suite<G>,
        config: &G::Config,
        seed: u64,
        script: &[Input],
    ) -> Verdict {
        let session = Session::<G>::new(config.clone(), seed).map_err(|error| error.to_string())?;
        let twin = G::new(config, seed).map_err(|error| error.to_string())?;
        let step_ends = alloc::vec![session.game().checksum()];
        let mut trial = Self { session, unwatched: twin.clone(), twin, step_ends };
        trial.compare(&[], &[])?;

        for &input in script {
            match input {
                Input::Step(index) => trial.step(index)?,
                Input::Stray(seed) => {
                    if let Some(stray) = suite.stray_action {
                        trial.apply(stray(trial.session.game(), &mut Rng::new(seed)))?;
                    }
                }
                Input::Wait(ticks) => (0..ticks).try_for_each(|_| trial.tick())?,
            }
            trial.twin = trial.twin.clone();
            (suite.invariant)(trial.session.game())?;
        }
        trial.check_reseed(seed)?;
        trial.check_history()
    }

    fn step(&mut self, index: u32) -> Verdict {
        let game = self.session.game();
        let (steps, mut legal) = (all_steps(game), Vec::new());
        game.legal_steps(&mut legal);
        require(steps.starts_with(&legal), "all steps do not start with the legal ones")?;
        require(steps == all_steps(&self.twin), "the same inputs give different legal steps")?;
        require(steps.is_empty() || !game.status().is_over(), "a finished game lists steps")?;
        for &step in &steps {
            game.clone().apply(step, &mut ()).map_err(|why| refused(step, why))?;
        }
        match steps.len() {
            0 => Ok(()),
            count => self.apply(steps[index as usize % count]),
        }
    }

    fn apply(&mut self, action: G::Action) -> Verdict {
        let (before, was_over) = (self.twin.checksum(), self.twin.status().is_over());
        let (mut events, mut twin_events) = (Vec::new(), Vec::new());
        if self.session.apply(action, &mut events).is_err() {
            let unchanged = events.is_empty() && self.session.game().checksum() == before;
            return require(unchanged, "a refused action changes the game");
        }
        require(!was_over, "a finished game accepts an action")?;
        let accepted = self.twin.apply(action, &mut twin_events).is_ok()
            && self.unwatched.apply(action, &mut ()).is_ok();
        require(accepted, "the same inputs give different answers")?;
        self.compare(&events, &twin_events)
    }

    fn tick(&mut self) -> Verdict {
        let (status, before) = (self.twin.status(), self.twin.checksum());
        let (mut events, mut twin_events) = (Vec::new(), Vec::new());
        self.session.tick(&mut events);
        self.twin.tick(&mut twin_events);
        self.unwatched.tick(&mut ());
        if status.is_over() {
            let still = self.twin.status() == status && self.twin.checksum() == before;
            require(still && twin_events.is_empty(), "a finished game goes on")?;
        }
        self.compare(&events, &twin_events)
    }

    fn compare(&mut self, events: &[G::Event], twin_events: &[G::Event]) -> Verdict {
        let checksum = self.session.game().checksum();
        require(checksum == self.twin.checksum(), "the same inputs give different states")?;
        require(events == twin_events, "the same inputs give different events")?;
        require(checksum == self.unwatched.checksum(), "discarding events changes the game")
            .map(|()| self.note_step_end(checksum))
    }

    fn note_step_end(&mut self, checksum: u64) {
        let known = self.step_ends.len() as u64 - 1;
        for _ in known..self.session.game().steps() {
            self.step_ends.push(checksum);
        }
    }

    fn check_reseed(&self, seed: u64) -> Verdict {
        let visible = |game: &G| (game.status(), game.score(), game.steps(), all_steps(game));
        let mut reseeded = self.twin.clone();
        reseeded.reseed(!seed);
        require(visible(&reseeded) == visible(&self.twin), "reseeding changes what is visible")
    }

    fn check_history(mut self) -> Verdict {
        let mut playback = Playback::new(self.session.replay())
            .map_err(|error| format!("the replay does not verify: {error}"))?;
        playback.seek(self.session.now());
        let same = playback.game().checksum() == self.session.game().checksum();
        require(same, "seeking gives another state")?;

        // One tick may complete several steps, and undo takes those back together.
        self.step_ends.dedup();
        for &expected in self.step_ends.iter().rev().skip(1).take(3) {
            let undone = self.session.undo() && self.session.game().checksum() == expected;
            require(undone, "undo gives another state")?;
        }
        Ok(())
    }
}
