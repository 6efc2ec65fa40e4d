//! The app's side of the store. Nothing here waits: a request is answered later, by a [`Reply`].

use std::{
    mem,
    sync::mpsc::{self, Receiver, Sender},
};

use grid_core::{ReplayHeader, Rng, Ticks};
use jiff::Timestamp;

use crate::{
    day::Day,
    game_id::GameId,
    games::all_settings,
    my_levels::MyLevel,
    play::{self, Playing, Watching},
    profile::{self, History, LastPlayed, Replay, Suspended},
    settings::Settings,
    store::{
        Category, DailyChange, DatedFile, Exported, FileId, Folder, Notice, Outcome, Store,
        StoreRunner, StoredName,
    },
};

/// An answer that the app must act on.
#[derive(Debug)]
pub(super) enum Reply {
    /// Something that pages show has been read.
    Reloaded,
    /// With where to save the game from now on.
    Resumed(Option<(Box<dyn Playing>, FileId)>),
    Opened(Result<Box<dyn Watching>, Notice>),
    /// The player has had the deal of the game with this save before.
    DealSeen(FileId),
    /// Those of the replay with this name.
    Splits(StoredName, Vec<Ticks>),
    LastBoard(FileId, Box<dyn Watching>),
    Levels(Vec<MyLevel>),
    /// With the file that has it, unless it could not be written.
    LevelKept(Option<FileId>),
    Exported(Result<Exported, Notice>),
    /// What came of it, and the settings after it.
    Imported(Notice, Box<Settings>),
}

#[derive(Debug)]
enum Answer {
    Done,
    /// With the count of changes when it was asked for.
    History(History, u64),
    /// Each is then read by a job of its own, so that a frontend can draw in between.
    ReplayFiles(Vec<DatedFile>),
    Replay(Option<Replay>),
    AllReplays,
    LastPlayed(LastPlayed),
    Reply(Reply),
}

#[derive(Debug)]
pub(super) struct Storage {
    runner: Box<dyn StoreRunner>,
    sender: Sender<(Answer, Vec<Notice>)>,
    answers: Receiver<(Answer, Vec<Notice>)>,
    unanswered: usize,
    notices: Vec<Notice>,
    /// A change is made here at once, as well as asked of the store.
    history: History,
    /// A history that was asked for before the last change is out of date when it arrives.
    changes: u64,
    replays: Option<Vec<Replay>>,
    replays_so_far: Vec<Replay>,
    last_played: LastPlayed,
    /// Whether a level has been saved since they were last asked for.
    has_changed_levels: bool,
    clock: fn() -> Timestamp,
    rng: Rng,
}

impl Storage {
    pub(super) fn new(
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

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    /// `None` while they are being read.
    pub(super) fn replays(&self) -> Option<&[Replay]> {
        self.replays.as_deref()
    }

    pub(super) fn last_played(&self) -> &LastPlayed {
        &self.last_played
    }

    pub(super) fn now(&self) -> Timestamp {
        (self.clock)()
    }

    pub(super) fn today(&self) -> Day {
        Day::of(self.now())
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.unanswered > 0
    }

    pub(super) fn next_reply(&mut self) -> Option<Reply> {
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
                Answer::LastPlayed(mut stored) => {
                    stored.append(&mut self.last_played);
                    self.last_played = stored;
                }
                Answer::Reply(reply) => return Some(reply),
                Answer::Done | Answer::History(..) => continue,
            }
            return Some(Reply::Reloaded);
        }
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// Another copy of the program may have added to it.
    pub(super) fn reload_history(&mut self) {
        let changes = self.changes;
        self.ask(move |store| Answer::History(History::load(store), changes));
    }

    pub(super) fn reload_replays(&mut self) {
        self.replays = None;
        self.ask(|store| Answer::ReplayFiles(store.replay_files()));
    }

    pub(super) fn save_settings(&mut self, old: Settings, new: Settings) {
        self.tell(move |store| store.save_settings(all_settings(), &old, &new));
    }

    pub(super) fn new_save(&mut self, header: &ReplayHeader) -> FileId {
        Folder::Saves.file(&self.new_name(header))
    }

    pub(super) fn suspend(&mut self, save: &FileId, game: &dyn Playing) {
        let (file, setup, date) = (save.clone(), game.setup(), (self.clock)());
        let listing =
            Suspended { file, game: setup.game(), header: game.header(), date, about: Some(setup) };
        self.unlist(save);
        self.history.suspended.insert(0, listing);
        let (save, text) = (save.clone(), game.snapshot());
        self.tell(move |store| store.suspend(&save, &text()));
    }

    pub(super) fn discard(&mut self, save: FileId) {
        self.unlist(&save);
        self.tell(move |store| store.discard(&save));
    }

    /// Returns the name of the game's replay.
    pub(super) fn finish(
        &mut self,
        save: FileId,
        game: &dyn Playing,
        outcome: Outcome,
    ) -> StoredName {
        let name = self.new_name(&game.header());
        self.unlist(&save);
        if !game.header().assists.bot {
            self.last_played.insert(outcome.game, game.setup());
        }
        if !outcome.assisted {
            self.history.records.entry(outcome.game).or_default().add(&outcome, &name);
        }
        let (replay, text) = (name.clone(), game.snapshot());
        self.tell(move |store| store.finish_game(outcome, replay, text(), save));
        name
    }

    pub(super) fn change_daily(&mut self, change: DailyChange) {
        if self.history.daily.apply(&change) {
            self.changes += 1;
            self.tell(|store| store.change_daily(change));
        }
    }

    pub(super) fn resume(&mut self, save: FileId) {
        let listing = self.history.suspended.iter().find(|listing| listing.file == save);
        let header = listing.map(|listing| listing.header.clone());
        let renamed = header.map_or(save.clone(), |header| self.new_save(&header));
        self.change_daily(DailyChange::Resumed { save: save.clone(), renamed: renamed.clone() });
        self.ask(|store| Answer::Reply(Reply::Resumed(store.resume(save, renamed, play::resume))));
        self.reload_history();
    }

    pub(super) fn open_replay(&mut self, file: FileId) {
        self.ask(move |store| Answer::Reply(Reply::Opened(store.open_replay(&file, play::watch))));
    }

    /// A record whose replay is gone has no splits, which is not worth a notice.
    pub(super) fn read_splits(&mut self, replay: StoredName) {
        self.ask(|store| {
            match store.open_replay(&Folder::Replays.file(&replay), play::splits_of) {
                Ok(splits) => Answer::Reply(Reply::Splits(replay, splits)),
                Err(_) => Answer::Done,
            }
        });
    }

    /// A replay that is gone or damaged has no board, which is not worth a notice.
    pub(super) fn read_last_board(&mut self, replay: FileId) {
        self.ask(|store| match store.open_replay(&replay, profile::last_board) {
            Ok(board) => Answer::Reply(Reply::LastBoard(replay, board)),
            Err(_) => Answer::Done,
        });
    }

    pub(super) fn reload_levels(&mut self) {
        self.has_changed_levels = false;
        self.ask(|store| {
            Answer::Reply(Reply::Levels(store.levels().into_iter().map(MyLevel::of).collect()))
        });
    }

    pub(super) fn reload_changed_levels(&mut self) {
        if self.has_changed_levels {
            self.reload_levels();
        }
    }

    pub(super) fn new_level_file(&mut self, game: GameId) -> FileId {
        Folder::Levels.file(format!("level-{:08x}.{game}.toml", self.rng.next_u64() as u32))
    }

    pub(super) fn save_level(&mut self, file: FileId, text: String) {
        self.has_changed_levels = true;
        self.tell(move |store| _ = store.save_level(&file, &text));
    }

    /// Records are filed by all that is in a level, so they must follow it to its new name.
    pub(super) fn rename_level(&mut self, level: &MyLevel, text: String) {
        let (game, file) = (level.game, level.file.clone());
        let category = |text: &str| Some(game.read_level(text).ok()?.category());
        let categories: Option<(Category, Category)> = category(&level.text).zip(category(&text));
        self.tell(move |store| {
            if store.save_level(&file, &text)
                && let Some((old, new)) = categories.filter(|(old, _)| old.level.is_none())
            {
                store.move_records(game, &old, new);
            }
        });
        self.reload_history();
        self.reload_levels();
    }

    pub(super) fn keep_level(&mut self, game: GameId, text: String) {
        let new = self.new_level_file(game);
        self.ask(move |store| Answer::Reply(Reply::LevelKept(store.keep_level(new, &text))));
        self.reload_levels();
    }

    pub(super) fn export_profile(&mut self) {
        self.ask(|store| {
            Answer::Reply(Reply::Exported(store.export_profile(&profile::transfer_rules())))
        });
    }

    pub(super) fn import_profile(&mut self, file: Vec<u8>) {
        self.ask(move |store| {
            let notice = store.import_profile(&profile::transfer_rules(), &file);
            let settings = Box::new(store.peek_settings(all_settings()));
            Answer::Reply(Reply::Imported(notice, settings))
        });
        self.reload_history();
        self.reload_levels();
    }

    /// Looks for another stored game with the same options and seed.
    pub(super) fn check_deal(&mut self, save: FileId, game: &dyn Playing) {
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

    /// Waits until all is stored. Returns what the player has not been told.
    pub(super) fn close(mut self) -> Vec<Notice> {
        self.tell(Store::retry_results);
        self.runner.finish();
        while self.next_reply().is_some() {}
        self.notices
    }

    fn new_name(&mut self, header: &ReplayHeader) -> StoredName {
        StoredName::new(&header.game, &header.mode, (self.clock)(), self.rng.next_u64() as u32)
    }

    fn unlist(&mut self, save: &FileId) {
        self.history.suspended.retain(|listing| listing.file != *save);
        self.changes += 1;
    }

    fn tell(&mut self, job: impl FnOnce(&mut Store) + Send + 'static) {
        self.ask(|store| {
            job(store);
            Answer::Done
        });
    }

    fn ask(&mut self, job: impl FnOnce(&mut Store) -> Answer + Send + 'static) {
        let sender = self.sender.clone();
        self.unanswered += 1;
        self.runner.submit(Box::new(move |store| {
            let answer = job(store);
            // Nobody listens once the app is gone.
            let _ = sender.send((answer, store.take_notices()));
        }));
    }
}
