//! Files as releases wrote them. They must open for ever, so the ones here are only added to.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use arcade::{
    App, GameId, Platform,
    games::{all_settings, blocks},
    input::{Control, Input, Key, Trigger},
    play,
    store::{Category, Folder, Store},
    text::Language,
};
use arcade_disk::{DiskFiles, Home};
use grid_core::{LevelNumber, Millis, Named, Size, Stars, Ticks};
use tempfile::TempDir;

fn golden(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(path)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn copy(from: &Path, to: &Path) {
    for path in files_in(from) {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() {
            fs::create_dir(&target).unwrap();
            copy(&path, &target);
        } else {
            fs::copy(&path, &target).unwrap();
        }
    }
}

/// A copy, since opening a home may write to it.
fn home(name: &str) -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    copy(&golden(name), folder.path());
    let home = Home::at(folder.path());
    (folder, home)
}

#[test]
fn every_mode_has_a_replay_and_every_replay_verifies() {
    let mut covered = BTreeSet::new();
    for path in files_in(&golden("replays")) {
        let game = play::resume(&fs::read_to_string(&path).unwrap());
        let setup = game.unwrap_or_else(|error| panic!("{}: {error}", path.display())).setup();
        covered.insert((setup.game(), setup.mode().name));
    }
    let modes =
        GameId::ALL.iter().flat_map(|&game| game.modes().iter().map(move |mode| (game, mode.name)));
    for (game, mode) in modes {
        let command = format!("sim {game} --mode {mode} --seed 1 --games 1 --record DIR");
        assert!(covered.contains(&(game, mode)), "add a replay, from `grid-arcade {command}`");
    }
}

#[test]
fn every_kind_of_match_has_a_replay_that_verifies() {
    let mut covered = BTreeSet::new();
    for path in files_in(&golden("matches")) {
        let game = play::resume(&fs::read_to_string(&path).unwrap());
        let setup = game.unwrap_or_else(|error| panic!("{}: {error}", path.display())).setup();
        covered.insert(play::MatchSetup::of(&*setup).unwrap().kind());
    }
    for kind in GameId::ALL.iter().flat_map(|game| game.match_modes()).map(|it| it.kind()) {
        assert!(covered.contains(kind), "add a replay of {kind}, from `grid-arcade sim --record`");
    }
}

/// A level file of a game, and the checksum of its config, by which records name it.
const LEVELS: &[(GameId, &str, &str)] = &[
    (GameId::Onet, "onet-1", "35a414f337b89477"),
    (GameId::Tetris, "tetris-1", "1f3099ee83bfdace"),
    (GameId::Match3, "match3-1", "374f9547bd98dcc2"),
    (GameId::Snake, "snake-1", "0f48c11d46207869"),
];

/// Each level has a replay beside it, whose config is what the level meant when it was written.
#[test]
fn levels_mean_what_they_meant() {
    for game in GameId::ALL {
        assert!(
            LEVELS.iter().any(|level| level.0 == *game),
            "add a level file of {game} to LEVELS"
        );
    }
    for &(game, name, _) in LEVELS {
        let read = |ending| fs::read_to_string(golden(&format!("levels/{name}.{ending}"))).unwrap();
        let (level, recorded) =
            (game.read_level(&read("toml")).unwrap(), play::resume(&read("json")).unwrap());
        assert_eq!(format!("{level:?}"), format!("{:?}", recorded.setup()));
    }
}

#[test]
fn levels_keep_their_tables_of_records() {
    for &(game, name, checksum) in LEVELS {
        let toml = fs::read_to_string(golden(&format!("levels/{name}.toml"))).unwrap();
        assert_eq!(game.read_level(&toml).unwrap().category().options["custom"], checksum);
    }
}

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
