//! The words and figures round the board.

use grid_core::{Game, Status};
use match3::{Goal, Limit, Match3, Progress};

use super::{animation::Animation, tally::Tally};
use crate::{
    game_kit::{GoalMark, Hud, Meter, Prompt, Stat, StatRole},
    input::Control,
    text::{Language, Phrase},
};

pub(super) fn hud(game: &Match3, shown: &Animation, language: Language) -> Hud {
    let tally = &shown.tally;
    let mut stats = vec![Stat::new(language.say(Phrase::Score), language.number(tally.score))];
    stats.extend(
        tally
            .moves_left
            .map(|moves| Stat::new(language.say(Phrase::MovesLeft), moves).role(StatRole::Lead)),
    );
    stats.extend(tally.goals().enumerate().map(|(index, goal)| goal_stat(index, goal, language)));

    let mut tasks: Vec<_> = game.goals().map(|goal| task(goal, language)).collect();
    tasks.dedup();
    if tasks.is_empty() {
        tasks.push(language.say(Phrase::SushiGoal).into());
    }
    if game.config().wasabi() && game.goals().all(|goal| goal.goal != Goal::Wasabi) {
        tasks.push(language.say(Phrase::WasabiWarning).into());
    }
    Hud {
        stats,
        meter: Meter::clock(game.time_left(), game.time_limit())
            .or_else(|| score_meter(game, tally, language)),
        goal: tasks.join(" "),
        callout: shown.cheer.map(|timed| timed.map(|cheer| cheer.callout(language))),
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
fn score_meter(game: &Match3, tally: &Tally, language: Language) -> Option<Meter> {
    let target = game.goals().find(|goal| goal.goal == Goal::Score).map(|goal| goal.target.into());
    let end = tally.star_scores.last().copied().or(target)?;
    let text = game.config().stars().map(|stars| {
        let next = if tally.score < stars.two.into() { (2, stars.two) } else { (3, stars.three) };
        language.fill(Phrase::StarsAt, &[("count", next.0.into()), ("points", next.1.into())])
    });
    let share = |&score: &u64| Meter::towards(score, end).fraction;
    Some(Meter {
        text: text.unwrap_or_default(),
        star_marks: tally.star_scores.iter().map(share).collect(),
        ..Meter::towards(tally.score, end)
    })
}

pub(super) fn moves_to_spare(game: &Match3) -> Option<u16> {
    let config = game.config();
    let counts = matches!(config.limit(), Some(Limit::Moves(_))) && !config.goals().is_empty();
    (counts && game.status() == Status::Won).then(|| game.spare_moves())
}

pub(super) fn goal_stat(index: usize, progress: Progress, language: Language) -> Stat {
    let label = match progress.goal {
        Goal::Jelly => Phrase::JellyLeft,
        Goal::Ingredients => Phrase::IngredientsLeft,
        Goal::Wasabi => Phrase::WasabiLeft,
        Goal::Collect(_) => Phrase::ToCollect,
        _ => Phrase::PointsToGo,
    };
    Stat {
        goal: Some(GoalMark { index, is_met: progress.is_met() }),
        ..Stat::new(language.say(label), language.number(progress.left().into()))
    }
}

fn task(progress: Progress, language: Language) -> String {
    match progress.goal {
        Goal::Jelly => language.say(Phrase::JellyGoal).into(),
        Goal::Ingredients => language.say(Phrase::IngredientsGoal).into(),
        Goal::Wasabi => language.say(Phrase::WasabiGoal).into(),
        Goal::Collect(_) => language.say(Phrase::CollectGoal).into(),
        _ => language.count(Phrase::ScoreGoal, progress.target),
    }
}
