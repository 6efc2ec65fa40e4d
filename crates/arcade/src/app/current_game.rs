//! The game that is being played, and when it is saved, filed or forgotten.

use std::time::Duration;

use grid_core::matches::Seat;

use super::{daily_game::DailyGame, personal_best::PersonalBest, storage::Storage};
use crate::{
    game_kit::Gesture,
    menu::Finished,
    play::{Player, Playing},
    settings::Settings,
    sound::Effect,
    store::{FileId, Outcome, Ranking},
};

const AUTOSAVE: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(super) struct CurrentGame {
    pub game: Box<dyn Playing>,
    pub finished: Option<Finished>,
    pub deal_seen: bool,
    /// A try of the editor's draft is never saved, or it could push a real game out.
    pub is_trial: bool,
    pub best: Option<PersonalBest>,
    pub daily: Option<DailyGame>,
    pub save: FileId,
    /// The count of actions and the checksum that the save holds, if there is one.
    saved: Option<(usize, u64)>,
    since_autosave: Duration,
}

impl CurrentGame {
    pub(super) fn new(game: Box<dyn Playing>, storage: &mut Storage) -> Self {
        let save = storage.new_save(&game.header());
        Self { saved: None, ..Self::resumed(game, save, storage) }
    }

    pub(super) fn resumed(game: Box<dyn Playing>, save: FileId, storage: &mut Storage) -> Self {
        let (saved, best) = (Some(state_of(&*game)), personal_best(&*game, storage));
        Self {
            daily: DailyGame::of(&*game),
            game,
            finished: None,
            deal_seen: false,
            is_trial: false,
            best,
            save,
            saved,
            since_autosave: Duration::ZERO,
        }
    }

    pub(super) fn update(
        &mut self,
        elapsed: Duration,
        settings: &Settings,
        storage: &mut Storage,
        sounds: &mut Vec<Effect>,
    ) {
        self.game.update(elapsed, settings, sounds);
        self.since_autosave += elapsed;
        if self.game.is_over() {
            self.finish(storage);
        } else if self.since_autosave >= AUTOSAVE {
            self.since_autosave = Duration::ZERO;
            if self.saved != Some(state_of(&*self.game)) {
                self.write_save(storage);
            }
        }
    }

    pub(super) fn handle(
        &mut self,
        gesture: Gesture,
        storage: &mut Storage,
        sounds: &mut Vec<Effect>,
    ) {
        self.game.handle(gesture, sounds);
        self.follow_gesture(storage);
    }

    pub(super) fn handle_seat(
        &mut self,
        seat: Seat,
        gesture: Gesture,
        storage: &mut Storage,
        sounds: &mut Vec<Effect>,
    ) {
        self.game.handle_seat(seat, gesture, sounds);
        self.follow_gesture(storage);
    }

    fn follow_gesture(&mut self, storage: &mut Storage) {
        if self.game.is_over() {
            self.finish(storage);
        } else {
            // An undo may have brought a lost game back.
            self.finished = None;
        }
    }

    /// Stores the game as it stands.
    pub(super) fn suspend(&mut self, storage: &mut Storage) {
        if self.game.is_over() {
            self.finish(storage);
        } else if self.finished.is_none() {
            self.game.pause();
            self.write_save(storage);
        }
    }

    /// Files the result, once.
    pub(super) fn finish(&mut self, storage: &mut Storage) {
        if self.finished.is_none() {
            let mut outcome = self.game.outcome();
            // A challenge has a result of its own, and no table of records.
            outcome.deal_seen |= self.deal_seen || self.daily.is_some();
            self.daily.iter().for_each(|daily| daily.end(&self.save, &outcome, storage));
            let replay = storage.finish(self.save.clone(), &*self.game, outcome.clone());
            (self.finished, self.saved) = (Some(Finished { outcome, replay }), None);
        }
    }

    pub(super) fn discard_save(&mut self, storage: &mut Storage) {
        if self.saved.take().is_some() {
            storage.discard(self.save.clone());
        }
    }

    /// A game with no action in it is not kept, or it could push a real one out. But a first try
    /// at a challenge cannot be begun again.
    fn write_save(&mut self, storage: &mut Storage) {
        let is_try = self.daily.as_ref().is_some_and(|it| it.is_open_try(&self.save, storage));
        if self.is_trial || !self.game.can_wait() || (self.game.actions() == 0 && !is_try) {
            return self.discard_save(storage);
        }
        self.saved = Some(state_of(&*self.game));
        storage.suspend(&self.save, &*self.game);
    }
}

/// A bot has no record to beat.
fn personal_best(game: &dyn Playing, storage: &mut Storage) -> Option<PersonalBest> {
    let Outcome { game: id, category, ranking, .. } = game.outcome();
    let best = storage.history().records[&id].best(&category).first();
    let record = best.filter(|_| game.player() == Player::Person)?.clone();
    if ranking == Ranking::Time {
        storage.read_splits(record.replay.clone());
    }
    Some(PersonalBest { record, ranking, splits: Vec::new() })
}

fn state_of(game: &dyn Playing) -> (usize, u64) {
    (game.actions(), game.header().checksum)
}
