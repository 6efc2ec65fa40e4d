//! The words and figures round the board, and on the end card.

use grid_core::{Game, Named, Ticks};
use tetris::{Clear, ClearKind, Ending, Mode, Tetris};

use crate::{
    game_kit::{Hud, Meter, Prompt, Stat, Summary},
    input::Control,
    text::{self, Language, Phrase},
};

/// `works` says which controls the mode has.
pub(super) fn hud(game: &Tetris, works: impl Fn(Control) -> bool, language: Language) -> Hud {
    let mode = game.config().mode();
    let stat = |label, value: String| Stat::new(language.say(label), value);
    let score = stat(Phrase::Score, language.number(game.score()));
    let clock = Meter::clock(game.time_left(), game.time_limit());
    let mut stats = match (mode.is_race(), &clock) {
        (true, _) => vec![stat(Phrase::Time, text::stopwatch(game.time_played())), score],
        (false, None) => vec![score, stat(Phrase::Time, text::clock(game.time_played()))],
        (false, Some(_)) => vec![score],
    };
    let progress =
        (mode.goal().zip(game.rows_to_go())).map(|(goal, left)| (goal.saturating_sub(left), goal));
    if mode != Mode::Classic {
        let cleared = || game.rows_cleared().to_string();
        let rows = progress.map_or_else(cleared, |(done, goal)| format!("{done} / {goal}"));
        stats.push(stat(Phrase::Rows, rows));
        stats.push(stat(Phrase::Level, game.level().to_string()));
    }
    stats.push(pace(game, language));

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
        stats,
        meter: clock.or(progress.map(|(done, goal)| Meter::towards(done.into(), goal.into()))),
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
    Summary { reason, near_miss: None, facts }
}

/// What to call a clear, the loudest line first.
pub(super) fn feat(clear: Clear, language: Language) -> Vec<String> {
    let mut lines = vec![language.option(clear.kind.name())];
    lines.extend(clear.perfect.then(|| language.say(Phrase::PerfectClear).into()));
    lines.extend(clear.back_to_back.then(|| language.say(Phrase::BackToBack).into()));
    lines.extend((clear.combo > 0).then(|| language.count(Phrase::ComboOf, clear.combo)));
    lines
}

fn pace(game: &Tetris, language: Language) -> Stat {
    Stat::new(
        language.say(Phrase::PiecesPerSecond),
        language.decimal(game.pieces_per_second().into(), 2),
    )
}
