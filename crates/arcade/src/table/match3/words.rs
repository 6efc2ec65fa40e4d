//! What is written round the board.

use match3::{Ending, Goal, Match3, Progress};

use super::Match3Table;
use crate::{
    catalogue::Entry,
    input::Control,
    table::{Hud, Meter, Prompt, Stat, Summary},
    text::{Language, Phrase},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Callout {
    Cascade(u16),
    NoMoves,
    Finale,
}

impl Match3Table {
    /// The figures follow the animation, so that they do not give a cascade away.
    pub(super) fn describe(&self, game: &Match3, language: Language) -> Hud {
        let mut stats = vec![Stat::new(language.say(Phrase::Score), language.number(self.score))];
        stats
            .extend(self.moves_left.map(|moves| Stat::new(language.say(Phrase::MovesLeft), moves)));
        stats.extend(self.goals.iter().map(|&goal| goal_stat(goal, self.score, language)));

        let mut tasks: Vec<_> = self.goals.iter().map(|goal| task(goal, language)).collect();
        tasks.dedup();
        if tasks.is_empty() {
            tasks.push(language.say(Phrase::SushiGoal).into());
        }
        let to_three_stars = game.config().stars().map(|stars| {
            let next =
                if self.score < stars.two.into() { (2, stars.two) } else { (3, stars.three) };
            let text = language.fill(Phrase::StarsAt, &[&next.0, &language.number(next.1.into())]);
            Meter { text, ..Meter::towards(self.score, stars.three.into(), language) }
        });
        let to_win = (self.goals.iter())
            .find(|goal| goal.goal == Goal::Score && self.score < goal.target.into())
            .map(|goal| Meter::towards(self.score, goal.target.into(), language));
        Hud {
            stats,
            meter: Meter::clock(game.time_left(), game.time_limit()).or(to_win).or(to_three_stars),
            goal: tasks.join(" "),
            callout: self.callout.map(|timed| {
                timed.map(|&callout| match callout {
                    Callout::Cascade(wave) => vec![language.fill(Phrase::CascadeOf, &[&wave])],
                    Callout::NoMoves => vec![language.say(Phrase::Reshuffled).into()],
                    Callout::Finale => {
                        [Phrase::Finale, Phrase::SkipFinale].map(|p| language.say(p).into()).into()
                    }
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
}

pub(super) fn summary(game: &Match3, language: Language) -> Summary {
    let missed = game.goals().filter(|goal| !goal.is_met());
    let mut facts: Vec<_> =
        missed.map(|goal| goal_stat(goal, goal.done.into(), language)).collect();
    facts.extend(
        game.moves_to_spare().map(|moves| Stat::new(language.say(Phrase::MovesLeft), moves)),
    );
    let reason = game.ending().map(|ending| match ending {
        Ending::GoalsMet => Phrase::GoalReached,
        Ending::OutOfMoves => Phrase::OutOfMoves,
        Ending::OutOfTime => Phrase::OutOfTime,
        _ => Phrase::NoMoveLeft,
    });
    Summary { reason, facts }
}

fn goal_stat(mut progress: Progress, score: u64, language: Language) -> Stat {
    let label = match progress.goal {
        Goal::Jelly => Phrase::JellyLeft,
        Goal::Ingredients => Phrase::IngredientsLeft,
        Goal::Collect(_) => Phrase::ToCollect,
        _ => {
            progress.done = u32::try_from(score).unwrap_or(u32::MAX);
            Phrase::PointsToGo
        }
    };
    Stat {
        goal: Some(progress),
        ..Stat::new(language.say(label), language.number(progress.left().into()))
    }
}

fn task(progress: &Progress, language: Language) -> String {
    match progress.goal {
        Goal::Jelly => language.say(Phrase::JellyGoal).into(),
        Goal::Ingredients => language.say(Phrase::IngredientsGoal).into(),
        Goal::Collect(_) => language.say(Phrase::CollectGoal).into(),
        _ => language.fill(Phrase::ScoreGoal, &[&language.number(progress.target.into())]),
    }
}
