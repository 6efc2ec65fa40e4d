//! A match of any kind, with any config that a file or a room's host could give.

#![no_main]

use arcade_fuzz::{forms, play, strays};
use arcade_match::{Contest, Opponent};
use grid_core::matches::{Seat, SeatBot, SeatMove, Skill};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let bot = |game: &Contest| {
        let seat = Seat(0);
        Opponent::new(Skill::Hard, 1, seat).choose(game, seat).map(|action| SeatMove(seat, action))
    };
    let _ = play(data, &forms::contest(), |_, bytes| strays::contest(bytes), bot);
});
