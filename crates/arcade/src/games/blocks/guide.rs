//! How to play.

use grid_core::Size;
use tetris::{Action, Config, Handling, Key, Mode, Tetris};

use crate::{game_kit::Example, input::Control, text::Phrase};

/// The title and the text of each topic.
pub(super) const TOPICS: &[(Phrase, Phrase)] = &[
    (Phrase::GuideRows, Phrase::GuideRowsText),
    (Phrase::Hold, Phrase::GuideHoldText),
    (Phrase::Spin, Phrase::GuideSpinText),
    (Phrase::GuideKicks, Phrase::GuideKicksText),
    (Phrase::PerfectClear, Phrase::GuidePerfectClearText),
    (Phrase::GuideStreaks, Phrase::GuideStreaksText),
    (Phrase::FinesseFaults, Phrase::GuideFinesseText),
    (Phrase::Puzzles, Phrase::GuidePuzzlesText),
];

pub(super) fn example(topic: Phrase) -> Option<Example<Tetris>> {
    use Control::{FirmDrop, HardDrop, Hold, MoveLeft, MoveRight, TurnRight};
    const GAP_OF_FOUR: &str = "J........L\nJJJ....LLL";
    let (queue, stack, height, script): (_, _, _, &[_]) = match topic {
        Phrase::GuideRows => ("I", GAP_OF_FOUR, 5, &[HardDrop]),
        Phrase::Hold => ("OI", GAP_OF_FOUR, 5, &[Hold, HardDrop]),
        Phrase::Spin => (
            "T",
            "XXXX....XX\nXXX...XXXX\nXXXX.XXXXX",
            6,
            &[TurnRight, FirmDrop, TurnRight, HardDrop],
        ),
        Phrase::GuideKicks => (
            "T",
            "XXXX......\nXXX.......\nXXX.XXXXXX\nXXX..XXXXX\nXXX.XXXXXX",
            7,
            &[MoveRight, FirmDrop, MoveLeft, TurnRight, HardDrop],
        ),
        Phrase::PerfectClear => {
            ("OO", "XXX....XXX\nXXX....XXX", 5, &[MoveLeft, HardDrop, MoveRight, HardDrop])
        }
        _ => return None,
    };
    // In a puzzle a piece waits for the script.
    let config = (Config::new(Mode::Puzzle).with_grid(stack))
        .with_size(Size::new(10, height))
        .with_queue(queue.parse().ok()?)
        .with_then_bags(true)
        .with_handling(Handling::new().with_firm_drop(true));
    let into_view = [Action::Press(Key::SoftDrop), Action::Release(Key::SoftDrop)];
    Some(Example::after(config, 1, into_view)?.pressing(script))
}
