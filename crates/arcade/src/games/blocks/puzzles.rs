//! What the menus say of the built-in puzzles, and how much of a set queue is shown.

use grid_core::GameConfig;
use tetris::{Config, Piece, Tetris};

use crate::{game_kit::Chapter, text::Phrase as P};

/// More would be too small to tell apart.
const MOST_SHOWN: usize = 10;

pub(super) const CHAPTERS: &[Chapter] = &[
    Chapter { title: P::BlocksChapter1, first_level: 1 },
    Chapter { title: P::BlocksChapter2, first_level: 5 },
    Chapter { title: P::BlocksChapter3, first_level: 9 },
];

pub(super) const IDEAS: &[(u16, P)] =
    &[(1, P::Spin), (3, P::PerfectClear), (4, P::Hold), (7, P::GuideKicks)];

const TIPS: [P; 12] = [
    P::PuzzleTip1,
    P::PuzzleTip2,
    P::PuzzleTip3,
    P::PuzzleTip4,
    P::PuzzleTip5,
    P::PuzzleTip6,
    P::PuzzleTip7,
    P::PuzzleTip8,
    P::PuzzleTip9,
    P::PuzzleTip10,
    P::PuzzleTip11,
    P::PuzzleTip12,
];

/// What a built-in puzzle teaches, in a sentence.
pub(super) fn tip(config: &Config) -> Option<P> {
    TIPS.get(usize::from(config.level()?.get()) - 1).copied()
}

/// The previews; or, where a set queue is all that there is, the rest of that.
pub fn pieces_to_come(game: &Tetris) -> &[Piece] {
    let Some((queue, left)) = game.config().queue().zip(game.pieces_left()) else {
        return game.previews();
    };
    let in_hand = usize::from(game.falling().is_some()) + usize::from(game.hold().is_some());
    let dealt = (queue.pieces().len() + in_hand).saturating_sub(left as usize);
    let rest = queue.pieces().get(dealt..).unwrap_or_default();
    &rest[..rest.len().min(MOST_SHOWN)]
}

#[cfg(test)]
mod tests {
    use grid_core::Game;
    use tetris::{Action, Key, Mode};

    use super::*;

    #[test]
    fn all_that_is_left_of_a_queue_is_shown_through_holds_and_drops() {
        let config = Config::new(Mode::Puzzle).with_queue("IJLOSTZI".parse().unwrap());
        let mut game = Tetris::new(&config, 1).unwrap();
        let (drop, hold) = (Key::HardDrop, Key::Hold);
        let shown = [drop, hold, drop, hold, drop, drop, drop, drop, drop].map(|key| {
            let before = String::from_iter(pieces_to_come(&game).iter().map(Piece::to_string));
            for action in [Action::Press(key), Action::Release(key)] {
                game.apply(action, &mut ()).unwrap();
            }
            before
        });
        assert_eq!(shown, ["JLOSTZI", "LOSTZI", "OSTZI", "STZI", "STZI", "TZI", "ZI", "I", ""]);
        assert_eq!((pieces_to_come(&game), game.pieces_left()), (&[][..], Some(1)));
    }
}
