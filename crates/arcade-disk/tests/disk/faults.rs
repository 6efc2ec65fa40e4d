//! Folders that cannot be written or locked.

use std::fs::{self, File};

use arcade::{
    App, GameId, Platform,
    input::{Input, Target},
    profile::Profile,
    store::{Files, Folder},
    text::Phrase,
};
use arcade_disk::{DiskFiles, Home, StoreWorker};
use tempfile::TempDir;

use crate::helpers::{
    choose, files_in, finish_snake, open, remove_pair, say, start_two_pairs, store,
};

#[test]
fn with_an_unwritable_home_the_game_plays_and_says_that_it_cannot_save() {
    // Unlike a permission, a file in a folder's place also stops an administrator.
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let mut app = open(&Home::at(folder.path().join("file/home")));
    start_two_pairs(&mut app);
    remove_pair(&mut app);
    assert_eq!(app.toast().unwrap(), say(Phrase::CannotSave));

    remove_pair(&mut app);
    assert!(app.page().unwrap().cheer.is_some());
    choose(&mut app, Phrase::WatchReplay);
    assert!(app.play_view().unwrap().timeline.is_some());
    assert_eq!(app.close(), [say(Phrase::CannotSave)]);
}

#[test]
fn a_result_that_the_disk_refused_is_written_once_it_can_be() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    let blocked = [Folder::Replays, Folder::Records].map(|folder| home.folder(folder));
    blocked.iter().for_each(|path| fs::write(path, "").unwrap());
    let mut app = open(&home);
    start_two_pairs(&mut app);
    (0..2).for_each(|_| remove_pair(&mut app));
    assert_eq!(files_in(&home, Folder::Saves).len(), 1);
    blocked.iter().for_each(|path| fs::remove_file(path).unwrap());

    app.close();
    let records = store(&home).records(GameId::Onet);
    let [record] = records.best(records.categories().next().unwrap()) else {
        panic!("{records:?}")
    };
    assert!(home.path(&Folder::Replays.file(&record.replay)).exists());
    assert_eq!(files_in(&home, Folder::Saves).len(), 0);
}

#[test]
fn a_folder_that_gives_no_lock_is_still_written() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join(".lock")).unwrap();
    let home = Home::at(folder.path());
    let mut writer = store(&home);
    finish_snake(&mut writer, 5, "{}");
    assert_eq!(writer.take_notices(), []);
    assert_eq!(store(&home).records(GameId::Snake).totals().games, 1);
}

#[test]
fn play_goes_on_while_another_copy_holds_the_lock() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    let mut own = store(&home);
    let platform = Platform {
        profile: Profile::load(&mut own),
        storage: Box::new(StoreWorker::start(own)),
        ..Platform::repeatable(DiskFiles::new(home.clone()), 1)
    };
    let (mut app, mut other) = (App::new(platform, None), DiskFiles::new(home.clone()));
    other.lock();
    start_two_pairs(&mut app);
    (0..2).for_each(|_| remove_pair(&mut app));
    assert!(app.page().unwrap().cheer.is_some());
    assert_eq!(files_in(&home, Folder::Replays).len(), 0);

    other.unlock();
    assert_eq!(app.close(), [""; 0]);
    assert_eq!(store(&home).records(GameId::Onet).totals().wins, 1);
}

#[test]
fn only_an_old_draft_is_swept_up() {
    let folder = TempDir::new().unwrap();
    let names = [".writing-old", ".writing-new", "old"];
    for name in names {
        let file = File::create(folder.path().join(name)).unwrap();
        if name.ends_with("old") {
            file.set_modified(std::time::UNIX_EPOCH).unwrap();
        }
    }
    DiskFiles::new(Home::at(folder.path())).remove_old_drafts();
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, true, true]);
}

#[test]
fn a_protected_level_is_neither_deleted_nor_edited_and_the_draft_is_kept() {
    let folder = TempDir::new().unwrap();
    let (home, text) = (Home::at(folder.path()), "name = 'Mine'\n");
    let file = Folder::Levels.file("a.snake.toml");
    DiskFiles::new(home.clone()).write(&file, text.as_bytes()).unwrap();
    let mut permissions = home.path(&file).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path(&file), permissions).unwrap();

    let mut app = App::new(Platform::repeatable(DiskFiles::new(home.clone()), 1), None);
    let labels =
        |app: &App| Vec::from_iter(app.page().unwrap().items.iter().map(|it| it.label.clone()));
    let choose = |app: &mut App, label: &str| {
        let item = labels(app).iter().position(|own| own == label).unwrap();
        app.input(Input::Click(Target::Item(item)));
    };
    ["My levels", "Mine", "Delete"].into_iter().for_each(|label| choose(&mut app, label));
    assert_eq!(labels(&app), ["New level", "Mine"]);

    ["Mine", "Edit"].into_iter().for_each(|label| choose(&mut app, label));
    app.input(Input::Click(Target::Cell(grid_core::Pos::new(0, 0))));
    app.close();
    assert_eq!(fs::read_to_string(home.path(&file)).unwrap(), text);
    assert_eq!(files_in(&home, Folder::Levels).len(), 2);
}
