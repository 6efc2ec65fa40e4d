//! The words and figures round the board, and on the end card.

use std::slice;

use grid_core::{Game, Named, Status, Ticks};
use tetris::{ClearKind, Ending, Goal, Mode, Tetris};

use super::{keys, puzzles};
use crate::{
    game_kit::{Hud, Meter, Prompt, Stat, StatRole, Summary},
    text::{self, Language, Phrase},
};

pub(super) fn hud(game: &Tetris, language: Language) -> Hud {
    let clock = Meter::clock(game.time_left(), game.time_limit());
    let progress = rows_goal(game)
        .map(|(goal, left)| Meter::towards(goal.saturating_sub(left).into(), goal.into()));
    let tip = puzzles::tip(game.config()).map(|tip| language.say(tip).into());
    let prompt = |control| Prompt::of(language, slice::from_ref(control));
    Hud {
        stats: figures(game, language),
        meter: clock.or(progress),
        goal: Vec::from_iter([goal(game, language)].into_iter().chain(tip)).join(" "),
        callout: None,
        invitation: None,
        countdown: game.countdown_left().map(Ticks::secs_rounded_up),
        prompts: keys::controls(game).map(prompt).collect(),
    }
}

/// The rows that win the game, and how many of them are left.
fn rows_goal(game: &Tetris) -> Option<(u32, u32)> {
    if let Goal::Rows(rows) = game.goal()? { Some((rows, game.rows_to_go()?)) } else { None }
}

/// The name of the one clear that wins the game.
fn feat_goal(game: &Tetris, language: Language) -> Option<String> {
    match game.goal()? {
        Goal::PerfectClear => Some(language.say(Phrase::PerfectClear).into()),
        Goal::Clear(kind) => Some(language.option(kind.name())),
        _ => None,
    }
}

/// That clear, as a figure.
pub(crate) fn feat(game: &Tetris, language: Language) -> Option<Stat> {
    let done = u8::from(game.status() == Status::Won);
    Some(Stat::new(feat_goal(game, language)?, format!("{done} / 1")))
}

fn goal(game: &Tetris, language: Language) -> String {
    let phrase = match (game.config().mode(), game.goal()) {
        (Mode::Dig, Some(Goal::Rows(rows))) => return language.count(Phrase::DigGoal, rows),
        (_, Some(Goal::Rows(rows))) => return language.count(Phrase::RowsGoal, rows),
        (_, Some(Goal::Clear(kind))) => {
            return language
                .fill(Phrase::ClearGoal, &[("name", language.option(kind.name()).into())]);
        }
        (_, Some(Goal::PerfectClear)) => Phrase::PerfectClearGoal,
        (Mode::Ultra, _) => Phrase::UltraGoal,
        (Mode::Finesse, _) => Phrase::FinesseGoal,
        _ if game.pieces_left().is_some() => Phrase::QueueGoal,
        _ => Phrase::BlocksGoal,
    };
    language.say(phrase).into()
}

/// Only what matters in the mode, with what it is ranked by first. The end card has the rest.
fn figures(game: &Tetris, language: Language) -> Vec<Stat> {
    let stat = |label, value: String| Stat::new(language.say(label), value);
    let score = stat(Phrase::Score, language.number(game.score()));
    let level = stat(Phrase::Level, game.level().to_string());
    let to_do = match (game.rows_to_go(), feat(game, language)) {
        (_, Some(feat)) => feat,
        (Some(left), _) => stat(Phrase::BlocksRowsLeft, left.to_string()),
        _ => stat(Phrase::Rows, game.rows_cleared().to_string()),
    };
    let [faults, keys, pace, pieces] = technique(game, language);
    let mut figures = match game.config().mode() {
        Mode::Classic => vec![score, stat(Phrase::Time, text::clock(game.time_played()))],
        Mode::Ultra => vec![score, level],
        Mode::Puzzle => vec![to_do],
        Mode::Finesse => vec![accuracy(game, language), faults, keys, pieces, pace],
        Mode::Zen => vec![score, to_do, level, faults, keys],
        mode if mode.is_race() => {
            let time = stat(Phrase::Time, text::stopwatch(game.time_played()));
            vec![time, to_do, faults, keys, pace, pieces]
        }
        _ => vec![score, to_do, level],
    };
    let left = game.pieces_left().map(|left| stat(Phrase::PiecesLeft, left.to_string()));
    figures.extend(left.map(|left| left.role(StatRole::Lead)));
    figures
}

/// Faults, keys a piece, pieces a second, and pieces.
fn technique(game: &Tetris, language: Language) -> [Stat; 4] {
    [
        (Phrase::FinesseFaults, game.statistics().finesse_faults().to_string()),
        (Phrase::KeysPerPiece, language.decimal(game.keys_per_piece().into(), 2)),
        (Phrase::PiecesPerSecond, language.decimal(game.pieces_per_second().into(), 2)),
        (Phrase::Pieces, language.number(game.statistics().pieces())),
    ]
    .map(|(label, value)| Stat::new(language.say(label), value))
}

/// The share of the trainer's tries that had no fault.
fn accuracy(game: &Tetris, language: Language) -> Stat {
    let (placed, faults) = (game.statistics().pieces(), game.statistics().finesse_faults());
    let percent = (100 * placed).checked_div(placed + u64::from(faults)).unwrap_or(100);
    Stat::new(language.say(Phrase::FinesseAccuracy), format!("{percent}%"))
}

pub(super) fn summary(game: &Tetris, language: Language) -> Summary {
    let counts = game.statistics();
    let stat = |label, value| Stat::new(language.say(label), value);
    let [faults, keys, pace, pieces] = technique(game, language);
    let rows = stat(Phrase::Rows, counts.rows());
    let mut facts = match game.config().mode() {
        Mode::Puzzle => vec![pieces, rows],
        Mode::Finesse => vec![accuracy(game, language), pieces, faults, keys, pace, rows],
        _ => vec![rows, pace, faults, keys],
    };
    let clears = ClearKind::ALL.iter().filter(|&&kind| counts.clears(kind) > 0);
    facts.extend(clears.map(|&kind| Stat::new(language.option(kind.name()), counts.clears(kind))));
    for (label, count) in
        [(Phrase::PerfectClear, counts.perfect_clears()), (Phrase::BestCombo, counts.best_combo())]
    {
        facts.extend((count > 0).then(|| stat(label, count)));
    }
    let reason = game.ending().map(|ending| match ending {
        Ending::GoalReached => Phrase::GoalReached,
        Ending::OutOfTime => Phrase::OutOfTime,
        Ending::OutOfPieces => Phrase::OutOfPieces,
        _ => Phrase::WellIsFull,
    });
    Summary { reason, near_miss: near_miss(game, language), facts }
}

/// A game that was lost less than half way was not near.
fn near_miss(game: &Tetris, language: Language) -> Option<String> {
    if let Some(feat) = feat_goal(game, language).filter(|_| game.status() == Status::Lost) {
        return Some(language.fill(Phrase::ClearMissed, &[("name", feat.into())]));
    }
    let (goal, left) = rows_goal(game)?;
    (game.status() == Status::Lost && left <= goal / 2)
        .then(|| language.count(Phrase::BlocksRowsShort, left))
}

#[cfg(test)]
mod tests {
    use grid_core::Bot;
    use tetris::{Action, BestBot, Config, Key};

    use super::*;

    #[test]
    fn a_loss_says_how_many_rows_were_left_if_they_were_few() {
        let lost_with = |rows_left| {
            let mut game = Tetris::new(&Config::new(Mode::Sprint), 1).unwrap();
            let mut bot = BestBot::new(1);
            while game.falling().is_none() {
                game.tick(&mut ());
            }
            while game.rows_to_go() > Some(rows_left) {
                game.apply(bot.choose(&game).unwrap(), &mut ()).unwrap();
            }
            assert_eq!(near_miss(&game, Language::English), None);
            game.apply(Action::Press(Key::SoftDrop), &mut ()).unwrap();
            while !game.status().is_over() {
                game.tick(&mut ());
            }
            (summary(&game, Language::English).near_miss, game.rows_to_go().unwrap())
        };
        assert_eq!(lost_with(40), (None, 40));
        let (words, left) = lost_with(12);
        assert_eq!(words, Some(format!("{left} rows short")));
    }
}
