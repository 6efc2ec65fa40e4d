//! What the end card says, and what a loss left undone.

use grid_core::{Game, Pos, Status, Ticks};
use match3::{Cell, Ending, Goal, Match3, Progress, Tile};

use super::hud::{goal_stat, moves_to_spare};
use crate::{
    game_kit::{Stat, Summary},
    text::{self, Language, Phrase},
};

pub(super) fn summary(game: &Match3, language: Language) -> Summary {
    let missed: Vec<_> = game.goals().enumerate().filter(|(_, goal)| !goal.is_met()).collect();
    let (near_miss, mut facts) = match missed[..] {
        [] => (None, Vec::new()),
        [(_, goal)] => (Some(shortfall(goal, language)), Vec::new()),
        _ => (
            Some(language.count(Phrase::SushiGoalsShort, missed.len() as u32)),
            missed.iter().map(|&(index, goal)| goal_stat(index, goal, language)).collect(),
        ),
    };
    facts.extend(
        moves_to_spare(game).map(|moves| Stat::new(language.say(Phrase::MovesLeft), moves)),
    );
    facts.extend(game.time_left().filter(|&left| left > Ticks::ZERO).map(|left| {
        let shown = Ticks::from_secs(left.secs_rounded_up());
        Stat::new(language.say(Phrase::TimeLeft), text::clock(shown))
    }));
    let reason = game.ending().map(|ending| match ending {
        Ending::GoalsMet => Phrase::GoalReached,
        Ending::OutOfMoves => Phrase::OutOfMoves,
        Ending::OutOfTime => Phrase::OutOfTime,
        _ => Phrase::NoMoveLeft,
    });
    Summary { reason, near_miss, facts }
}

fn shortfall(progress: Progress, language: Language) -> String {
    let phrase = match progress.goal {
        Goal::Jelly => Phrase::SushiJellyShort,
        Goal::Ingredients => Phrase::SushiRiceShort,
        Goal::Wasabi => Phrase::SushiWasabiShort,
        Goal::Collect(_) => Phrase::SushiPlatesShort,
        _ => Phrase::SushiPointsShort,
    };
    language.count(phrase, progress.left())
}

/// If the game is lost, the cells that hold what its goals still ask for.
pub(super) fn leftovers(game: &Match3) -> Option<Vec<Pos>> {
    let is_wanted = |cell| game.goals().any(|it| !it.is_met() && holds(cell, it.goal));
    let cells = game.size().positions().filter(|&pos| game.cell(pos).is_some_and(is_wanted));
    (game.status() == Status::Lost).then(|| cells.collect())
}

fn holds(cell: Cell, goal: Goal) -> bool {
    match goal {
        Goal::Jelly => cell.jelly_layers > 0,
        Goal::Ingredients => cell.tile == Some(Tile::Ingredient),
        Goal::Wasabi => cell.wasabi,
        Goal::Collect(kind) => cell.tile.and_then(Tile::kind) == Some(kind),
        _ => false,
    }
}
