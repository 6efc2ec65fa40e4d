#![no_main]

use arcade_fuzz::{forms, play_solo, strays};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    play_solo::<tetris::Tetris>(data, &forms::tetris(), |_, bytes| strays::tetris(bytes));
});
