//! A player's files from the first release.

use std::fs;

use arcade::{
    App, GameId, Platform,
    games::{all_settings, blocks},
    input::{Control, Input, Key, Trigger},
    play,
    store::{Category, Folder, Store},
    text::Language,
};
use arcade_disk::DiskFiles;
use grid_core::{LevelNumber, Millis, Size, Stars, Ticks};

use crate::samples::home;

#[test]
fn settings_of_format_1_load_whole() {
    let (_folder, home) = home("home-1");
    let mut store = Store::new(DiskFiles::new(home));
    let settings = store.load_settings(all_settings());
    assert_eq!(store.take_notices(), []);
    assert_eq!((settings.language, settings.music.percent()), (Some(Language::Vietnamese), 30));
    assert_eq!((settings.window.get(), settings.colour_blind), (Size::new(1000, 640), true));
    assert_eq!(blocks::handling(&settings).repeat_delay(), Millis(95));
    assert_eq!(blocks::piece_colour(&settings, tetris::Piece::T).to_string(), "#102030");
    assert_eq!(settings.bindings.keys(Control::Hold), [Key::LeftShift, Key::C]);
}

#[test]
fn records_of_format_1_load_whole_with_their_replays() {
    let (_folder, home) = home("home-1");
    let mut store = Store::new(DiskFiles::new(home.clone()));
    let (onet, snake) = (store.records(GameId::Onet), store.records(GameId::Snake));
    assert_eq!(store.take_notices(), []);
    assert_eq!((onet.totals().games, onet.totals().wins), (1, 1));
    assert_eq!(onet.progress(LevelNumber::FIRST).stars, Stars::Three);

    // Today's menus must still lead to the tables that were stored.
    let first_level: Category = GameId::Onet.level(LevelNumber::FIRST).unwrap().category();
    let classic = GameId::Snake.preset("classic").unwrap().category();
    for best in [onet.best(&first_level), snake.best(&classic)] {
        let [record] = best else { panic!("not one record: {best:?}") };
        let replay = play::resume(
            &fs::read_to_string(home.path(&Folder::Replays.file(&record.replay))).unwrap(),
        );
        assert_eq!(replay.unwrap().header().score, record.score);
    }
}

#[test]
fn a_suspended_game_of_format_1_continues() {
    let (_folder, home) = home("home-1");
    let stored = Store::new(DiskFiles::new(home.clone())).suspended(|_| ());
    let [stored] = &stored[..] else { panic!("not one game: {stored:?}") };
    assert!(stored.header.ticks > Ticks::ZERO);

    let mut app = App::new(Platform::repeatable(DiskFiles::new(home.clone()), 1), None);
    app.input(Input::Press(Trigger::Key(Key::Enter)));
    assert_eq!(app.play_view().unwrap().game, GameId::Tetris);
    assert_eq!(app.close(), [""; 0]);
    assert_eq!(Store::new(DiskFiles::new(home)).suspended(|_| ())[0].header, stored.header);
}
