//! The log of first tries, among several programs and devices.

use arcade::{
    GameId,
    daily::Mark,
    profile::transfer_rules,
    store::{FileId, Files, Folder, KEPT_REPLAYS, MemoryFiles, Notice, Store, StoredName},
    text::Phrase,
};
use jiff::Timestamp;

use crate::{
    daily::{log, mark, open, pass_hours, today},
    test_app::{read, write},
};

fn carry(from: &MemoryFiles, to: &MemoryFiles) -> Notice {
    let exported = Store::new(from.clone()).export_profile(&transfer_rules()).unwrap();
    Store::new(to.clone()).import_profile(&transfer_rules(), exported.text.as_bytes())
}

#[test]
fn two_programs_keep_each_others_results() {
    let files = MemoryFiles::default();
    let mut one = open(&files);
    let mut other = open(&files);
    one.begin_daily(GameId::Onet);
    other.begin_daily(GameId::Snake);
    one.play_to_the_end();
    other.crash_snake();
    assert!(mark(&files, today(GameId::Onet)).is_won());
    assert_eq!(mark(&files, today(GameId::Snake)), Mark::Lost);
}

#[test]
fn of_two_programs_at_one_card_the_first_to_play_has_the_first_try() {
    let files = MemoryFiles::default();
    let mut early = open(&files);
    let mut late = early.second_copy();
    early.choose(&[Phrase::Daily, Phrase::Snake]);
    late.choose(&[Phrase::Daily, Phrase::Snake]);
    for arcade in [&mut early, &mut late] {
        arcade.choose(&[Phrase::Play]);
        arcade.wait_frames(2);
    }
    assert_eq!([early.is_practice(), late.is_practice()], [false, true]);
    late.play_to_the_end();
    early.crash_snake();
    assert_eq!(mark(&files, today(GameId::Snake)), Mark::Lost);
}

#[test]
fn a_first_try_that_two_programs_go_on_with_ends_once() {
    let files = MemoryFiles::default();
    let mut one = open(&files);
    one.begin_daily(GameId::Snake);
    let mut other = open(&files);
    other.choose(&[Phrase::Continue, Phrase::Resume]);
    one.crash_snake();
    other.play_to_the_end();
    assert!(other.is_practice() && mark(&files, today(GameId::Snake)) == Mark::Lost);
}

#[test]
fn profiles_merge_to_the_earlier_try_whichever_way_they_go() {
    let (phone, desk) = (MemoryFiles::default(), MemoryFiles::default());
    let mut arcade = open(&phone);
    arcade.begin_daily(GameId::Snake);
    arcade.crash_snake();
    pass_hours(1);
    open(&desk).win_daily(GameId::Snake);
    open(&desk).win_daily(GameId::Onet);

    let [one_way, other_way] = [[&phone, &desk], [&desk, &phone]].map(|devices| {
        let merged = MemoryFiles::default();
        devices.iter().for_each(|device| drop(carry(device, &merged)));
        assert_eq!(carry(devices[0], &merged), Notice::Imported(Default::default()));
        merged
    });
    assert_eq!(log(&one_way), log(&other_way));
    assert_eq!(mark(&one_way, today(GameId::Snake)), Mark::Lost);
    assert!(mark(&one_way, today(GameId::Onet)).is_won());
}

#[test]
fn a_suspended_first_try_can_be_finished_on_another_device() {
    let (phone, desk) = (MemoryFiles::default(), MemoryFiles::default());
    let mut arcade = open(&phone);
    arcade.begin_daily(GameId::Onet);
    arcade.make_moves(2);
    arcade.app.close();
    carry(&phone, &desk);

    let mut arcade = open(&desk);
    arcade.choose(&[Phrase::Daily, Phrase::Onet, Phrase::Resume]);
    arcade.play_to_the_end();
    carry(&desk, &phone);
    assert!(mark(&phone, today(GameId::Onet)).is_won());
}

#[test]
fn a_log_of_the_first_format_opens() {
    let files = MemoryFiles::default();
    let json = r#"{"format": 1, "tries": [{
        "day": "2027-01-01", "game": "onet", "began": "2027-01-01T08:00:00Z",
        "saves": ["20270101-080000-onet-campaign-1a2b3c4d.json"],
        "result": {"ended": "2027-01-01T08:03:00Z", "status": "won", "score": 1240, "ticks": 9000, "stars": "two"}
    }]}"#;
    write(&files, &FileId::daily(), format!("\u{feff}{}", json.replace('\n', "\r\n")));
    let mut arcade = open(&files);
    arcade.choose(&[Phrase::Daily]);
    assert_eq!(arcade.item(Phrase::Onet).value, "Won · Score 1,240");
}

#[test]
fn a_damaged_log_is_kept_aside_and_a_newer_one_is_left_alone() {
    for (text, kept_as) in
        [("{\"format\": 1", "daily.json.damaged-1"), ("{\"format\": 2}", "daily.json")]
    {
        let files = MemoryFiles::default();
        write(&files, &FileId::daily(), text);
        let mut arcade = open(&files);
        assert!(arcade.toast().contains(kept_as));
        arcade.win_daily(GameId::Snake);
        assert_eq!(arcade.item(Phrase::Daily).value, "One day in a row");
        assert_eq!(read(&files, &Folder::Records.file(kept_as)), text);
    }
}

#[test]
fn the_log_does_not_keep_old_replays_from_being_pruned() {
    let files = MemoryFiles::default();
    open(&files).win_daily(GameId::Snake);
    let replay = read(&files, &files.list(Folder::Replays)[0]);
    for unique in 0..KEPT_REPLAYS as u32 {
        let name = StoredName::new("snake", "campaign", Timestamp::UNIX_EPOCH, unique);
        write(&files, &Folder::Replays.file(&name), &replay);
    }
    open(&files).win_daily(GameId::Onet);
    assert_eq!(files.list(Folder::Replays).len(), KEPT_REPLAYS);
}
