//! Any text, as what a frontend says to our bot.

#![no_main]

use std::io::{self, Cursor};

use arcade_tbp::FromBot;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut said = Vec::new();
    arcade_tbp::run_bot(Cursor::new(data.to_vec()), &mut said, io::sink()).unwrap();
    for line in said.split(|&byte| byte == b'\n') {
        FromBot::read(line).expect("we can read what we write");
    }
});
