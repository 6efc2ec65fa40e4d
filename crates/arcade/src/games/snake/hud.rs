//! The words and figures round the board, and on the end card.

use grid_core::{Game, Status};
use snake::{Ending, Mode, Obstacle, Snake};

use crate::{
    game_kit::{GoalMark, Hud, Meter, Prompt, Stat, StatRole, Summary},
    input::Control,
    text::{Language, Phrase},
};

pub(super) fn hud(game: &Snake, language: Language) -> Hud {
    let goal = match (game.target(), game.config().mode()) {
        (Some(target), _) => language.count(Phrase::SnakeTargetGoal, target),
        (_, Mode::Wrap) => language.say(Phrase::WrapGoal).into(),
        (_, Mode::Strict) => language.say(Phrase::StrictGoal).into(),
        _ => language.say(Phrase::SnakeGoal).into(),
    };
    // The score, the length and the apples to go are all one fact.
    let lead = match apples_to_go(game) {
        Some(left) => Stat {
            goal: Some(GoalMark { index: 0, is_met: left == 0 }),
            ..Stat::new(language.say(Phrase::SnakeApplesToGo), language.number(left))
        },
        None => Stat::new(language.say(Phrase::Score), language.number(game.score())),
    };
    Hud {
        stats: [lead.role(StatRole::Lead)].into_iter().chain(star_chase(game, language)).collect(),
        meter: game.target().map(|target| Meter::towards(game.score(), target.into())),
        goal,
        invitation: (!game.has_started()).then_some(Phrase::SteerToStart),
        prompts: vec![Prompt::new(language.say(Phrase::Steer), Control::ARROWS)],
        ..Hud::default()
    }
}

pub(super) fn summary(game: &Snake, language: Language) -> Summary {
    let reason = game.ending().map(|ending| match ending {
        Ending::Crashed { obstacle: Obstacle::Wall, .. } => Phrase::HitWall,
        Ending::Crashed { obstacle: Obstacle::Tail, .. } => Phrase::HitTail,
        Ending::Crashed { .. } => Phrase::HitBody,
        Ending::FilledBoard => Phrase::BoardFilled,
        _ => Phrase::GoalReached,
    });
    let near_miss = (apples_to_go(game).filter(|_| game.status() == Status::Lost))
        .map(|left| language.count(Phrase::SnakeApplesShort, left));
    let par = (game.config().par().filter(|_| game.status() == Status::Won)).map(|par| {
        Stat::new(language.say(Phrase::SnakeForThreeStars), language.count(Phrase::SnakePar, par))
    });
    let facts = [moves(game, language)].into_iter().chain(par).collect();
    Summary { reason, near_miss, facts }
}

/// A golden apple counts as several.
fn apples_to_go(game: &Snake) -> Option<u64> {
    game.target().map(|target| u64::from(target).saturating_sub(game.score()))
}

/// The moves left for the most stars that can still be won; after that, the moves made.
fn star_chase(game: &Snake, language: Language) -> Option<Stat> {
    let par = u64::from(game.config().par()?);
    let soonest_win = game.steps() + u64::from(game.status() == Status::Playing);
    let marks = [(3, 0, par), (2, par, par + par / 2)];
    let Some((stars, from, to)) = marks.into_iter().find(|&(.., to)| soonest_win <= to) else {
        return Some(moves(game, language));
    };
    let left = to - game.steps();
    Some(Stat {
        gauge: Some(left as f32 / (to - from).max(1) as f32),
        ..Stat::new(language.count(Phrase::SnakeMovesForStars, stars), language.number(left))
    })
}

fn moves(game: &Snake, language: Language) -> Stat {
    Stat::new(language.say(Phrase::Moves), language.number(game.steps()))
}
