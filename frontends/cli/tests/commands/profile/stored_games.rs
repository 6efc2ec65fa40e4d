//! What becomes of replays and suspended games.

use arcade::{
    store::{Folder, Imported, Notice},
    text::Language,
};

use super::device::{Device, name, replay, won};

#[test]
fn files_of_one_name_that_differ_are_both_kept() {
    let (mut phone, mut desktop) = (Device::new(), Device::new());
    phone.write(&Folder::Replays.file("Ván hay.json"), &replay(1, 1));
    desktop.write(&Folder::Replays.file("ván hay.json"), &replay(2, 1));
    phone.suspend(1, &replay(3, 1));
    desktop.suspend(1, &replay(4, 1));
    desktop.import(&phone.export());
    phone.import(&desktop.export());
    assert_eq!(desktop.import(&phone.export()), Imported::default());
    for device in [phone, desktop] {
        assert_eq!([device.seeds(Folder::Replays), device.seeds(Folder::Saves)], [[1, 2], [3, 4]]);
        // Windows would have taken the two for one file.
        assert!(device.contents().keys().any(|file| file.to_string().contains(" hay-")));
    }
}

#[test]
fn a_copy_that_the_player_named_arrives_too() {
    let (mut phone, mut desktop) = (Device::new(), Device::new());
    phone.finish(1, won("classic", 1, 1));
    desktop.import(&phone.export());
    phone.write(&Folder::Replays.file("keep.json"), &replay(1, 1));
    assert_eq!(desktop.import(&phone.export()).new.replays, 1);
}

#[test]
fn names_that_only_some_systems_allow_are_changed_on_the_way_out() {
    let mut device = Device::new();
    let long = "ế".repeat(90) + ".json";
    for (seed, name) in (0..).zip(["12:30.json", "con.json", ".hidden.json", "a\nb.json", &long]) {
        device.write(&Folder::Replays.file(name), &replay(seed, 1));
    }
    let profile = device.export();
    assert_eq!(Device::new().import(&profile).new.replays, 5);
    assert_eq!(device.import(&profile), Imported::default());
}

#[test]
fn suspended_games_take_free_places_newest_first_and_push_none_out() {
    let (mut phone, mut desktop) = (Device::new(), Device::new());
    (1..=3).for_each(|second| phone.suspend(second, &replay(second.into(), 1)));
    desktop.suspend(9, &replay(9, 1));
    let profile = phone.export();
    let message = desktop.try_import(&profile).message(Language::English);
    assert!(
        message.contains("suspended games: +2; levels: +0. One suspended game found no free"),
        "{message}"
    );

    let listed: Vec<_> = desktop.store.suspended(|_| ()).iter().map(|it| it.header.seed).collect();
    assert_eq!((listed, desktop.seeds(Folder::Replays)), (vec![3, 2, 9], vec![1]));
    assert_eq!(desktop.import(&profile), Imported::default());
    assert_eq!(phone.import(&desktop.export()).new.replays, 0);
}

#[test]
fn a_suspended_game_that_was_played_on_does_not_come_back() {
    let (mut phone, mut desktop) = (Device::new(), Device::new());
    phone.suspend(1, &replay(7, 2));
    let profile = phone.export();
    desktop.import(&profile);
    let save = Folder::Saves.file(&name(1));
    desktop.store.finish_game(won("classic", 1, 1), name(2), replay(7, 40), save);
    assert_eq!(desktop.import(&profile), Imported::default());

    // One that is further on than this device's is new.
    let mut tablet = Device::new();
    tablet.suspend(3, &replay(7, 30));
    assert_eq!(phone.import(&tablet.export()).new.suspended, 1);
}

#[test]
fn a_stored_file_that_is_of_no_use_is_left_out_by_name() {
    let mut device = Device::new();
    device.finish(1, won("classic", 1, 1));
    let forged = Folder::Replays.file("forged.json");
    device.write(&forged, &replay(2, 1).replace("\"score\": \"", "\"score\": \"9"));
    let profile = device.export();
    assert_eq!(device.store.take_notices(), [Notice::LeftOut(forged)]);
    assert_eq!(Device::new().import(&profile).new.replays, 1);
}
