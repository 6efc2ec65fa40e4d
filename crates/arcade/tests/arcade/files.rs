//! Stored files that are damaged, newer, mistyped or out of reach.

use arcade::{
    GameId,
    games::all_settings,
    input::{Input, Target},
    settings::Settings,
    store::{FileId, Files, Folder, KEPT_REPLAYS, Notice, Store},
    text::Phrase,
};

use crate::{
    moves::two_pairs,
    results::{file, name_at, snake_outcome, snake_replay},
    test_app::{TestApp, exists, read, write},
};

fn win_a_game(arcade: &mut TestApp) {
    arcade.start(&two_pairs(), 1);
    arcade.play_to_the_end();
    arcade.choose(&[Phrase::Menu]);
}

#[test]
fn a_first_run_writes_settings_that_read_back_clean() {
    let arcade = TestApp::new();
    assert!(read(&arcade.files, &FileId::settings()).starts_with("format = 1\n"));
    let mut store = Store::new(arcade.files.clone());
    assert_eq!(
        (store.load_settings(all_settings()), store.take_notices()),
        (Settings::default(), vec![])
    );
}

#[test]
fn a_mistyped_setting_is_named_and_falls_back_alone() {
    let mut arcade = TestApp::prepared(|files| {
        write(files, &FileId::settings(), "[sound]\nmusic = \"loud\"\neffects = 30\n");
    });
    let toast = arcade.toast();
    assert!(toast.contains("music") && toast.contains("line 2"), "{toast}");
    let settings = arcade.app.settings();
    assert_eq!((settings.music, settings.effects.percent()), (Settings::default().music, 30));
}

#[test]
fn two_copies_keep_each_others_settings() {
    let mut first = TestApp::new();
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
    let mut arcade = TestApp::prepared(|files| {
        file(files, snake_outcome(7), name_at(0), &snake_replay(3));
        write(files, &FileId::records(GameId::Onet), torn);
    });
    assert!(arcade.toast().contains("onet.json.damaged-1"));
    win_a_game(&mut arcade);

    assert_eq!(read(&arcade.files, &Folder::Records.file("onet.json.damaged-1")), torn);
    assert_eq!(arcade.records(GameId::Onet).totals().wins, 1);
    assert_eq!(arcade.records(GameId::Snake).totals().games, 1);
}

#[test]
fn nothing_is_pruned_while_records_cannot_be_read() {
    let arcade = TestApp::prepared(|files| write(files, &FileId::records(GameId::Onet), "torn"));
    for second in (0..).take(KEPT_REPLAYS + 5) {
        write(&arcade.files, &Folder::Replays.file(&name_at(second)), "{}");
    }
    file(&arcade.files, snake_outcome(7), name_at(999), "{}");
    assert_eq!(arcade.stored(Folder::Replays).len(), KEPT_REPLAYS + 6);
}

#[test]
fn damaged_settings_never_replace_an_earlier_damaged_file() {
    let mut arcade = TestApp::new();
    for number in 1..=2 {
        write(&arcade.files, &FileId::settings(), [0xff, 0xd8, number]);
        arcade = arcade.reopen();
        assert!(arcade.toast().contains(&format!("settings.toml.damaged-{number}")));
    }
    let first = Folder::Settings.file("settings.toml.damaged-1");
    assert_eq!(arcade.files.read(&first, 9), Ok(vec![0xff, 0xd8, 1]));
}

#[test]
fn a_save_that_ends_differently_is_kept_aside() {
    let altered = snake_replay(5).replace("\"seed\": \"1\"", "\"seed\": \"2\"");
    let mut arcade =
        TestApp::prepared(|files| write(files, &Folder::Saves.file(&name_at(0)), &altered));
    arcade.choose(&[Phrase::Continue]);
    assert!(arcade.toast().contains(".damaged-1"));
    assert!(!arcade.offers(Phrase::Continue));
    assert_eq!(arcade.stored(Folder::Saves)[0].clone(), altered);
}

#[test]
fn files_of_a_newer_release_are_never_overwritten() {
    let newer = [
        (FileId::settings(), "format = 2\n[sound]\nmusic = 'soft'\n"),
        (FileId::records(GameId::Onet), "{\"format\": 99, \"tables\": []}"),
        (Folder::Saves.file(&name_at(0)), "{\"format\": 3}"),
    ];
    let mut arcade = TestApp::prepared(|files| {
        newer.iter().for_each(|(file, text)| write(files, file, text));
    });
    assert!(arcade.toast().contains("settings.toml"));
    arcade.app.toggle_full_screen();
    win_a_game(&mut arcade);

    let arcade = arcade.reopen();
    for (file, text) in newer {
        assert_eq!(read(&arcade.files, &file), text);
    }
    assert_eq!(arcade.stored(Folder::Replays).len(), 1);
}

#[test]
fn one_games_unusable_records_do_not_hold_back_anothers() {
    let arcade =
        TestApp::prepared(|files| write(files, &FileId::records(GameId::Onet), "{\"format\": 99}"));
    let (mut store, save) = (Store::new(arcade.files.clone()), Folder::Saves.file("a.json"));
    let mut stuck = snake_outcome(1);
    stuck.game = GameId::Onet;
    store.finish_game(stuck, name_at(0), "{}".into(), Folder::Saves.file("b.json"));
    store.suspend(&save, "{}");
    store.finish_game(snake_outcome(2), name_at(1), "{}".into(), save.clone());

    assert!(!exists(&arcade.files, &save));
    assert_eq!(arcade.records(GameId::Snake).totals().games, 1);
    assert!(store.take_notices().contains(&Notice::Newer(FileId::records(GameId::Onet))));
}

#[test]
fn a_replay_that_has_gone_is_named_each_time_it_is_chosen() {
    let mut arcade = TestApp::new();
    win_a_game(&mut arcade);
    arcade.choose(&[Phrase::Replays]);
    let replay = arcade.files.list(Folder::Replays).remove(0);
    arcade.files.remove(&replay).unwrap();
    for _ in 0..2 {
        arcade.app.input(Input::Click(Target::Item(arcade.page().items.len() - 1)));
        assert_eq!(arcade.toast(), format!("Cannot open {replay}: it has been moved or removed."));
        arcade.wait_until(|arcade| arcade.app.toast().is_none());
    }
}
