//! The words and figures round the board, and on the end card.

use grid_core::{Game, Status};
use onet_path::{Ending, Mode, Onet, Streak};

use super::news::News;
use crate::{
    game_kit::{GoalMark, Hud, Meter, Prompt, Stat, StatRole, Summary, Timed},
    input::Control,
    text::{Language, Phrase},
};

/// A level's star for speed needs this share of the clock to be left.
const QUICK_WIN: f32 = 1.0 / 3.0;

pub(super) fn hud(
    game: &Onet,
    news: Option<Timed<News>>,
    is_between_stages: bool,
    language: Language,
) -> Hud {
    Hud {
        stats: stats(game, is_between_stages, language),
        meter: clock(game),
        goal: language.say(Phrase::OnetGoal).into(),
        callout: news.map(|timed| timed.map(|news| news.callout(language))),
        countdown: None,
        invitation: None,
        prompts: vec![
            Prompt::new(language.say(Phrase::Move), Control::ARROWS),
            Prompt::of(language, &[Control::Select]),
            Prompt::of(language, &[Control::Hint]),
            Prompt::of(language, &[Control::Shuffle]),
        ],
    }
}

/// Between stages the rules have the next board already, but the figures are still of the last.
fn stats(game: &Onet, is_between_stages: bool, language: Language) -> Vec<Stat> {
    let stat = |label, value: String| Stat::new(language.say(label), value);
    let uses = |left: Option<u32>, label, control| {
        left.map(|left| stat(label, left.to_string()).role(StatRole::UsesOf(control)))
    };
    let score = stat(Phrase::Score, language.number(game.score()));
    let streak = game.config().streak().then(|| Stat {
        gauge: Some(game.streak().map_or(0.0, share_of_time_left)),
        ..stat(Phrase::Streak, format!("×{}", game.streak().map_or(1, Streak::multiplier)))
    });
    let (stage, tiles) =
        if is_between_stages { (game.stage() - 1, 0) } else { (game.stage(), game.tiles_left()) };
    let tiles_role = if game.time_limit().is_some() { StatRole::Plain } else { StatRole::Lead };
    let stats = [
        Some(Stat { goal: Some(GoalMark::SCORE), ..score }),
        streak,
        Some(Stat {
            goal: Some(GoalMark { index: 0, is_met: false }),
            ..stat(Phrase::TilesLeft, tiles.to_string()).role(tiles_role)
        }),
        uses(game.hints_left(), Phrase::HintsLeft, Control::Hint),
        uses(game.shuffles_left(), Phrase::ShufflesLeft, Control::Shuffle),
        (game.stages() > 1).then(|| stat(Phrase::Stage, format!("{stage} / {}", game.stages()))),
    ];
    stats.into_iter().flatten().collect()
}

fn share_of_time_left(streak: Streak) -> f32 {
    streak.time_left().0 as f32 / streak.time_limit().0 as f32
}

fn clock(game: &Onet) -> Option<Meter> {
    let star_marks = Vec::from_iter((game.config().mode() == Mode::Campaign).then_some(QUICK_WIN));
    Some(Meter { star_marks, ..Meter::clock(game.time_left(), game.time_limit())? })
}

pub(super) fn summary(game: &Onet, language: Language) -> Summary {
    let stat = |label, value| Stat::new(language.say(label), value);
    let mut facts = vec![
        stat(Phrase::HintsUsed, game.hints_used()),
        stat(Phrase::ShufflesUsed, game.shuffles_used()),
    ];
    facts.extend((game.stages() > 1).then(|| stat(Phrase::Stage, game.stage().into())));
    facts
        .extend(game.config().streak().then(|| stat(Phrase::LongestStreak, game.longest_streak())));
    let reason = game.ending().map(|ending| match ending {
        Ending::Cleared => Phrase::BoardCleared,
        Ending::OutOfTime => Phrase::OutOfTime,
        _ => Phrase::NoMoveLeft,
    });
    let is_last_stage = game.stage() == game.stages();
    let short = if is_last_stage { Phrase::OnetPairsShort } else { Phrase::OnetPairsShortOfStage };
    let near_miss =
        (game.status() == Status::Lost).then(|| language.count(short, game.tiles_left() / 2));
    Summary { reason, near_miss, facts }
}
