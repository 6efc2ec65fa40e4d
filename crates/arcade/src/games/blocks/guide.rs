//! How to play.

use grid_core::{Game, Size};
use tetris::{Action, Config, Handling, Key, Mode, Piece, SoftDrop, Tetris};

use crate::{game_kit::Example, input::Control, text::Phrase};

/// Enough seeds for every piece to come first in one of them.
const SEEDS: u64 = 100;

/// The title and the text of each topic.
pub(super) const TOPICS: &[(Phrase, Phrase)] = &[
    (Phrase::GuideRows, Phrase::GuideRowsText),
    (Phrase::Hold, Phrase::GuideHoldText),
    (Phrase::Spin, Phrase::GuideSpinText),
    (Phrase::GuideStreaks, Phrase::GuideStreaksText),
    (Phrase::FinesseFaults, Phrase::GuideFinesseText),
];

pub(super) fn example(topic: Phrase) -> Option<Example<Tetris>> {
    let (piece, stack, keys): (_, _, &[Key]) = match topic {
        Phrase::GuideRows => (Piece::I, "J........L\nJJJ....LLL", &[]),
        Phrase::Spin => (
            Piece::T,
            "XXXX....XX\nXXX...XXXX\nXXXX.XXXXX",
            &[Key::Clockwise, Key::SoftDrop, Key::Clockwise],
        ),
        _ => return None,
    };
    let config = (Config::new(Mode::Zen).with_grid(stack))
        .with_size(Size::new(10, 5))
        .with_handling(Handling::new().with_soft_drop(SoftDrop::Instant));
    let opens_with_piece = |&seed: &u64| {
        let falling = Tetris::new(&config, seed).ok().and_then(|game| game.falling());
        falling.is_some_and(|falling| falling.piece() == piece)
    };
    let seed = (0..SEEDS).find(opens_with_piece)?;
    let taps = keys.iter().flat_map(|&k| [Action::Press(k), Action::Release(k)]);
    Some(Example::after(config, seed, taps)?.pressing(&[Control::HardDrop]))
}
