//! The words and figures round the board, and on the end card.

use grid_core::{Game, Named, Status, Ticks};
use tetris::{ClearKind, Ending, Mode, Tetris};

use crate::{
    game_kit::{Hud, Meter, Prompt, Stat, Summary},
    input::Control,
    text::{self, Language, Phrase},
};

/// `works` says which controls the mode has.
pub(super) fn hud(game: &Tetris, works: impl Fn(Control) -> bool, language: Language) -> Hud {
    let mode = game.config().mode();
    let clock = Meter::clock(game.time_left(), game.time_limit());
    let progress = (mode.goal().zip(game.rows_to_go()))
        .map(|(goal, left)| Meter::towards(goal.saturating_sub(left).into(), goal.into()));
    let mut prompts = vec![
        Prompt::of(language, &[Control::MoveLeft]),
        Prompt::of(language, &[Control::MoveRight]),
        Prompt::of(language, &[Control::TurnRight]),
        Prompt::of(language, &[Control::TurnLeft]),
        Prompt::of(language, &[Control::TurnHalf]),
        Prompt::of(language, &[Control::SoftDrop]),
        Prompt::of(language, &[Control::HardDrop]),
        Prompt::of(language, &[Control::Hold]),
    ];
    prompts.retain(|prompt| works(prompt.controls[0]));
    Hud {
        stats: figures(game, language),
        meter: clock.or(progress),
        goal: match (mode, mode.goal()) {
            (Mode::Dig, Some(rows)) => language.count(Phrase::DigGoal, rows),
            (_, Some(rows)) => language.count(Phrase::RowsGoal, rows),
            (Mode::Ultra, _) => language.say(Phrase::UltraGoal).into(),
            _ => language.say(Phrase::BlocksGoal).into(),
        },
        callout: None,
        invitation: None,
        countdown: game.countdown_left().map(Ticks::secs_rounded_up),
        prompts,
    }
}

/// Only what matters in the mode, with what it is ranked by first. The end card has the rest.
fn figures(game: &Tetris, language: Language) -> Vec<Stat> {
    let stat = |label, value: String| Stat::new(language.say(label), value);
    let score = stat(Phrase::Score, language.number(game.score()));
    let level = stat(Phrase::Level, game.level().to_string());
    let rows = match game.rows_to_go() {
        Some(left) => stat(Phrase::BlocksRowsLeft, left.to_string()),
        None => stat(Phrase::Rows, game.rows_cleared().to_string()),
    };
    match game.config().mode() {
        Mode::Classic => vec![score, stat(Phrase::Time, text::clock(game.time_played()))],
        Mode::Ultra => vec![score, level],
        mode if mode.is_race() => {
            let time = stat(Phrase::Time, text::stopwatch(game.time_played()));
            vec![time, rows, pace(game, language)]
        }
        _ => vec![score, rows, level],
    }
}

pub(super) fn summary(game: &Tetris, language: Language) -> Summary {
    let counts = game.statistics();
    let stat = |label, value| Stat::new(language.say(label), value);
    let mut facts = vec![stat(Phrase::Rows, counts.rows()), pace(game, language)];
    facts.push(stat(Phrase::FinesseFaults, counts.finesse_faults()));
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
        _ => Phrase::WellIsFull,
    });
    Summary { reason, near_miss: near_miss(game, language), facts }
}

/// A game that was lost less than half way was not near.
fn near_miss(game: &Tetris, language: Language) -> Option<String> {
    let (goal, left) = game.config().mode().goal().zip(game.rows_to_go())?;
    (game.status() == Status::Lost && left <= goal / 2)
        .then(|| language.count(Phrase::BlocksRowsShort, left))
}

fn pace(game: &Tetris, language: Language) -> Stat {
    Stat::new(
        language.say(Phrase::PiecesPerSecond),
        language.decimal(game.pieces_per_second().into(), 2),
    )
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
