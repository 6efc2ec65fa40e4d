//! The words and figures round the board, and on the end card.

use grid_core::{Game, Status, Ticks};
use match3::{Ending, Goal, Limit, Match3, Progress};

use super::animation::{Animation, Callout};
use crate::{
    game_kit::{GoalMark, Hud, Meter, Prompt, Stat, StatRole, Summary},
    input::Control,
    text::{self, Language, Phrase},
};

pub(super) fn hud(game: &Match3, shown: &Animation, language: Language) -> Hud {
    let mut stats = vec![Stat::new(language.say(Phrase::Score), language.number(shown.score))];
    stats.extend(
        shown
            .moves_left
            .map(|moves| Stat::new(language.say(Phrase::MovesLeft), moves).role(StatRole::Lead)),
    );
    stats.extend(
        (0..).zip(&shown.goals).map(|(index, &goal)| goal_stat(index, goal, shown.score, language)),
    );

    let mut tasks: Vec<_> = shown.goals.iter().map(|goal| task(goal, language)).collect();
    tasks.dedup();
    if tasks.is_empty() {
        tasks.push(language.say(Phrase::SushiGoal).into());
    }
    if game.config().wasabi() && shown.goals.iter().all(|goal| goal.goal != Goal::Wasabi) {
        tasks.push(language.say(Phrase::WasabiWarning).into());
    }
    Hud {
        stats,
        meter: Meter::clock(game.time_left(), game.time_limit())
            .or_else(|| score_meter(game, shown, language)),
        goal: tasks.join(" "),
        callout: shown.callout.map(|timed| {
            timed.map(|&callout| {
                crate::game_kit::Callout::quiet(match callout {
                    Callout::Cascade(wave) => vec![language.count(Phrase::CascadeOf, wave)],
                    Callout::NoMoves => vec![language.say(Phrase::Reshuffled).into()],
                    Callout::Finale => {
                        [Phrase::Finale, Phrase::SkipFinale].map(|p| language.say(p).into()).into()
                    }
                })
            })
        }),
        countdown: None,
        invitation: None,
        prompts: vec![
            Prompt::new(language.say(Phrase::Move), Control::ARROWS),
            Prompt::of(language, &[Control::Select]),
            Prompt::of(language, &[Control::Hint]),
        ],
    }
}

/// One scale serves the goal and the stars, so that the bar only goes forward.
fn score_meter(game: &Match3, shown: &Animation, language: Language) -> Option<Meter> {
    let target =
        shown.goals.iter().find(|goal| goal.goal == Goal::Score).map(|goal| u64::from(goal.target));
    let Some(stars) = game.config().stars() else {
        return target.map(|target| Meter::towards(shown.score, target));
    };
    let next = if shown.score < stars.two.into() { (2, stars.two) } else { (3, stars.three) };
    let text =
        language.fill(Phrase::StarsAt, &[("count", next.0.into()), ("points", next.1.into())]);
    let end = target.unwrap_or(0).max(stars.three.into());
    Some(Meter { text, ..Meter::towards(shown.score, end) })
}

pub(super) fn summary(game: &Match3, language: Language) -> Summary {
    let missed = game.goals().enumerate().filter(|(_, goal)| !goal.is_met());
    let mut facts: Vec<_> =
        missed.map(|(index, goal)| goal_stat(index, goal, goal.done.into(), language)).collect();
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
    Summary { reason, near_miss: None, facts }
}

pub(super) fn moves_to_spare(game: &Match3) -> Option<u16> {
    let config = game.config();
    let counts = matches!(config.limit(), Some(Limit::Moves(_))) && !config.goals().is_empty();
    (counts && game.status() == Status::Won).then(|| game.spare_moves())
}

fn goal_stat(index: usize, mut progress: Progress, score: u64, language: Language) -> Stat {
    let label = match progress.goal {
        Goal::Jelly => Phrase::JellyLeft,
        Goal::Ingredients => Phrase::IngredientsLeft,
        Goal::Wasabi => Phrase::WasabiLeft,
        Goal::Collect(_) => Phrase::ToCollect,
        _ => {
            progress.done = u32::try_from(score).unwrap_or(u32::MAX);
            Phrase::PointsToGo
        }
    };
    Stat {
        goal: Some(GoalMark { index, is_met: progress.is_met() }),
        ..Stat::new(language.say(label), language.number(progress.left().into()))
    }
}

fn task(progress: &Progress, language: Language) -> String {
    match progress.goal {
        Goal::Jelly => language.say(Phrase::JellyGoal).into(),
        Goal::Ingredients => language.say(Phrase::IngredientsGoal).into(),
        Goal::Wasabi => language.say(Phrase::WasabiGoal).into(),
        Goal::Collect(_) => language.say(Phrase::CollectGoal).into(),
        _ => language.count(Phrase::ScoreGoal, progress.target),
    }
}
