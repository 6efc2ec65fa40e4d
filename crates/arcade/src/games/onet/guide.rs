//! How to play.

use onet_path::{Config, Mode, Onet, Shift};

use crate::{game_kit::Example, text::Phrase};

/// The title and the text of each topic.
pub(super) const TOPICS: &[(Phrase, Phrase)] = &[
    (Phrase::GuidePairs, Phrase::GuidePairsText),
    (Phrase::Streak, Phrase::GuideOnetStreakText),
    (Phrase::GuideClock, Phrase::GuideClockText),
    (Phrase::GuideSlides, Phrase::GuideSlidesText),
    (Phrase::GuideStones, Phrase::GuideStonesText),
    (Phrase::GuideHelp, Phrase::GuideHelpText),
    (Phrase::GuideStars, Phrase::GuideOnetStarsText),
];

pub(super) const IDEAS: &[(u16, Phrase)] = &[
    (1, Phrase::GuidePairs),
    (2, Phrase::Streak),
    (3, Phrase::GuideSlides),
    (19, Phrase::GuideStones),
];

pub(super) fn example(topic: Phrase) -> Option<Example<Onet>> {
    let drawn = |grid| Config::new(Mode::Zen).with_grid(grid);
    let (config, clicks): (_, &[_]) = match topic {
        Phrase::GuidePairs => (drawn("A..BBC\nC....A"), &[(3, 0), (4, 0), (0, 0), (5, 1)]),
        Phrase::Streak => (
            drawn("ABCDE\nABCDE").with_streak(true),
            &[(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1)],
        ),
        Phrase::GuideSlides => {
            (drawn("ABCD\nEAAE\nDCBA").with_shift(Shift::Down), &[(1, 1), (2, 1)])
        }
        Phrase::GuideStones => {
            (drawn("A###AB\n.....B").with_stones(true).with_margin(false), &[(0, 0), (4, 0)])
        }
        _ => return None,
    };
    Some(Example::after(config, 0, [])?.clicking(clicks))
}
