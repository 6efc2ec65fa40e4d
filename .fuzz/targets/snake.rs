#![no_main]

use arcade_fuzz::{forms, play_solo, strays};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    play_solo::<snake::Snake>(data, &forms::snake(), |_, bytes| strays::snake(bytes));
});
