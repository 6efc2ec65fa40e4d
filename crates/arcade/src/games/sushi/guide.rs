//! How to play.

use grid_core::level;
use match3::Match3;

use crate::{game_kit::Example, text::Phrase};

/// The title and the text of each topic.
pub(super) const TOPICS: &[(Phrase, Phrase)] = &[
    (Phrase::GuideSwap, Phrase::GuideSwapText),
    (Phrase::Striped, Phrase::StripedText),
    (Phrase::Wrapped, Phrase::WrappedText),
    (Phrase::ColourBomb, Phrase::ColourBombText),
    (Phrase::GuideCombos, Phrase::GuideCombosText),
    (Phrase::Jelly, Phrase::JellyText),
    (Phrase::Crate, Phrase::CrateText),
    (Phrase::Lock, Phrase::LockText),
    (Phrase::Ingredients, Phrase::IngredientsText),
    (Phrase::Wasabi, Phrase::WasabiText),
];

pub(super) const IDEAS: &[(u16, Phrase)] = &[
    (1, Phrase::GuideSwap),
    (3, Phrase::Striped),
    (4, Phrase::Jelly),
    (5, Phrase::Wrapped),
    (6, Phrase::ColourBomb),
    (8, Phrase::GuideCombos),
    (9, Phrase::Ingredients),
    (10, Phrase::Crate),
    (14, Phrase::Lock),
    (33, Phrase::Wasabi),
];

/// Each swaps the middle tile of the top row down. A special that this makes is then set off.
pub(super) fn example(topic: Phrase) -> Option<Example<Match3>> {
    const DOWN: &[(i16, i16)] = &[(2, 1), (2, 2)];
    let (rows, keys, second_swap): (&[_], _, &[_]) = match topic {
        Phrase::GuideSwap => (&["D E A F G", "C A B A D", "E F G C B"], "", &[]),
        Phrase::Striped => (&["D E A F G", "A A B A D", "A A C E B"], "", DOWN),
        Phrase::Wrapped => {
            (&["D E A F G", "C A B A D", "E F A G B", "B A A C A"], "", &[(4, 3), (3, 3)])
        }
        Phrase::ColourBomb => (&["C E A F C", "A A B A A", "C D C E C"], "", DOWN),
        Phrase::GuideCombos => (&["D E A- F G", "C G B+ E D", "E F G C B"], "", &[]),
        Phrase::Jelly => (&["D E A F G", "C A~ B~ A~ D", "E F G C B"], "", &[]),
        Phrase::Crate => (&["D E A F G", "C A B A D", "E # # # B"], "", &[]),
        Phrase::Lock => (&["D E A F G", "C A! B A! D", "E F G C B"], "", &[]),
        Phrase::Ingredients => {
            (&["D @ A F G", "C A B A D", "E . G C B"], "goal.ingredients = true", &[])
        }
        Phrase::Wasabi => (&["D E A F G", "C A B A D", "E W W W B"], "wasabi = true", &[]),
        _ => return None,
    };
    let clicks = [&[(2, 0), (2, 1)], second_swap].concat();
    let (moves, grid) = (clicks.len() / 2, rows.join("\n"));
    let file = format!("kinds = 7\nmoves = {moves}\ngrid = {grid:?}\n{keys}");
    Some(Example::after(level::parse::<Match3>(&file).ok()?, 0, [])?.clicking(&clicks))
}
