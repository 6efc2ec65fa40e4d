//! Any bytes, as a level of each game, a replay, the settings and the records.

#![no_main]

use std::{fs, path::Path, sync::LazyLock};

use arcade::{
    GameId,
    settings::Settings,
    sound::Volume,
    stage::{self, Player},
    store::{Home, Store},
    text::Language,
};
use arcade_fuzz::{assert_plain, checked};
use grid_core::{Named, ReplayHeader, Ticks, text};
use tempfile::TempDir;

/// Longer replays are allowed, but would use up the fuzzer's time on waiting.
const LONGEST_REPLAY: Ticks = Ticks::from_secs(3600);

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().expect("a temporary folder"));

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some(text) = checked(text::decode(data)) else { return };
    if text.trim_start().starts_with('{') {
        replay(&text);
        stored(data, |home| home.records(GameId::Onet), records);
    } else {
        GameId::ALL.iter().for_each(|&game| level(game, &text));
        stored(data, Home::settings, settings);
    }
});

fn level(game: GameId, toml: &str) {
    let Some(setup) = checked(game.read_level(toml)) else { return };
    assert_plain(&format!("'{}'", setup.title(Language::English)));
    if let Some(started) = checked(setup.start(1, Player::Person, &Settings::default())) {
        let resumed = stage::resume(&started.snapshot()()).expect("a new game's replay verifies");
        assert_eq!(resumed.setup().category(), setup.category());
    }
}

fn replay(json: &str) {
    if checked(ReplayHeader::from_json(json)).is_some_and(|header| header.ticks <= LONGEST_REPLAY)
        && let Some(mut viewer) = checked(stage::watch(json))
    {
        viewer.seek(0.5);
        viewer.hud(Language::English);
        viewer.take_over();
    }
}

/// Puts the bytes in a home as one of its files, and checks what the player is told of it.
fn stored(data: &[u8], place: fn(&Home) -> std::path::PathBuf, read: fn(&mut Store)) {
    let folder = FOLDER.path().join("home");
    let (home, _) = (Home::at(&folder), fs::remove_dir_all(&folder));
    let path = place(&home);
    fs::create_dir_all(path.parent().unwrap_or(Path::new("."))).expect("a writable folder");
    fs::write(path, data).expect("a writable file");

    let mut store = Store::new(home);
    read(&mut store);
    for notice in store.take_notices() {
        assert_plain(&notice.message(Language::English));
    }
}

fn records(store: &mut Store) {
    let records = store.records(GameId::Onet);
    for record in records.categories().flat_map(|category| records.best(category)) {
        assert_eq!(record.replay.as_ref().components().count(), 1);
    }
}

/// Whatever the file holds, a change is kept and nothing else changes with it.
fn settings(store: &mut Store) {
    let old = store.load_settings();
    let new = Settings { music: Volume::new(7), idle_hints: !old.idle_hints, ..old.clone() };
    store.save_settings(&old, &new);
    let notices = store.take_notices();
    for notice in &notices {
        assert_plain(&notice.message(Language::English));
    }
    if !notices.iter().any(|notice| matches!(notice, arcade::store::Notice::Newer { .. })) {
        assert_eq!(store.load_settings(), new);
    }
}
