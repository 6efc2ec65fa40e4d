//! Any text, as what a frontend says to our bot, and as what another bot says to us.

#![no_main]

use std::io::{self, Cursor};

use arcade_tbp::{FromBot, Suggested};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut said = Vec::new();
    arcade_tbp::run_bot(Cursor::new(data.to_vec()), &mut said, io::sink()).unwrap();
    for line in said.split(|&byte| byte == b'\n') {
        FromBot::read(line).expect("we can read what we write");
    }
    for line in data.split(|&byte| byte == b'\n') {
        let Ok(FromBot::Suggestion { moves, .. }) = FromBot::read(line) else { continue };
        for suggested in moves {
            if let Suggested::Move(suggested) = suggested
                && let Some(placement) = suggested.placement()
            {
                assert_eq!(suggested, placement.into());
            }
        }
    }
});
