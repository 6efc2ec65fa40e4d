//! Suspending, finishing and reading games.

use std::collections::BTreeMap;

use arcade_match::MatchRecord;
use grid_core::ReplayHeader;

use super::{
    answers::{Answer, Reply},
    requests::Storage,
};
use crate::{
    play::{self, MatchSetup, Playing},
    profile::{self, Suspended},
    store::{DailyChange, FileId, Folder, MatchOutcome, Outcome, StoredName},
};

impl Storage {
    pub(in crate::app) fn new_save(&mut self, header: &ReplayHeader) -> FileId {
        Folder::for_saves_of(header).file(&self.new_name(header))
    }

    pub(in crate::app) fn suspend(&mut self, save: &FileId, game: &dyn Playing) {
        let (file, setup, date) = (save.clone(), game.setup(), self.now());
        let listing =
            Suspended { file, game: setup.game(), header: game.header(), date, about: Some(setup) };
        self.unlist(save);
        self.history.suspended.insert(0, listing);
        let (save, text) = (save.clone(), game.snapshot());
        self.tell(move |store| store.suspend(&save, &text()));
    }

    pub(in crate::app) fn discard(&mut self, save: FileId) {
        self.unlist(&save);
        self.tell(move |store| store.discard(&save));
    }

    /// Returns the name of the game's replay.
    pub(in crate::app) fn finish(
        &mut self,
        save: FileId,
        game: &dyn Playing,
        outcome: Outcome,
    ) -> StoredName {
        let name = self.new_name(&game.header());
        // A room hands in its own record, which is the same for all, whether it is watched or not.
        if !game.can_wait() {
            return name;
        }
        self.unlist(&save);
        let (replay, text) = (name.clone(), game.snapshot());
        if let Some(outcome) = game.match_outcome() {
            self.history.matches.add(&outcome, &name);
            self.tell(move |store| store.finish_match(outcome, replay, text(), save));
            return name;
        }
        if !game.header().assists.bot {
            self.last_played.insert(outcome.game, game.setup());
        }
        if !outcome.assisted {
            self.history.records.entry(outcome.game).or_default().add(&outcome, &name);
        }
        self.tell(move |store| store.finish_game(outcome, replay, text(), save));
        name
    }

    /// Keeps the replay of a room's match, which counts for no tally.
    pub(in crate::app) fn keep_match(&mut self, record: MatchRecord) {
        let header = record.replay.header();
        let (name, save) = (self.new_name(header), self.new_save(header));
        let kind = record.replay.config().round.kind().into();
        let outcome = MatchOutcome { kind, against: BTreeMap::new() };
        self.tell(move |store| store.finish_match(outcome, name, record.to_json(), save));
    }

    pub(in crate::app) fn change_daily(&mut self, change: DailyChange) {
        if self.history.daily.apply(&change) {
            self.changes += 1;
            self.tell(|store| store.change_daily(change));
        }
    }

    pub(in crate::app) fn resume(&mut self, save: FileId) {
        let listing = self.history.suspended.iter().find(|listing| listing.file == save);
        let header = listing.map(|listing| listing.header.clone());
        let renamed = header.map_or(save.clone(), |header| self.new_save(&header));
        self.change_daily(DailyChange::Resumed { save: save.clone(), renamed: renamed.clone() });
        self.ask(|store| Answer::Reply(Reply::Resumed(store.resume(save, renamed, play::resume))));
        self.reload_history();
    }

    pub(in crate::app) fn open_replay(&mut self, file: FileId) {
        self.ask(move |store| Answer::Reply(Reply::Opened(store.open_replay(&file, play::watch))));
    }

    pub(in crate::app) fn race_ghost(&mut self, file: FileId) {
        self.ask(move |store| {
            Answer::Reply(Reply::Ghost(store.open_replay(&file, MatchSetup::against_ghost)))
        });
    }

    /// A record whose replay is gone has no splits, which is not worth a notice.
    pub(in crate::app) fn read_splits(&mut self, replay: StoredName) {
        self.ask(|store| {
            match store.open_replay(&Folder::Replays.file(&replay), play::splits_of) {
                Ok(splits) => Answer::Reply(Reply::Splits(replay, splits)),
                Err(_) => Answer::Done,
            }
        });
    }

    /// A replay that is gone or damaged has no board, which is not worth a notice.
    pub(in crate::app) fn read_last_board(&mut self, replay: FileId) {
        self.ask(|store| match store.open_replay(&replay, profile::last_board) {
            Ok(board) => Answer::Reply(Reply::LastBoard(replay, board)),
            Err(_) => Answer::Done,
        });
    }

    /// Looks for another stored game with the same options and seed. A match has no place among
    /// the best to lose.
    pub(in crate::app) fn check_deal(&mut self, save: FileId, game: &dyn Playing) {
        if MatchSetup::of(&*game.setup()).is_some() {
            return;
        }
        let (own, category) = (game.header(), game.setup().category());
        let is_same = move |other: &ReplayHeader, json: &str| {
            (other.seed, &other.game) == (own.seed, &own.game)
                && play::setup_of(json).is_ok_and(|setup| setup.category() == category)
        };
        self.ask(|store| match store.has_other_game(&save, is_same) {
            true => Answer::Reply(Reply::DealSeen(save)),
            false => Answer::Done,
        });
    }

    fn new_name(&mut self, header: &ReplayHeader) -> StoredName {
        StoredName::new(&header.game, &header.mode, self.now(), self.rng.next_u64() as u32)
    }

    fn unlist(&mut self, save: &FileId) {
        self.history.suspended.retain(|listing| listing.file != *save);
        self.changes += 1;
    }
}
