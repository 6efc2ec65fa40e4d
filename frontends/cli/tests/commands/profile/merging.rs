//! What becomes of records.

use arcade::store::{Counts, FileId, Imported, KEPT_REPLAYS, Outcome};
use grid_core::{LevelNumber, Stars};

use super::device::{Device, GAME, lost_level, name, profile_of, replay, won};

#[test]
fn totals_and_losses_add_up_once_however_often_they_travel() {
    let (mut phone, mut desktop) = (Device::new(), Device::new());
    phone.finish(1, won("classic", 5, 100));
    phone.finish(2, lost_level());
    desktop.finish(3, lost_level());

    let first = phone.export();
    let new = Counts { games: 2, records: 1, replays: 2, suspended: 0, levels: 0 };
    assert_eq!(desktop.import(&first).new, new);
    assert_eq!(desktop.import(&first), Imported::default());
    assert_eq!(desktop.counts(), [3, 1, 220, 2]);

    phone.finish(4, lost_level());
    phone.import(&desktop.export());
    desktop.import(&phone.export());
    desktop.import(&first);
    assert_eq!([phone.counts(), desktop.counts()], [[4, 1, 280, 3]; 2]);
}

#[test]
fn two_devices_with_the_same_figures_both_count() {
    let (mut phone, mut desktop) = (Device::new(), Device::new());
    phone.finish(1, lost_level());
    desktop.finish(2, lost_level());
    desktop.import(&phone.export());
    assert_eq!(desktop.counts(), [2, 0, 120, 2]);
}

#[test]
fn the_common_past_of_a_copied_folder_counts_once() {
    let mut old = Device::new();
    old.finish(1, lost_level());
    let mut new = old.copy();
    new.import(&old.export());
    old.finish(2, lost_level());
    new.finish(3, lost_level());
    new.import(&old.export());
    assert_eq!(new.counts(), [3, 0, 180, 3]);
}

#[test]
fn a_backup_adds_to_what_was_played_since_the_records_were_lost() {
    let mut device = Device::new();
    device.finish(1, won("classic", 5, 100));
    let backup = device.export();
    device.write(&FileId::records(GAME), "damaged");
    device.finish(2, won("classic", 7, 100));
    device.import(&backup);
    assert_eq!(device.counts(), [2, 2, 200, 0]);
    assert_eq!(device.best("classic"), [(7, 100, 2), (5, 100, 1)]);
}

#[test]
fn scores_rank_by_points_and_races_by_time_with_the_earlier_ahead() {
    let (mut phone, mut desktop) = (Device::new(), Device::new());
    for (mode, start) in [("classic", 0), ("race", 10)] {
        phone.finish(start + 1, won(mode, 20, 300));
        phone.finish(start + 2, won(mode, 10, 100));
        desktop.finish(start + 3, won(mode, 20, 300));
        desktop.finish(start + 4, won(mode, 20, 200));
    }
    desktop.import(&phone.export());
    assert_eq!(desktop.best("classic"), [(20, 200, 4), (20, 300, 1), (20, 300, 3), (10, 100, 2)]);
    assert_eq!(desktop.best("race"), [(10, 100, 12), (20, 200, 14), (20, 300, 11), (20, 300, 13)]);
}

#[test]
fn the_best_ten_of_both_stay() {
    let mut devices = [Device::new(), Device::new()];
    for score in 1..=16 {
        devices[score % 2].finish(score as u32, won("classic", score as u64, 1));
    }
    let [phone, desktop] = &mut devices;
    assert_eq!(desktop.import(&phone.export()).new.records, 5);
    let scores: Vec<_> = desktop.best("classic").iter().map(|best| best.0).collect();
    assert_eq!(scores, [16, 15, 14, 13, 12, 11, 10, 9, 8, 7]);
}

#[test]
fn a_level_keeps_its_most_stars() {
    let (mut phone, mut desktop) = (Device::new(), Device::new());
    phone.finish(1, Outcome { stars: Stars::Three, ..won("campaign", 1, 1) });
    desktop.finish(2, won("campaign", 9, 1));
    let (from_phone, from_desktop) = (phone.export(), desktop.export());
    for (mut device, other) in [(phone, from_desktop), (desktop, from_phone)] {
        device.import(&other);
        assert_eq!(device.store.records(GAME).progress(LevelNumber::FIRST).stars, Stars::Three);
    }
}

#[test]
fn a_record_follows_its_renamed_replay_which_is_never_pruned() {
    let (mut phone, mut desktop) = (Device::new(), Device::new());
    phone.finish_as(name(1), 1001, won("classic", 5, 1));
    desktop.finish_as(name(1), 1002, won("classic", 5, 1));
    desktop.import(&phone.export());
    phone.import(&desktop.export());
    assert_eq!(desktop.import(&phone.export()), Imported::default());

    for second in 2..KEPT_REPLAYS as u32 + 5 {
        desktop.finish(second, lost_level());
    }
    for mut device in [phone, desktop] {
        let mut best = device.best("classic");
        best.sort();
        assert_eq!(best, [(5, 1, 1001), (5, 1, 1002)]);
    }
}

#[test]
fn records_keep_the_first_format_until_they_travel() {
    let mut device = Device::new();
    device.finish(1, lost_level());
    let stored = |device: &Device| device.contents()[&FileId::records(GAME)].clone();
    assert!(stored(&device).contains("\"format\": 1") && !stored(&device).contains("tallies"));
    let first = device.export();
    assert!(stored(&device).contains("\"format\": 2"));
    assert_eq!(device.export(), first);
}

#[test]
fn members_with_other_line_ends_come_in_once() {
    let as_saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let (level, game) = (as_saved("foods = 3\n"), as_saved(&replay(1, 1)));
    let profile = profile_of(&[["levels", "mine.toml", &level], ["replays", "mine.json", &game]]);
    let mut device = Device::new();
    let new = device.import(&profile).new;
    assert_eq!((new.levels, new.replays), (1, 1));
    assert_eq!(device.import(&profile), Imported::default());
}
