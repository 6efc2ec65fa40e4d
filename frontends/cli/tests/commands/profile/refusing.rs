//! Files that cannot be imported, and stores that cannot be written.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use arcade::{
    store::{
        FileFault, FileId, Files, Folder, MemoryFiles, Notice, PROFILE_LIMIT, ProfileFault, Store,
    },
    text::Language,
};
use grid_core::Named;
use jiff::Timestamp;

use super::device::{Device, GAME, profile_of, replay, won};

fn played() -> Device {
    let mut device = Device::new();
    device.finish(1, won("classic", 5, 100));
    device.suspend(2, &replay(2, 1));
    device
}

/// Why it is refused. Nothing may be written, and the message must be whole and safe to show.
#[track_caller]
fn refusal(profile: impl AsRef<[u8]>) -> ProfileFault {
    let mut device = Device::new();
    let notice = device.try_import(profile);
    assert_eq!(device.files.writes(), 0);
    for &language in Language::ALL {
        assert!(!notice.message(language).contains(|c: char| c.is_control() || c == '$'));
    }
    let Notice::NotImported(fault) = notice else { panic!("{notice:?}") };
    fault
}

/// The member comes after a good one.
#[track_caller]
fn refusal_of_member(member: [&str; 3]) -> ProfileFault {
    refusal(profile_of(&[["replays", "good.json", &replay(1, 1)], member]))
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let profile = played().export();
    let after_kind = profile.find(',').unwrap();
    for end in (0..profile.trim_end().len()).step_by(7) {
        let fault = refusal(&profile.as_bytes()[..end]);
        assert!(fault == ProfileFault::Cut || end < after_kind, "{end}: {fault:?}");
    }
}

#[test]
fn a_changed_byte_is_refused() {
    let profile = played().export().into_bytes();
    let after_format = profile.windows(5).position(|it| it == b"check").unwrap();
    for place in (after_format..profile.len()).step_by(5) {
        let mut changed = profile.clone();
        changed[place] ^= [1, 0x80][place % 2];
        refusal(changed);
    }
}

#[test]
fn each_refusal_has_its_cause() {
    let profile = played().export();
    for other in ["", "{}", "[grid]", &replay(1, 1)] {
        assert_eq!(refusal(other), ProfileFault::NotAProfile);
    }
    assert_eq!(refusal(b"\x89PNG\xff\xfe"), ProfileFault::NotAProfile);
    assert_eq!(refusal(profile.replacen("100", "900", 1)), ProfileFault::WrongCheck);
    assert_eq!(refusal(profile.replacen("\"check\":", "?", 1)), ProfileFault::Damaged { line: 4 });
    assert_eq!(refusal(r#"{"kind": "grid-arcade-profile", "format": 2}"#), ProfileFault::Newer);
    assert_eq!(refusal(vec![0; PROFILE_LIMIT + 1]), ProfileFault::TooLarge);
}

#[test]
fn a_name_is_never_a_path() {
    let (text, long) = (replay(2, 1), "a".repeat(300) + ".json");
    let paths = ["../a.json", "/a.json", "a/b.json", "..\\a.json", "C:a.json", "NUL.json", ".."];
    for name in paths.into_iter().chain(["", ".json", "a.exe", "a\x1b.json", &long]) {
        for folder in ["settings", "records", "replays", "saves"] {
            let fault = refusal_of_member([folder, name, &text]);
            assert!(matches!(fault, ProfileFault::BadName(_)), "{folder} {name}: {fault:?}");
        }
    }
    let twice = refusal_of_member(["replays", "GOOD.json", &text]);
    assert_eq!(twice, ProfileFault::BadName("replays/GOOD.json".into()));
    assert!(matches!(refusal_of_member(["..", "a.json", &text]), ProfileFault::Damaged { .. }));
}

#[test]
fn a_bad_member_is_named() {
    for [folder, name] in [["records", "snake.json"], ["settings", "settings.toml"]] {
        let fault = refusal_of_member([folder, name, "{ not this"]);
        assert_eq!(fault, ProfileFault::DamagedMember(format!("{folder}/{name}")));
    }
    let forged = replay(2, 1).replace("\"score\": \"", "\"score\": \"9");
    let fault = refusal_of_member(["saves", "a.json", &forged]);
    let ProfileFault::BadReplay { name, cause } = fault else { panic!("{fault:?}") };
    assert!(name == "saves/a.json" && cause.contains("score"), "{name}: {cause}");
}

#[test]
fn a_newer_member_asks_for_an_update() {
    for member in [
        ["settings", "settings.toml", "format = 99"],
        ["records", "snake.json", r#"{"format": 99}"#],
        ["records", "chess.json", "{}"],
        ["replays", "a.json", r#"{"format": 99}"#],
    ] {
        assert_eq!(refusal_of_member(member), ProfileFault::Newer);
    }
}

#[test]
fn newer_records_on_this_device_stop_an_import_before_it_writes() {
    let (mut device, file) = (Device::new(), FileId::records(GAME));
    device.write(&file, r#"{"format": 99}"#);
    let notice = device.try_import(played().export());
    assert_eq!(notice, Notice::ImportStopped(Box::new(Notice::Newer(file))));
    assert_eq!(device.files.writes(), 1);
}

/// Files with room for so many more writes.
#[derive(Debug)]
struct Cramped(MemoryFiles, Arc<AtomicU32>);

impl Files for Cramped {
    fn list(&self, folder: Folder) -> Vec<FileId> {
        self.0.list(folder)
    }
    fn read(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, FileFault> {
        self.0.read(file, limit)
    }
    fn modified(&self, file: &FileId) -> Option<Timestamp> {
        self.0.modified(file)
    }
    fn write(&mut self, file: &FileId, bytes: &[u8]) -> Result<(), FileFault> {
        let has_room = self.0.writes() < self.1.load(Ordering::Relaxed);
        if has_room { self.0.write(file, bytes) } else { Err(FileFault::Full) }
    }
    fn rename(&mut self, from: &FileId, to: &FileId) -> Result<(), FileFault> {
        self.0.rename(from, to)
    }
    fn remove(&mut self, file: &FileId) -> Result<(), FileFault> {
        self.0.remove(file)
    }
}

fn cramped(writes: u32) -> (Device, Arc<AtomicU32>) {
    let (files, room) = (MemoryFiles::default(), Arc::new(AtomicU32::new(writes)));
    (Device { store: Store::new(Cramped(files.clone(), room.clone())), files }, room)
}

#[test]
fn an_import_that_a_full_disk_stopped_can_be_finished() {
    let (profile, mut roomy) = (played().export(), Device::new());
    roomy.import(&profile);
    for writes in 0..roomy.files.writes() {
        let (mut device, room) = cramped(writes);
        assert_eq!(device.try_import(&profile), Notice::ImportStopped(Box::new(Notice::DiskFull)));
        room.store(u32::MAX, Ordering::Relaxed);
        device.import(&profile);
        assert_eq!(device.contents(), roomy.contents());
    }
}

#[test]
fn an_export_rescues_results_that_could_not_be_stored() {
    let ((mut full, _), mut other) = (cramped(0), Device::new());
    full.finish(1, won("classic", 5, 100));
    other.import(&full.export());
    assert_eq!((other.best("classic"), other.counts()), (vec![(5, 100, 1)], [1, 1, 100, 0]));
}
