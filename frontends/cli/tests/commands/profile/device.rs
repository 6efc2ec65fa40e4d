//! A player's device, whose files are in memory.

use std::collections::BTreeMap;

use arcade::{
    GameId,
    games::all_settings,
    play::{self, BotKind},
    store::{
        Category, FileId, Files, Folder, Imported, MemoryFiles, Notice, Outcome, Ranking, Rules,
        Store, StoredName,
    },
};
use grid_core::{Checksum, LevelNumber, Stars, Status, Ticks};
use jiff::SignedDuration;
use serde_json::{Value, json};

/// All results are filed under one game, whose rules do not matter here.
pub const GAME: GameId = GameId::Snake;

pub fn rules() -> Rules {
    Rules {
        settings: all_settings(),
        ranking: |_, mode| ranking(mode),
        verify: |json| Ok(play::resume(json)?.header()),
    }
}

fn ranking(mode: &str) -> Ranking {
    if mode == "race" { Ranking::Time } else { Ranking::Score }
}

pub fn category(mode: &str) -> Category {
    let level = (mode == "campaign").then_some(LevelNumber::FIRST);
    Category { mode: mode.into(), level, options: BTreeMap::new() }
}

pub fn won(mode: &str, score: u64, ticks: u32) -> Outcome {
    Outcome {
        game: GAME,
        category: category(mode),
        ranking: ranking(mode),
        status: Status::Won,
        score,
        time: Ticks(ticks),
        stars: Stars::One,
        assisted: false,
        deal_seen: false,
    }
}

pub fn lost_level() -> Outcome {
    Outcome { status: Status::Lost, stars: Stars::None, ..won("campaign", 0, 60) }
}

/// A game that a bot has played for so many steps.
pub fn replay(seed: u64, steps: u64) -> String {
    let simulator = GAME.preset("classic").unwrap().simulator();
    (simulator.play(seed, BotKind::Best, steps).unwrap().replay)().unwrap()
}

pub fn name(second: u32) -> StoredName {
    let time = MemoryFiles::EPOCH + SignedDuration::from_secs(second.into());
    StoredName::new("snake", "classic", time, second)
}

/// A profile with these folders, names and texts, made as `docs/compatibility.md` describes.
pub fn profile_of(members: &[[&str; 3]]) -> String {
    let parts: String = members.iter().flatten().map(|part| format!("{part}\0")).collect();
    let check = format!("{:016x}", Checksum::new().bytes(parts.as_bytes()).finish());
    let files: Vec<Value> = (members.iter())
        .map(|[folder, name, text]| json!({ "folder": folder, "name": name, "text": text }))
        .collect();
    json!({ "kind": "grid-arcade-profile", "format": 1, "check": check, "files": files })
        .to_string()
}

pub struct Device {
    pub files: MemoryFiles,
    pub store: Store,
}

impl Device {
    pub fn new() -> Self {
        let files = MemoryFiles::default();
        Self { store: Store::new(files.clone()), files }
    }

    /// Another device, with a copy of every file.
    pub fn copy(&self) -> Self {
        let mut copy = Self::new();
        self.contents().iter().for_each(|(file, text)| copy.write(file, text));
        copy
    }

    /// Finishes a game at that second, which is also its seed.
    pub fn finish(&mut self, second: u32, outcome: Outcome) {
        self.finish_as(name(second), second.into(), outcome);
    }

    pub fn finish_as(&mut self, name: StoredName, seed: u64, outcome: Outcome) {
        self.store.finish_game(outcome, name, replay(seed, 1), Folder::Saves.file("none"));
    }

    pub fn suspend(&mut self, second: u32, text: &str) {
        self.store.suspend(&Folder::Saves.file(&name(second)), text);
    }

    pub fn write(&mut self, file: &FileId, text: &str) {
        self.files.write(file, text.as_bytes()).unwrap();
    }

    pub fn export(&mut self) -> String {
        self.store.export_profile(&rules()).unwrap().text
    }

    pub fn try_import(&mut self, profile: impl AsRef<[u8]>) -> Notice {
        self.store.import_profile(&rules(), profile.as_ref())
    }

    #[track_caller]
    pub fn import(&mut self, profile: &str) -> Imported {
        match self.try_import(profile) {
            Notice::Imported(imported) => imported,
            other => panic!("{other:?}"),
        }
    }

    pub fn contents(&self) -> BTreeMap<FileId, String> {
        let files = Folder::ALL.into_iter().flat_map(|folder| self.files.list(folder));
        let text = |file: &FileId| String::from_utf8(self.files.read(file, usize::MAX).unwrap());
        files.map(|file| (file.clone(), text(&file).unwrap())).collect()
    }

    /// The seeds of the games in a folder, in order.
    pub fn seeds(&self, folder: Folder) -> Vec<u64> {
        let games = self.contents().into_iter().filter(|(file, _)| file.folder == folder);
        let mut seeds: Vec<_> = games.map(|(_, text)| seed_of(&text)).collect();
        seeds.sort();
        seeds
    }

    /// For each of a mode's best results, its score, its ticks and the seed of its replay.
    pub fn best(&mut self, mode: &str) -> Vec<(u64, u32, u64)> {
        let (records, contents) = (self.store.records(GAME), self.contents());
        let seed = |name| seed_of(&contents[&Folder::Replays.file(name)]);
        let best = records.best(&category(mode));
        best.iter().map(|record| (record.score, record.ticks.0, seed(&record.replay))).collect()
    }

    /// Games, wins, ticks, and losses of the first level.
    pub fn counts(&mut self) -> [u64; 4] {
        let records = self.store.records(GAME);
        let (totals, losses) = (records.totals(), records.progress(LevelNumber::FIRST).losses);
        [totals.games, totals.wins, totals.ticks, losses.into()]
    }
}

fn seed_of(replay: &str) -> u64 {
    grid_core::ReplayHeader::from_json(replay).unwrap().seed
}
