//! Where the bot would put a piece, and why, in a few words.

use grid_core::{Named, Pos};
use tetris::{Action, Clear, ClearKind, Placement, Spin, Tetris};

use super::{danger::Danger, shape::Shape};
use crate::text::{Language, Phrase};

/// Most plans end in some feat. One that is more pieces away than this explains nothing.
const NEAR_FEAT: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Suggestion {
    pub to: Placement,
    holds_first: bool,
    reason: Reason,
    /// No drop gets there.
    is_tucked: bool,
}

/// `pieces` counts from the one that is suggested, which is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    PerfectClear { pieces: usize },
    Feat { kind: ClearKind, pieces: usize },
    Plain(Phrase),
}

impl Suggestion {
    /// The first step of a plan that the bot has made for this game.
    pub fn of(game: &Tetris, plan: &[(Action, Option<Clear>)]) -> Option<Self> {
        let first = plan.first()?.0;
        let to = first.placement()?;
        // It promises nothing of pieces that the player cannot see.
        let in_sight = &plan[..plan.len().min(1 + game.previews().len())];
        Some(Self {
            to,
            holds_first: matches!(first, Action::HoldAndPlace(_)),
            reason: Reason::of(game, in_sight),
            is_tucked: is_tucked(game, to),
        })
    }

    /// Whether the piece in play is still to go into hold.
    pub fn needs_hold(&self, game: &Tetris) -> bool {
        self.holds_first && !game.is_hold_used()
    }

    /// Whether the piece can still get there.
    pub fn holds_good(&self, game: &Tetris) -> bool {
        self.needs_hold(game) || game.route(self.to).is_some()
    }

    /// The reason, and then what it takes.
    pub fn words(&self, game: &Tetris, language: Language) -> Vec<String> {
        let hold = self.needs_hold(game).then_some(Phrase::SuggestHold);
        let tuck =
            if self.to.spin() == Spin::None { Phrase::SuggestTuck } else { Phrase::SuggestSpin };
        let how = hold.or(self.is_tucked.then_some(tuck));
        let mut lines = vec![self.reason.words(language)];
        lines.extend(how.map(|how| language.say(how).into()));
        lines
    }
}

impl Reason {
    fn of(game: &Tetris, plan: &[(Action, Option<Clear>)]) -> Self {
        let first_with = |is_wanted: fn(Clear) -> bool| {
            plan.iter().zip(1..).find_map(|(&(_, clear), pieces)| {
                Some((clear.filter(|&clear| is_wanted(clear))?.kind, pieces))
            })
        };
        if let Some((_, pieces)) = first_with(|clear| clear.perfect) {
            return Self::PerfectClear { pieces };
        }
        let is_feat =
            |clear: Clear| clear.rows == 4 || (clear.rows > 0 && clear.spin == Spin::Full);
        if let Some((kind, pieces)) = first_with(is_feat).filter(|&(_, pieces)| pieces <= NEAR_FEAT)
        {
            return Self::Feat { kind, pieces };
        }
        let [before, next, last] = [0, 1, plan.len()].map(|count| {
            Shape::after(game, plan[..count].iter().filter_map(|&(step, _)| step.placement()))
        });
        Self::Plain(match plan[0].1.filter(|clear| clear.rows > 0) {
            Some(_) if Danger::new(game).is_near => Phrase::SuggestLower,
            Some(clear) if clear.combo > 0 => Phrase::SuggestCombo,
            _ if last.holes < before.holes => Phrase::SuggestDig,
            _ if next.holes > before.holes && last.holes == before.holes => Phrase::SuggestForNow,
            _ if next.holes > before.holes => Phrase::SuggestLeastHarm,
            Some(_) => Phrase::SuggestClear,
            None => Phrase::SuggestClean,
        })
    }

    fn words(self, language: Language) -> String {
        match self {
            Self::PerfectClear { pieces } => language.count(Phrase::SuggestPerfectClear, pieces),
            Self::Feat { kind, pieces } => language.fill(
                Phrase::SuggestFeat,
                &[("name", language.option(kind.name()).into()), ("count", pieces.into())],
            ),
            Self::Plain(phrase) => language.say(phrase).into(),
        }
    }
}

fn is_tucked(game: &Tetris, to: Placement) -> bool {
    let is_roofed = |cell: Pos| (0..cell.y).any(|y| game.block(Pos { y, ..cell }).is_some());
    to.spin() != Spin::None || game.cells_of(to).into_iter().any(is_roofed)
}

#[cfg(test)]
mod tests {
    use grid_core::Game;
    use tetris::{Config, Event, Mode, Queue};

    use super::*;

    /// The words for a plan in which each piece covers these cells, as columns and rows.
    fn words(grid: &str, queue: &str, cells: &[[(i8, i8); 4]]) -> Vec<String> {
        let config = Config::new(Mode::Zen).with_grid(grid).with_then_bags(true);
        let start = Tetris::new(&config.with_queue(queue.parse::<Queue>().unwrap()), 1).unwrap();
        let mut game = start.clone();
        let plan = Vec::from_iter(cells.iter().map(|cells| {
            let (mut steps, mut events) = (Vec::new(), Vec::new());
            game.legal_steps(&mut steps);
            let covers = |to: Placement| cells.iter().all(|cell| to.cells().contains(cell));
            let step = steps.into_iter().find(|&it| it.placement().is_some_and(covers)).unwrap();
            game.apply(step, &mut events).unwrap();
            let clear = |event| if let Event::Cleared(clear) = event { Some(clear) } else { None };
            (step, events.into_iter().find_map(clear))
        }));
        Suggestion::of(&start, &plan).unwrap().words(&start, Language::English)
    }

    const fn square(column: i8, row: i8) -> [(i8, i8); 4] {
        [(column, row), (column + 1, row), (column, row + 1), (column + 1, row + 1)]
    }

    #[test]
    fn a_plan_is_named_for_its_best_clear() {
        let (well, upright) = ("XXXXXXXXX.\n".repeat(4), [(9, 0), (9, 1), (9, 2), (9, 3)]);
        assert_eq!(words(&well, "OI", &[square(0, 4), upright]), ["Sets up a Quad in 2 pieces"]);
        assert_eq!(words(&well, "OI", &[upright]), ["Makes a perfect clear", "Hold first"]);
        let far = [square(0, 4), square(2, 4), square(4, 4), square(6, 4), upright];
        assert_eq!(words(&well, "OOOOI", &far), ["Keeps the stack clean"]);
        let plan = [square(6, 0), square(8, 0)];
        assert_eq!(words("XXXXXX....\nXXXXXX....", "OO", &plan), ["Perfect clear in 2 pieces"]);
        let (slot, t) = ("XX........\nX...XXXXXX\nXX.XXXXXXX", [(1, 1), (2, 1), (3, 1), (2, 0)]);
        assert_eq!(words(slot, "TO", &[t]), ["Makes a T-spin double", "Lower it, then turn it in"]);
    }

    #[test]
    fn any_other_plan_is_named_for_what_it_does_to_the_stack() {
        let high = "XXXXXXXX..\n".repeat(16);
        for (grid, cells, expected) in [
            ("X.........", square(1, 0), &["Keeps the stack clean"][..]),
            ("X.........", square(0, 1), &["Does the least harm"]),
            ("XXXXXXXX..", square(8, 0), &["Clears rows"]),
            ("XXXXXXXX..\n.XXXXXXXXX", square(8, 1), &["Digs down to a hole"]),
            (
                "XX........\n..........\n..........\nX.XXXXXXXX",
                square(0, 1),
                &["Digs down to a hole", "Lower it, then slide it in"],
            ),
            (&high, square(8, 0), &["Brings the stack down"]),
        ] {
            assert_eq!(words(grid, "OO", &[cells]), expected, "{grid}");
        }
    }
}
