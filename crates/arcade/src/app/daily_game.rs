//! What makes a game the first try at a challenge.
//!
//! The log names the save of each first try, and nothing else decides. So the try outlasts a restart
//! of the program, and of two programs that begin one challenge only the first to be stored has it.

use grid_core::Status;

use super::storage::Storage;
use crate::{
    daily::Challenge,
    play::Playing,
    store::{DailyChange, DailyResult, FileId, Outcome},
};

/// A game whose level and seed are those of a challenge.
#[derive(Debug)]
pub(super) struct DailyGame {
    pub challenge: Challenge,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// No time has passed in it since it was opened, so the player may still turn back.
    Unopened,
    /// It began as the first try, but the store may yet find that its deal was seen before.
    Claimed,
    Settled,
}

impl DailyGame {
    pub(super) fn of(game: &dyn Playing) -> Option<Self> {
        let challenge = Challenge::of(&*game.setup(), game.header().seed)?;
        Some(Self { challenge, stage: Stage::Unopened })
    }

    /// Whether the game with this save is the first try, and has no result yet.
    pub(super) fn is_open_try(&self, save: &FileId, storage: &Storage) -> bool {
        let Challenge { game, day } = self.challenge;
        storage.history().daily.get(day, game).is_some_and(|first| first.goes_on_in(save))
    }

    /// Whether it is the first try, or was, or will be once it is played.
    pub(super) fn is_first_try(&self, save: &FileId, is_clean: bool, storage: &Storage) -> bool {
        let Challenge { game, day } = self.challenge;
        match storage.history().daily.get(day, game) {
            Some(first) => first.has_save(save),
            None => self.stage == Stage::Unopened && is_clean && day == storage.today(),
        }
    }

    /// To be called whenever the game is about to run. `is_clean` says that it has had no help, and
    /// that its deal is new to the player. Returns whether it has just become the first try.
    pub(super) fn run(&mut self, save: &FileId, is_clean: bool, storage: &mut Storage) -> bool {
        let Challenge { game, day } = self.challenge;
        match self.stage {
            Stage::Unopened => {
                let is_first = self.is_first_try(save, is_clean, storage);
                let is_new = storage.history().daily.get(day, game).is_none();
                // To play tomorrow's challenge, or to watch a bot play today's, is to see its deal.
                if is_new && day >= storage.today() {
                    let (time, save) = (storage.now(), is_first.then(|| save.clone()));
                    storage.change_daily(DailyChange::Begun { day, game, time, save });
                }
                self.stage = if is_new && is_first { Stage::Claimed } else { Stage::Settled };
                return self.stage == Stage::Claimed;
            }
            Stage::Claimed if !is_clean => {
                storage.change_daily(DailyChange::Withdrawn(save.clone()));
                self.stage = Stage::Settled;
            }
            Stage::Claimed | Stage::Settled => {}
        }
        false
    }

    /// Files the result, if this is the first try. One that still goes on is given up.
    pub(super) fn end(&self, save: &FileId, outcome: &Outcome, storage: &mut Storage) {
        if self.is_open_try(save, storage) {
            let result = DailyResult {
                ended: storage.now(),
                status: if outcome.assisted { Status::Playing } else { outcome.status },
                score: outcome.score,
                ticks: outcome.time,
                stars: outcome.stars,
            };
            storage.change_daily(DailyChange::Ended(save.clone(), result));
        }
    }
}
