use std::{
    mem,
    sync::mpsc::{self, Receiver, Sender},
};

use grid_core::Rng;
use jiff::Timestamp;

use super::answers::{Answer, Reply};
use crate::{
    day::Day,
    games::all_settings,
    profile::{self, History, LastPlayed, Replay},
    settings::Settings,
    store::{Notice, Store, StoreRunner},
};

#[derive(Debug)]
pub(in crate::app) struct Storage {
    runner: Box<dyn StoreRunner>,
    sender: Sender<(Answer, Vec<Notice>)>,
    answers: Receiver<(Answer, Vec<Notice>)>,
    unanswered: usize,
    notices: Vec<Notice>,
    /// A change is made here at once, as well as asked of the store.
    pub(super) history: History,
    /// A history that was asked for before the last change is out of date when it arrives.
    pub(super) changes: u64,
    replays: Option<Vec<Replay>>,
    replays_so_far: Vec<Replay>,
    pub(super) last_played: LastPlayed,
    /// Whether a level has been saved since they were last asked for.
    pub(super) has_changed_levels: bool,
    clock: fn() -> Timestamp,
    pub(super) rng: Rng,
}

impl Storage {
    pub(in crate::app) fn new(
        runner: Box<dyn StoreRunner>,
        history: History,
        clock: fn() -> Timestamp,
        rng: Rng,
    ) -> Self {
        let (sender, answers) = mpsc::channel();
        let (unanswered, notices, changes, replays, last_played) = Default::default();
        let mut storage = Self {
            runner,
            sender,
            answers,
            unanswered,
            notices,
            history,
            changes,
            replays,
            replays_so_far: Vec::new(),
            last_played,
            has_changed_levels: false,
            clock,
            rng,
        };
        // The answer also brings the notices that loading the profile left in the store.
        storage.ask(|store| Answer::LastPlayed(profile::load_last_played(store)));
        storage
    }

    pub(in crate::app) fn history(&self) -> &History {
        &self.history
    }

    /// `None` while they are being read.
    pub(in crate::app) fn replays(&self) -> Option<&[Replay]> {
        self.replays.as_deref()
    }

    pub(in crate::app) fn last_played(&self) -> &LastPlayed {
        &self.last_played
    }

    pub(in crate::app) fn now(&self) -> Timestamp {
        (self.clock)()
    }

    pub(in crate::app) fn today(&self) -> Day {
        Day::of(self.now())
    }

    pub(in crate::app) fn is_waiting(&self) -> bool {
        self.unanswered > 0
    }

    pub(in crate::app) fn next_reply(&mut self) -> Option<Reply> {
        loop {
            let (answer, notices) = self.answers.try_recv().ok()?;
            self.unanswered -= 1;
            self.notices.extend(notices);
            match answer {
                Answer::History(history, changes) if changes == self.changes => {
                    self.history = history
                }
                Answer::ReplayFiles(files) => {
                    for file in files {
                        self.ask(|store| Answer::Replay(profile::load_replay(store, file)));
                    }
                    self.ask(|_| Answer::AllReplays);
                    continue;
                }
                Answer::Replay(replay) => {
                    self.replays_so_far.extend(replay);
                    continue;
                }
                Answer::AllReplays => self.replays = Some(mem::take(&mut self.replays_so_far)),
                // A game that has ended since it was asked for is the later one.
                Answer::LastPlayed(stored) => {
                    for (game, setup) in stored {
                        self.last_played.entry(game).or_insert(setup);
                    }
                }
                Answer::Reply(reply) => return Some(reply),
                Answer::Done | Answer::History(..) => continue,
            }
            return Some(Reply::Reloaded);
        }
    }

    pub(in crate::app) fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// Another copy of the program may have added to it.
    pub(in crate::app) fn reload_history(&mut self) {
        let changes = self.changes;
        self.ask(move |store| Answer::History(History::load(store), changes));
    }

    pub(in crate::app) fn reload_replays(&mut self) {
        self.replays = None;
        self.ask(|store| Answer::ReplayFiles(store.replay_files()));
    }

    pub(in crate::app) fn save_settings(&mut self, old: Settings, new: Settings) {
        self.tell(move |store| store.save_settings(all_settings(), &old, &new));
    }

    pub(in crate::app) fn export_profile(&mut self) {
        self.ask(|store| {
            Answer::Reply(Reply::Exported(store.export_profile(&profile::transfer_rules())))
        });
    }

    pub(in crate::app) fn import_profile(&mut self, file: Vec<u8>) {
        self.ask(move |store| {
            let notice = store.import_profile(&profile::transfer_rules(), &file);
            let settings = Box::new(store.peek_settings(all_settings()));
            Answer::Reply(Reply::Imported(notice, settings))
        });
        self.reload_levels();
    }

    /// Waits until all is stored. Returns what the player has not been told.
    pub(in crate::app) fn close(mut self) -> Vec<Notice> {
        self.tell(Store::retry_results);
        self.runner.finish();
        while self.next_reply().is_some() {}
        self.notices
    }

    pub(super) fn tell(&mut self, job: impl FnOnce(&mut Store) + Send + 'static) {
        self.ask(|store| {
            job(store);
            Answer::Done
        });
    }

    pub(super) fn ask(&mut self, job: impl FnOnce(&mut Store) -> Answer + Send + 'static) {
        let sender = self.sender.clone();
        self.unanswered += 1;
        self.runner.submit(Box::new(move |store| {
            let answer = job(store);
            // Nobody listens once the app is gone.
            let _ = sender.send((answer, store.take_notices()));
        }));
    }
}
