//! Any text, as the messages that reach a room and its clients.

#![no_main]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../crates/arcade-net/tests/net/network.rs"]
mod network;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../crates/arcade-net/tests/net/peer.rs"]
mod peer;
#[path = "../../crates/arcade-net/tests/net/script.rs"]
mod script;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../crates/arcade-net/tests/net/setups.rs"]
mod setups;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    script::run(data);
});
