#![no_main]

use arcade_fuzz::{forms, play_solo, strays};
use match3::Match3;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    play_solo::<Match3>(data, &forms::match3(), |game, bytes| match game.suggest() {
        Some(suggestion) if bytes.ratio(1, 4)? => Ok(suggestion),
        _ => strays::match3(bytes),
    });
});
