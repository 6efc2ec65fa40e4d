//! Any text, as the messages that reach a room and its clients.

#![no_main]
// It borrows the tests' network, and needs only a part of it.
#![allow(dead_code)]

#[path = "../../crates/arcade-net/tests/net/network.rs"]
mod network;
#[path = "../../crates/arcade-net/tests/net/peer.rs"]
mod peer;
#[path = "../../crates/arcade-net/tests/net/script.rs"]
mod script;
#[path = "../../crates/arcade-net/tests/net/setups.rs"]
mod setups;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    script::run(data);
});
