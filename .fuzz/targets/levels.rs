//! Any bytes, as a level of each game.

#![no_main]

use arcade::{
    GameId,
    editor::check_draft,
    play::{self, Player},
    settings::Settings,
    text::Language,
};
use arcade_fuzz::{assert_plain, checked};
use grid_core::{Named, text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some(text) = checked(text::decode(data)) else { return };
    GameId::ALL.iter().for_each(|&game| level(game, &text));
});

fn level(game: GameId, toml: &str) {
    checked(check_draft(game, toml));
    let Some(setup) = checked(game.read_level(toml)) else { return };
    assert_plain(&format!("'{}'", setup.title(Language::English)));
    if let Some(started) = checked(setup.start(1, Player::Person, &Settings::default())) {
        let resumed = play::resume(&started.snapshot()()).expect("a new game's replay verifies");
        assert_eq!(resumed.setup().category(), setup.category());
    }
}
