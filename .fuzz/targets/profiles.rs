//! Any bytes as a profile, and any members in one whose check is sound.

#![no_main]

use arcade::{
    App, Platform,
    profile::transfer_rules,
    store::{Imported, MemoryFiles, Notice, Rules, Store},
    text::Language,
};
use arcade_fuzz::{assert_plain, is_long};
use grid_core::{Checksum, ReplayError, ReplayHeader};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let file = if data.starts_with(b"{") { data.into() } else { profile_of(data) };
    let (files, rules) = (MemoryFiles::default(), Rules { verify, ..transfer_rules() });
    let mut store = Store::new(files.clone());
    let notice = store.import_profile(&rules, &file);
    assert_plain(&notice.message(Language::English));
    if !matches!(notice, Notice::Imported(_)) {
        return assert_eq!(files.writes(), 0, "a refusal changes nothing");
    }
    let nothing_new = Notice::Imported(Imported::default());
    assert_eq!(store.import_profile(&rules, &file), nothing_new);
    let exported = store.export_profile(&rules).expect("what came in goes out");
    assert_eq!(store.import_profile(&rules, exported.text.as_bytes()), nothing_new);
    assert_eq!(store.take_notices(), []);
    App::new(Platform::repeatable(files, 1), None).close();
});

fn verify(json: &str) -> Result<ReplayHeader, ReplayError> {
    if is_long(&ReplayHeader::from_json(json)?) {
        return Err(ReplayError::Config("it is long".into()));
    }
    (transfer_rules().verify)(json)
}

/// Zero bytes part the folder, the name and the text of one member after another.
fn profile_of(data: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(data);
    let parts: Vec<_> = text.split('\0').collect();
    let (mut check, mut files) = (Checksum::new(), Vec::new());
    for member @ [folder, name, text] in parts.as_chunks().0 {
        member.iter().for_each(|part| _ = check.bytes(part.as_bytes()).bytes(&[0]));
        files.push(json!({ "folder": folder, "name": name, "text": text }));
    }
    let check = format!("{:016x}", check.finish());
    json!({ "kind": "grid-arcade-profile", "format": 1, "check": check, "files": files })
        .to_string()
        .into()
}
