//! The words and figures round the board, and on the end card.

use grid_core::Game;
use snake::{Ending, Mode, Obstacle, Snake};

use crate::{
    game_kit::{Hud, Meter, Prompt, Stat, StatRole, Summary},
    input::Control,
    text::{Language, Phrase},
};

pub(super) fn hud(game: &Snake, language: Language) -> Hud {
    let meter = game.target().map(|target| Meter::towards(game.score(), target.into()));
    let goal = match (game.target(), game.config().mode()) {
        (Some(target), _) => language.count(Phrase::SnakeTargetGoal, target),
        (_, Mode::Wrap) => language.say(Phrase::WrapGoal).into(),
        (_, Mode::Strict) => language.say(Phrase::StrictGoal).into(),
        _ => language.say(Phrase::SnakeGoal).into(),
    };
    let mut stats = vec![Stat::new(language.say(Phrase::Score), language.number(game.score()))];
    stats.extend(game.target().map(|target| {
        let left = language.number(u64::from(target).saturating_sub(game.score()));
        Stat::new(language.say(Phrase::PointsToGo), left).role(StatRole::Lead)
    }));
    stats.extend(summary(game, language).facts);
    Hud {
        stats,
        meter,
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
    let moves = match game.config().par() {
        Some(par) => {
            format!("{} / {}", language.number(game.steps()), language.number(par.into()))
        }
        None => language.number(game.steps()),
    };
    let label = game.config().par().map_or(Phrase::Moves, |_| Phrase::MovesAndPar);
    let facts = vec![
        Stat::new(language.say(Phrase::Length), game.length()),
        Stat::new(language.say(label), moves),
    ];
    Summary { reason, near_miss: None, facts }
}
