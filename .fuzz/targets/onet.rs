#![no_main]

use arcade_fuzz::{forms, play_solo, strays};
use onet_path::{Action, Onet};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    play_solo::<Onet>(data, &forms::onet(), |game, bytes| match game.suggest_pair() {
        Some((a, b)) if bytes.ratio(1, 4)? => Ok(Action::Hint(a, b)),
        _ => strays::onet(bytes),
    });
});
