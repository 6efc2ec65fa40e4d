//! Any text, as what another bot says to us, with the referee's ruling on each suggestion.

#![no_main]

use arcade_fuzz::checked;
use arcade_tbp::{FromBot, Suggested, judge};
use grid_core::Game;
use tetris::{Config, Mode, Tetris};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut game = Tetris::new(&Config::new(Mode::Zen), 1).expect("a mode starts");
    for line in data.split(|&byte| byte == b'\n') {
        let Ok(FromBot::Suggestion { moves, .. }) = FromBot::read(line) else { continue };
        for suggested in &moves {
            if let &Suggested::Move(suggested) = suggested
                && let Some(placement) = suggested.placement()
            {
                assert_eq!(suggested, placement.into());
            }
        }
        // Gravity brings the piece low, where moves are missed.
        (0..line.len() * 4).for_each(|_| game.tick(&mut ()));
        if let Some(ruling) = checked(judge(&game, &moves)) {
            game.apply(ruling.step, &mut ()).expect("a ruling is legal");
        }
    }
});
