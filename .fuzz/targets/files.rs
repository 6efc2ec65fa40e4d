//! Any bytes, as a replay, the settings and the records.

#![no_main]

use arcade::{
    GameId,
    games::{all_settings, sushi::IDLE_HINTS},
    play,
    sound::Volume,
    store::{FileId, Files, MemoryFiles, Notice, Store},
    text::Language,
};
use arcade_fuzz::{assert_plain, checked, is_long};
use grid_core::{ReplayHeader, text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    stored(data, &FileId::settings(), settings);
    let Some(text) = checked(text::decode(data)) else { return };
    if text.trim_start().starts_with('{') {
        replay(&text);
        stored(data, &FileId::records(GameId::Onet), records);
    }
});

fn replay(json: &str) {
    if checked(ReplayHeader::from_json(json)).is_some_and(|header| !is_long(&header))
        && let Some(mut viewer) = checked(play::watch(json))
    {
        viewer.seek(0.5);
        viewer.hud(Language::English);
        viewer.take_over();
    }
}

/// Stores the bytes as one of a player's files, and checks what the player is told of it.
fn stored(data: &[u8], file: &FileId, read: fn(&mut Store)) {
    let mut files = MemoryFiles::default();
    files.write(file, data).expect("memory takes any file");
    let mut store = Store::new(files);
    read(&mut store);
    for notice in store.take_notices() {
        assert_plain(&notice.message(Language::English));
    }
}

fn records(store: &mut Store) {
    let records = store.records(GameId::Onet);
    for record in records.categories().flat_map(|category| records.best(category)) {
        assert!(!record.replay.to_string().contains(['/', '\\']));
    }
}

/// Whatever the file holds, a change is kept and nothing else changes with it.
fn settings(store: &mut Store) {
    let old = store.load_settings(all_settings());
    let mut new = old.clone();
    new.music = Volume::new(7);
    IDLE_HINTS.set(&mut new, !IDLE_HINTS.get(&old));
    store.save_settings(all_settings(), &old, &new);
    let notices = store.take_notices();
    for notice in &notices {
        assert_plain(&notice.message(Language::English));
    }
    if !notices.iter().any(|notice| matches!(notice, Notice::Newer(_))) {
        assert_eq!(store.load_settings(all_settings()), new);
    }
}
