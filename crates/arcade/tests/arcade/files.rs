//! Stored files that are damaged, newer, mistyped or out of reach.

use std::fs;

use arcade::{
    GameId,
    input::Key,
    settings::Settings,
    store::{Home, KEPT_REPLAYS, Notice, Store},
    text::Phrase,
};
use tempfile::TempDir;

use crate::{
    cabinet::{Cabinet, files_in, read, say, write},
    filing::{file, name_at, snake_outcome, snake_replay},
    moves::two_pairs,
};

fn win_a_game(cabinet: &mut Cabinet) {
    cabinet.start(&two_pairs(), 1);
    cabinet.play_to_the_end();
    cabinet.choose(&[Phrase::Menu]);
}

#[test]
fn a_first_run_writes_settings_that_read_back_clean() {
    let cabinet = Cabinet::new();
    assert!(read(&cabinet.home.settings()).starts_with("format = 1\n"));
    let mut store = Store::new(cabinet.home.clone());
    assert_eq!((store.load_settings(), store.take_notices()), (Settings::default(), vec![]));
}

#[test]
fn a_mistyped_setting_is_named_and_falls_back_alone() {
    let mut cabinet = Cabinet::prepared(|home| {
        write(&home.settings(), "[sound]\nmusic = \"loud\"\neffects = 30\n");
    });
    let toast = cabinet.toast();
    assert!(toast.contains("music") && toast.contains("line 2"), "{toast}");
    let settings = cabinet.app.settings();
    assert_eq!((settings.music, settings.effects.percent()), (Settings::default().music, 30));
}

#[test]
fn two_copies_keep_each_others_settings() {
    let mut first = Cabinet::new();
    let mut second = first.second_copy();
    first.choose(&[Phrase::Settings, Phrase::ColourBlind]);
    second.choose(&[Phrase::Settings, Phrase::ReducedMotion]);
    drop(second.reopen());
    let settings = first.reopen().app.settings().clone();
    assert!(settings.colour_blind && settings.reduced_motion);
}

#[test]
fn damaged_records_are_kept_aside_and_the_rest_still_load() {
    let torn = "{\"format\": 1, \"tot";
    let mut cabinet = Cabinet::prepared(|home| {
        file(home, snake_outcome(7), name_at(0), &snake_replay(3));
        write(&home.records(GameId::Onet), torn);
    });
    assert!(cabinet.toast().contains("onet.json.damaged-1"));
    win_a_game(&mut cabinet);

    assert_eq!(read(&cabinet.home.records(GameId::Onet).with_added_extension("damaged-1")), torn);
    assert_eq!(cabinet.records(GameId::Onet).totals().wins, 1);
    assert_eq!(cabinet.records(GameId::Snake).totals().games, 1);
}

#[test]
fn nothing_is_pruned_while_records_cannot_be_read() {
    let cabinet = Cabinet::prepared(|home| write(&home.records(GameId::Onet), "torn"));
    for second in (0..).take(KEPT_REPLAYS + 5) {
        write(&cabinet.home.replays().join(name_at(second)), "{}");
    }
    file(&cabinet.home, snake_outcome(7), name_at(999), "{}");
    assert_eq!(files_in(&cabinet.home.replays()).len(), KEPT_REPLAYS + 6);
}

#[test]
fn damaged_settings_never_replace_an_earlier_damaged_file() {
    let mut cabinet = Cabinet::new();
    for number in 1..=2 {
        fs::write(cabinet.home.settings(), [0xff, 0xd8, number]).unwrap();
        cabinet = cabinet.reopen();
        assert!(cabinet.toast().contains(&format!("settings.toml.damaged-{number}")));
    }
    let first = cabinet.home.settings().with_added_extension("damaged-1");
    assert_eq!(fs::read(first).unwrap(), [0xff, 0xd8, 1]);
}

#[test]
fn a_save_that_ends_differently_is_kept_aside() {
    let altered = snake_replay(5).replace("\"seed\": \"1\"", "\"seed\": \"2\"");
    let mut cabinet = Cabinet::prepared(|home| write(&home.saves().join(name_at(0)), &altered));
    cabinet.choose(&[Phrase::Continue]);
    assert!(cabinet.toast().contains(".damaged-1"));
    assert!(!cabinet.offers(Phrase::Continue));
    assert_eq!(read(&files_in(&cabinet.home.saves())[0]), altered);
}

#[test]
fn files_of_a_newer_release_are_never_overwritten() {
    let save = name_at(0);
    let newer = |home: &Home| {
        [
            (home.settings(), "format = 2\n[sound]\nmusic = 'soft'\n"),
            (home.records(GameId::Onet), "{\"format\": 2, \"tables\": []}"),
            (home.saves().join(&save), "{\"format\": 2}"),
        ]
    };
    let mut cabinet = Cabinet::prepared(|home| {
        newer(home).iter().for_each(|(path, text)| write(path, text));
    });
    assert!(cabinet.toast().contains("settings.toml"));
    cabinet.app.toggle_full_screen();
    win_a_game(&mut cabinet);

    let cabinet = cabinet.reopen();
    for (path, text) in newer(&cabinet.home) {
        assert_eq!(read(&path), text);
    }
    assert_eq!(files_in(&cabinet.home.replays()).len(), 1);
}

#[test]
fn one_games_unusable_records_do_not_hold_back_anothers() {
    let cabinet = Cabinet::prepared(|home| write(&home.records(GameId::Onet), "{\"format\": 2}"));
    let (mut store, save) = (Store::new(cabinet.home.clone()), cabinet.home.saves().join("a.json"));
    let mut stuck = snake_outcome(1);
    stuck.game = GameId::Onet;
    store.finish(stuck, name_at(0), "{}".into(), cabinet.home.saves().join("b.json"));
    store.suspend(&save, "{}");
    store.finish(snake_outcome(2), name_at(1), "{}".into(), save.clone());

    assert!(!save.exists());
    assert_eq!(cabinet.records(GameId::Snake).totals().games, 1);
    assert!(store.take_notices().contains(&Notice::Newer { file: "onet.json".into() }));
}

#[test]
fn with_an_unwritable_home_the_game_plays_and_says_that_it_cannot_save() {
    // Unlike a permission, a file in a folder's place also stops an administrator.
    let folder = TempDir::new().unwrap();
    write(&folder.path().join("file"), "");
    let mut cabinet = Cabinet::at(Home::at(folder.path().join("file/home")));
    assert_eq!(cabinet.toast(), say(Phrase::CannotSave));

    cabinet.start(&two_pairs(), 1);
    cabinet.play_to_the_end();
    assert!(cabinet.page().cheer.is_some());
    cabinet.choose(&[Phrase::WatchReplay]);
    assert!(cabinet.stage().timeline.is_some());
    cabinet.tap(Key::Escape);
    assert_eq!(cabinet.app.close(), [say(Phrase::CannotSave)]);
}

#[test]
fn a_result_that_the_disk_refused_is_written_once_it_can_be() {
    let blocked = |home: &Home| [home.replays(), home.replays().with_file_name("records")];
    let mut cabinet = Cabinet::prepared(|home| blocked(home).iter().for_each(|p| write(p, "")));
    cabinet.start(&two_pairs(), 1);
    cabinet.wait_seconds(4);
    cabinet.play_to_the_end();
    assert_eq!(files_in(&cabinet.home.saves()).len(), 1);
    blocked(&cabinet.home).iter().for_each(|path| fs::remove_file(path).unwrap());

    let cabinet = cabinet.reopen();
    let records = cabinet.records(GameId::Onet);
    let [record] = records.best(&two_pairs().category()) else { panic!("{records:?}") };
    assert!(cabinet.home.replays().join(&record.replay).exists());
    assert!(!cabinet.offers(Phrase::Continue));
}
