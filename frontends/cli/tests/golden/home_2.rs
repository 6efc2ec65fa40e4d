//! A player's files from the second release, and the profile that was exported from them.

use std::fs;

use arcade::{
    GameId,
    games::{all_settings, blocks},
    input::{Control, Key},
    my_levels::MyLevel,
    play,
    profile::transfer_rules,
    store::{Counts, Files, Folder, Imported, MemoryFiles, Notice, Store, Tally},
};
use arcade_disk::DiskFiles;
use grid_core::{Millis, Named, Status, matches::Skill};

use crate::samples::{golden, home};

const COUNTS: Counts = Counts { games: 4, records: 5, replays: 4, suspended: 3, levels: 3 };

/// Runs a check on the home as it was stored, and then on one that has imported its profile.
fn in_both_homes(check: impl Fn(&mut Store, &dyn Files)) {
    let (_folder, home) = home("home-2");
    let mut store = Store::new(DiskFiles::new(home.clone()));
    check(&mut store, &DiskFiles::new(home));
    assert_eq!(store.take_notices(), []);

    let memory = MemoryFiles::default();
    let mut store = Store::new(memory.clone());
    let profile = fs::read(golden("profile-of-home-2.json")).unwrap();
    let imported = Imported { new: COUNTS, suspended_to_replays: 0, settings: true };
    assert_eq!(store.import_profile(&transfer_rules(), &profile), Notice::Imported(imported));
    check(&mut store, &memory);
    assert_eq!(store.take_notices(), []);
}

#[test]
fn its_settings_load_whole() {
    in_both_homes(|store, _| {
        let settings = store.load_settings(all_settings());
        assert_eq!((settings.mirrored_buttons, settings.vibration), (true, false));
        assert_eq!(settings.bindings.keys(Control::FirmDrop), [Key::V]);
        assert_eq!(settings.server, "http://localhost:8417/");
        let handling = blocks::handling(&settings);
        assert_eq!((handling.repeat_cut(), handling.previews()), (Millis(20), 3));

        let written = store.export_profile(&transfer_rules()).unwrap().text.replace("\\\"", "'");
        for line in [
            "firm-drop-button = true",
            "wins = 'three'",
            "name = 'Ánh'",
            "who = 'hard'",
            "repeat-delay-ms = 100",
            "ghost = false",
            "set = 'pastel'",
            "skin = 'tiger'",
        ] {
            assert!(written.contains(line), "{line}");
        }
    });
}

#[test]
fn its_games_and_matches_play_through() {
    in_both_homes(|_, files| {
        let folders = [Folder::Replays, Folder::Saves, Folder::MatchReplays, Folder::MatchSaves];
        assert_eq!(folders.map(|folder| files.list(folder).len()), [3, 2, 1, 1]);
        for file in folders.into_iter().flat_map(|folder| files.list(folder)) {
            let json = String::from_utf8(files.read(&file, 1 << 20).unwrap()).unwrap();
            play::resume(&json).unwrap_or_else(|error| panic!("{file}: {error}"));
        }
    });
}

#[test]
fn its_levels_keep_their_games_and_their_records() {
    in_both_homes(|store, _| {
        let mut levels: Vec<_> = store.levels().into_iter().map(MyLevel::of).collect();
        levels.sort_by_key(|level| level.file.clone());
        let found: Vec<_> = levels.iter().map(|level| (level.game, level.setup.is_ok())).collect();
        assert_eq!(found, [(GameId::Onet, false), (GameId::Snake, true), (GameId::Tetris, true)]);

        let records = store.records(GameId::Snake);
        let best = records.best(&levels[1].setup.as_ref().unwrap().category());
        assert_eq!((records.totals().games, best[0].score), (2, 1));
    });
}

#[test]
fn its_daily_tries_and_its_tally_against_bots_load_whole() {
    in_both_homes(|store, _| {
        let (log, day) = (store.daily_log(), "2026-12-31".parse().unwrap());
        let first_try = |game| log.get(day, game).unwrap();
        let result = first_try(GameId::Tetris).result.unwrap();
        assert_eq!((result.status, result.score), (Status::Lost, 128));
        assert!(first_try(GameId::Match3).was_only_seen());
        let save = Folder::Saves.file("20261231-123546-onet-campaign-5962b552.json");
        assert!(first_try(GameId::Onet).goes_on_in(&save));
        assert_eq!(log.tries().len(), GameId::ALL.len());

        let tally = Tally { wins: 0, losses: 1, draws: 0 };
        assert_eq!(store.match_records().all(), [("tetris-versus", Skill::Easy, tally)]);
    });
}

#[test]
fn its_profile_brings_nothing_new_to_the_home_that_it_came_from() {
    let ((_folder, home), rules) = (home("home-2"), transfer_rules());
    let (mut store, profile) =
        (Store::new(DiskFiles::new(home)), fs::read(golden("profile-of-home-2.json")));
    assert_eq!(
        store.import_profile(&rules, &profile.unwrap()),
        Notice::Imported(Imported::default())
    );
    assert_eq!(store.export_profile(&rules).unwrap().counts, COUNTS);
}
