use alloc::{vec, vec::Vec};

use super::{Replay, ReplayError};
use crate::{Game, Session, Sink, Ticks};

/// Seeking replays at most one in this many parts of a long game.
const MAX_CHECKPOINTS: usize = 128;
/// Fewer actions and ticks than this are quicker to replay than a checkpoint is worth.
const MIN_CHECKPOINT_GAP: usize = 600;

/// A replay being watched: it can be advanced with events, moved to any tick, and taken over.
#[derive(Clone, Debug)]
pub struct Playback<G: Game> {
    replay: Replay<G>,
    cursor: Cursor<G>,
    /// In order of time; the first is the start.
    checkpoints: Vec<Cursor<G>>,
}

/// What [`Playback::advance`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance<A> {
    /// The player did this.
    Action(A),
    /// A tick passed.
    Tick,
    /// Nothing: the replay is at its end.
    End,
}

#[derive(Clone, Debug)]
struct Cursor<G> {
    game: G,
    now: Ticks,
    actions_done: usize,
}

impl<G: Game> Cursor<G> {
    fn due_action(&self, replay: &Replay<G>) -> Option<G::Action> {
        let next = replay.actions().get(self.actions_done)?;
        (next.tick == self.now).then_some(next.action)
    }

    fn advance(
        &mut self,
        replay: &Replay<G>,
        events: &mut impl Sink<G::Event>,
    ) -> Advance<G::Action> {
        if let Some(action) = self.due_action(replay) {
            let accepted = self.game.apply(action, events);
            debug_assert!(accepted.is_ok(), "the replay was verified");
            self.actions_done += 1;
            Advance::Action(action)
        } else if self.now < replay.header().ticks {
            self.game.tick(events);
            self.now += Ticks::ONE;
            Advance::Tick
        } else {
            Advance::End
        }
    }
}

impl<G: Game> Playback<G> {
    /// Verifies a replay and stands at its start.
    ///
    /// # Errors
    /// If the replay does not [verify](Replay::verify).
    pub fn new(replay: Replay<G>) -> Result<Self, ReplayError> {
        replay.verify()?;
        let game = G::new(replay.config(), replay.header().seed)
            .map_err(|cause| ReplayError::Config(cause.into()))?;
        let cursor = Cursor { game, now: Ticks::ZERO, actions_done: 0 };

        let length = replay.header().ticks.0 as usize + replay.actions().len();
        let gap = length.div_ceil(MAX_CHECKPOINTS).max(MIN_CHECKPOINT_GAP);
        let mut scout = cursor.clone();
        let mut checkpoints = vec![cursor.clone()];
        for _ in 0..length / gap {
            for _ in 0..gap {
                scout.advance(&replay, &mut ());
            }
            checkpoints.push(scout.clone());
        }
        Ok(Self { replay, cursor, checkpoints })
    }

    /// The game at the present moment.
    pub fn game(&self) -> &G {
        &self.cursor.game
    }

    /// The replay that is being watched.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// The present moment.
    pub fn now(&self) -> Ticks {
        self.cursor.now
    }

    /// Whether there is nothing more to watch.
    pub fn is_at_end(&self) -> bool {
        self.now() == self.replay.header().ticks && self.cursor.due_action(&self.replay).is_none()
    }

    /// Does the next action if one is due, and otherwise lets a tick pass.
    pub fn advance(&mut self, events: &mut impl Sink<G::Event>) -> Advance<G::Action> {
        self.cursor.advance(&self.replay, events)
    }

    /// Moves to a tick, before its actions. The last tick, or a later one, is the very end.
    pub fn seek(&mut self, tick: Ticks) {
        let earlier = self.checkpoints.partition_point(|checkpoint| checkpoint.now < tick);
        self.cursor = self.checkpoints[earlier.saturating_sub(1)].clone();
        let to_the_end = tick >= self.replay.header().ticks;
        while (to_the_end || self.now() < tick) && self.advance(&mut ()) != Advance::End {}
    }

    /// A game that goes on from the present moment, marked as a takeover.
    ///
    /// # Errors
    /// Only if the game's rules are not deterministic.
    pub fn take_over(&self) -> Result<Session<G>, ReplayError> {
        let mut session = Session::rebuild(&self.replay, self.cursor.actions_done, self.now())?;
        session.mark_takeover();
        Ok(session)
    }
}
