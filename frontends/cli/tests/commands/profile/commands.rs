use std::fs::File;

use arcade::{
    GameId,
    store::{Outcome, PROFILE_LIMIT, Ranking, Store},
};
use arcade_disk::{DiskFiles, Home};
use serde_json::json;

use super::device::{Device, category, won};
use crate::program::WorkFolder;

/// As the first release with profiles wrote it. It must open for ever.
const FORMAT_1: &str = include_str!("../../golden/profile-of-home-1.json");

#[test]
fn a_profile_of_format_1_arrives_whole_and_leaves_the_same() {
    let folder = WorkFolder::with("in.json", FORMAT_1);
    let imported = json!({
        "games": 2, "records": 2, "replays": 2, "suspended": 1, "levels": 0,
        "suspended_to_replays": 0, "settings": true,
    });
    assert_eq!(folder.json("profile import in.json"), imported);
    let exported = json!({ "games": 2, "records": 2, "replays": 2, "suspended": 1, "levels": 0 });
    assert_eq!(folder.json("profile export out.json"), exported);
    // The profile has chosen Vietnamese.
    folder.run("profile import out.json").assert_prints(&["đã có đủ"]);
    folder.run("verify home/saves/20261225-051334-tetris-zen-6fcfbe16.json").text();
}

#[test]
fn a_profile_goes_through_a_pipe() {
    let (from, to) = (WorkFolder::new(), WorkFolder::new());
    from.pipe(FORMAT_1, "profile import -").assert_prints(&["Games played: +2", "Settings"]);
    let profile = from.run("profile export -").text();
    assert_eq!(to.pipe(profile, "profile import - --json").json()["replays"], 2);
}

#[test]
fn windows_line_ends_and_utf_16_do_no_harm() {
    let text = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf_16] {
        assert_eq!(WorkFolder::with("p", bytes).json("profile import p")["games"], 2);
    }
}

#[test]
fn a_sprint_is_ranked_by_time() {
    let folder = WorkFolder::new();
    for (second, score, ticks) in [(1, 900, 50), (2, 100, 40)] {
        let (mut device, sprint) = (Device::new(), won("sprint", score, ticks));
        device.finish(second, Outcome { game: GameId::Tetris, ranking: Ranking::Time, ..sprint });
        folder.pipe(device.export(), "profile import -").text();
    }
    let records = Store::new(DiskFiles::new(Home::at(folder.path("home")))).records(GameId::Tetris);
    assert_eq!(records.best(&category("sprint"))[0].score, 100);
}

#[test]
fn an_export_replaces_a_file_only_by_force() {
    let folder = WorkFolder::with("phone.json", FORMAT_1);
    folder.run("profile export phone.json").assert_fails(1, &["phone.json", "--force"]);
    assert_eq!(folder.read("phone.json"), FORMAT_1);
    folder.run("profile export phone.json --force").assert_prints(&["Games played: 0"]);
    assert_ne!(folder.read("phone.json"), FORMAT_1);
    folder.run("profile export . --force").assert_fails(1, &["not a plain file"]);
    folder.run("profile export absent/p.json").assert_fails(1, &["absent/p.json", "cannot write"]);
}

#[test]
fn an_export_names_what_it_leaves_out() {
    let run = WorkFolder::with("home/replays/notes.json", "{}").run("profile export p.json");
    assert!(run.code == Some(0) && run.stderr.contains("notes.json cannot be read"), "{run:#?}");
}

#[test]
fn a_refused_file_is_named_and_makes_no_home() {
    let folder = WorkFolder::with("cut.json", &FORMAT_1[..FORMAT_1.len() / 2]);
    File::create(folder.path("huge.json")).unwrap().set_len(PROFILE_LIMIT as u64 + 1).unwrap();
    for (file, cause) in [("cut.json", "cut short"), ("huge.json", "256 MiB"), ("no", "the path")] {
        folder.run(&format!("profile import {file}")).assert_fails(1, &[file, cause]);
    }
    assert!(!folder.path("home").exists());
}
