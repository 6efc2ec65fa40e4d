//! The player's own levels: how they come in, and are renamed, copied and deleted.

use arcade::{
    GameId, Request,
    input::{Input, Key, Surface, Target, Tool},
    menu::Look,
    store::{Files, Folder, MemoryFiles},
    text::Phrase,
};

use crate::test_app::{TestApp, read, write};

/// One pair, so that two clicks win it.
const PAIR: &str = "# For Lan\nname = 'Pair' # short\ngrid = 'AA'\n";

fn with_pair() -> TestApp {
    let mut arcade = TestApp::new();
    arcade.app.open_file("pair.onet.toml", PAIR.into());
    arcade
}

fn labels(arcade: &TestApp) -> Vec<&str> {
    arcade.page().items.iter().map(|item| &*item.label).collect()
}

fn rename(arcade: &mut TestApp, name: &str) {
    arcade.choose(&[Phrase::RenameLevel]);
    arcade.app.set_text(name);
    arcade.tap(Key::Enter);
}

fn win(arcade: &mut TestApp) {
    arcade.choose(&[Phrase::Play]);
    clear_the_pair(arcade);
}

fn clear_the_pair(arcade: &mut TestApp) {
    arcade.wait_seconds(1);
    for x in 0..2 {
        arcade.click(grid_core::Pos::new(x, 0));
        arcade.wait_seconds(1);
    }
    arcade.wait_for_page();
    arcade.tap(Key::Escape);
}

#[test]
fn a_dropped_level_is_kept_once_with_its_comments() {
    let mut arcade = with_pair();
    assert_eq!(arcade.page().title, "Pair");
    let as_notepad_saves_it = format!("\u{feff}{}", PAIR.replace('\n', "\r\n"));
    arcade.app.open_file("Pair.Onet.TOML", as_notepad_saves_it.into());
    assert_eq!(arcade.stored(Folder::Levels), [PAIR]);
}

#[test]
fn every_built_in_level_is_known_for_its_game_without_a_name() {
    for &game in <GameId as grid_core::Named>::ALL {
        for text in game.levels().into_iter().filter_map(|level| game.level_file(level)) {
            assert_eq!(arcade::my_levels::games_of_level("a.toml", text), [game], "{text}");
        }
    }
}

#[test]
fn the_player_says_which_game_a_level_is_for_if_several_can_play_it() {
    let mut arcade = TestApp::new();
    arcade.app.open_file("a.toml", "name = 'Mine'".into());
    assert!(arcade.stored(Folder::Levels).is_empty());
    arcade.choose(&[GameId::Snake.title()]);
    assert_eq!((&*arcade.page().title, arcade.page().game), ("Mine", Some(GameId::Snake)));
}

#[test]
fn a_file_that_is_nothing_to_open_is_refused_with_the_cause() {
    for (name, bytes, cause) in [
        ("a.toml", &b" \n"[..], "empty"),
        ("a.toml", b"name = 'a'\nmoves = 'many'", "line 2"),
        ("a.png", b"\x89PNG\xff\0", "a.png"),
        ("a.json", b"{\"format\": 99}", "a.json"),
    ] {
        let mut arcade = TestApp::new();
        arcade.app.open_file(name, bytes.into());
        let toast = arcade.toast();
        assert!(toast.contains(cause), "{toast}");
        assert_eq!((arcade.app.depth(), arcade.stored(Folder::Levels).len()), (1, 0));
    }
}

#[test]
fn a_renamed_level_keeps_its_comments_and_its_records() {
    let mut arcade = with_pair();
    win(&mut arcade);
    let best = arcade.item(Phrase::Play).detail.clone();
    assert!(!best.is_empty());
    rename(&mut arcade, "Đôi \"bạn\" <b>");
    assert_eq!(arcade.page().title, "Đôi \"bạn\" <b>");
    assert_eq!(arcade.item(Phrase::Play).detail, best);
    assert_eq!(arcade.stored(Folder::Levels), [PAIR.replace("'Pair'", "'Đôi \"bạn\" <b>'")]);
}

#[test]
fn a_name_that_cannot_be_is_refused_and_stays_to_be_mended() {
    let mut arcade = with_pair();
    let long = "a".repeat(200);
    rename(&mut arcade, &long);
    assert!(arcade.page().subtitle.contains("at most"));
    assert_eq!(arcade.page().items[0].value, long);
    assert_eq!(arcade.stored(Folder::Levels), [PAIR]);
}

#[test]
fn keys_that_type_do_not_work_the_menu() {
    let mut arcade = with_pair();
    arcade.choose(&[Phrase::RenameLevel]);
    for (key, character) in [(Key::Space, ' '), (Key::Q, 'q'), (Key::S, 's'), (Key::Slash, '?')] {
        arcade.tap(key);
        arcade.app.input(Input::Text(character));
    }
    arcade.tap(Key::Backspace);
    arcade.app.paste("ố\n");
    arcade.tap(Key::Enter);
    assert_eq!(arcade.page().title, "Pair qsố");
}

#[test]
fn a_copy_has_a_name_of_its_own() {
    let mut arcade = with_pair();
    arcade.choose(&[Phrase::CopyLevel]);
    assert_eq!(arcade.page().title, "Pair 2");
    assert_eq!(arcade.stored(Folder::Levels).len(), 2);
}

#[test]
fn a_deleted_level_comes_back_with_its_records() {
    let mut arcade = with_pair();
    win(&mut arcade);
    arcade.choose(&[Phrase::DeleteLevel]);
    assert!(arcade.stored(Folder::Levels).is_empty() && !labels(&arcade).contains(&"Pair"));
    arcade.choose(&[Phrase::Undo]);
    assert_eq!(arcade.stored(Folder::Levels), [PAIR]);
    assert!(!arcade.offers(Phrase::Undo));
    arcade.app.input(Input::Click(Target::Item(arcade.index_of("Pair"))));
    assert!(arcade.offers(Phrase::Records));
}

#[test]
fn a_level_is_saved_under_a_name_that_says_its_game() {
    let mut arcade = with_pair();
    arcade.choose(&[Phrase::SaveLevelFile]);
    let save = Request::Save { name: "pair.onet.toml".into(), bytes: PAIR.into() };
    assert_eq!(arcade.app.take_request(), Some(save));
}

#[test]
fn files_put_in_the_folder_are_listed_and_a_faulty_one_is_left_as_it_is() {
    let (files, faulty) = (MemoryFiles::default(), Folder::Levels.file("b.snake.toml"));
    write(&files, &Folder::Levels.file("a.toml"), PAIR);
    write(&files, &faulty, "name = 'Half'\nsize = ");
    write(&files, &Folder::Levels.file(".#a.toml"), "an editor's lock");
    let mut arcade = TestApp::on(files, 1, |platform| platform.surface = Surface::Terminal);
    arcade.choose(&[Phrase::MyLevels]);
    assert!(arcade.page().items[0].detail.contains("grid-arcade edit"));
    assert_eq!(labels(&arcade).len(), 3);
    assert_eq!(arcade.page().items[arcade.index_of("Half")].look, Look::Warning);
    assert_eq!(read(&arcade.files, &faulty), "name = 'Half'\nsize = ");
}

#[test]
fn a_profile_carries_levels_and_keeps_both_forms_of_a_changed_one() {
    let (file, changed) = (Folder::Levels.file("pair.onet.toml"), PAIR.replace("AA", "BB"));
    let page = |text: &str| {
        let files = MemoryFiles::default();
        write(&files, &file, text);
        TestApp::on(files, 1, |platform| platform.surface = Surface::Page)
    };
    let (mut phone, mut desktop) = (page(PAIR), page(&changed));
    phone.choose(&[Phrase::Settings, Phrase::ExportProfile]);
    let Some(Request::Save { name, bytes }) = phone.app.take_request() else { panic!("no export") };
    (0..2).for_each(|_| desktop.app.open_file(&name, bytes.clone()));

    let names = desktop.files.list(Folder::Levels);
    assert_eq!((names.len(), read(&desktop.files, &file)), (2, changed));
    assert!(names.iter().all(|file| file.to_string().ends_with(".onet.toml")));
    assert!(desktop.stored(Folder::Levels).contains(&PAIR.into()));
}

#[test]
fn the_viewer_opens_the_editor_on_any_moment_but_the_end() {
    let mut arcade = TestApp::playing(&GameId::Onet.read_level(PAIR).unwrap());
    clear_the_pair(&mut arcade);
    arcade.app.watch(arcade::play::watch(&arcade.stored(Folder::Replays)[0]).unwrap());
    arcade.tap(Key::End);
    arcade.tap(Key::E);
    assert!(arcade.app.editor().is_none() && arcade.toast().contains("over"));
    arcade.tap(Key::Home);
    arcade.tap(Key::E);
    assert_eq!(arcade.app.editor().map(|editor| editor.game()), Some(GameId::Onet));
}

#[test]
fn what_was_changed_by_hand_while_the_player_was_away_is_kept() {
    let mut arcade = with_pair();
    arcade.app.input(Input::Interrupt);
    write(&arcade.files, &arcade.files.list(Folder::Levels)[0], PAIR.replace("Lan", "Minh"));
    arcade.app.input(Input::Return);
    arcade.wait_frames(1);
    rename(&mut arcade, "Two");
    assert!(arcade.stored(Folder::Levels)[0].starts_with("# For Minh\nname = \"Two\""));
}

fn rename_in_the_editor(arcade: &mut TestApp, name: &str) {
    arcade.app.input(Input::Click(Target::Tool(Tool::Name)));
    arcade.app.set_text(name);
    arcade.tap(Key::Enter);
    arcade.wait_seconds(1);
}

#[test]
fn records_follow_a_name_that_is_changed_in_the_editor_and_changed_back() {
    let mut arcade = with_pair();
    win(&mut arcade);
    for (undoes, title) in [(true, "Pair"), (false, "Two")] {
        arcade.choose(&[Phrase::EditLevel]);
        rename_in_the_editor(&mut arcade, "Two");
        if undoes {
            arcade.tap(Key::Z);
        }
        arcade.tap(Key::Escape);
        assert!(arcade.page().title == title && arcade.offers(Phrase::Records));
    }
}

#[test]
fn a_file_that_is_changed_by_hand_under_the_editor_stays_and_the_draft_moves() {
    let mut arcade = with_pair();
    let (file, by_hand) =
        (arcade.files.list(Folder::Levels).remove(0), PAIR.replace("Lan", "Minh"));
    arcade.choose(&[Phrase::EditLevel]);
    write(&arcade.files, &file, &by_hand);
    ["Two", "Three"].into_iter().for_each(|name| rename_in_the_editor(&mut arcade, name));

    assert!(arcade.toast().contains("new level"));
    let levels = arcade.stored(Folder::Levels);
    assert_eq!((read(&arcade.files, &file), levels.len()), (by_hand, 2));
    assert!(levels.iter().any(|text| text.contains("Three")));
}

#[test]
fn a_deleted_level_comes_back_as_it_last_was() {
    let mut arcade = with_pair();
    write(&arcade.files, &arcade.files.list(Folder::Levels)[0], PAIR.replace("Lan", "Minh"));
    arcade.choose(&[Phrase::DeleteLevel, Phrase::Undo]);
    assert_eq!(arcade.stored(Folder::Levels), [PAIR.replace("Lan", "Minh")]);
}
