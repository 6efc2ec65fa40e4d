//! Any text as a paste, and any bytes as what a code with a sound check holds.

#![no_main]

use arcade::{
    play::{self, Player},
    settings::Settings,
    share::{self, Pasted, Shared},
    text::Language,
};
use arcade_fuzz::{assert_plain, checked, is_long};
use grid_core::Checksum;

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = match data {
        [b'{', ..] => code_of(&stored_block(data)),
        [0, packed @ ..] => code_of(packed),
        _ => String::from_utf8_lossy(data).into(),
    };
    match share::read(&text) {
        Ok(Pasted::Shared(shared)) => open(&shared),
        Ok(Pasted::Fumen(fumen)) => drop(fumen.setup(1)),
        Ok(Pasted::Seed(_)) => {}
        Err(refusal) => assert_plain(&refusal.message(Language::English)),
    }
});

fn open(shared: &Shared) {
    let setup = shared.setup();
    assert_plain(&format!("'{}'", setup.title(Language::English)));
    match shared {
        Shared::Replay { .. } if shared.header().is_some_and(|header| is_long(&header)) => {}
        Shared::Replay { json, .. } => drop(checked(play::watch(json))),
        _ => drop(checked(setup.start(1, Player::Person, &Settings::default()))),
    }
    if let (Shared::Level(_), Some((_, toml))) = (shared, shared.file()) {
        let back = setup.game().read_level(&toml).expect("a level's file reads");
        assert_eq!(back.category(), setup.category());
    }
}

/// DEFLATE that compresses nothing, so that the fuzzer sees the contents as they are.
fn stored_block(bytes: &[u8]) -> Vec<u8> {
    let length = bytes.len() as u16;
    [&[1][..], &length.to_le_bytes(), &(!length).to_le_bytes(), bytes].concat()
}

/// As `docs/sharing.md` has it.
fn code_of(packed: &[u8]) -> String {
    let check = (Checksum::new().bytes(packed).finish() as u32).to_be_bytes();
    let body = base_x::encode(ALPHABET, &[&check, packed].concat());
    format!("GA1{:04}{body}", body.len() + "GA10000".len())
}
