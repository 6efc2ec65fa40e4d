//! The words and figures round the board, and on the end card.

use grid_core::{Game, Named};
use onet_path::{Ending, Onet, Shift, Streak};

use crate::{
    game_kit::{Hud, Meter, Prompt, Stat, StatRole, Summary, Timed},
    input::Control,
    text::{Language, Phrase},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Callout {
    NoMoves,
    Stage(u8, Shift),
}

pub(super) fn hud(game: &Onet, callout: Option<Timed<Callout>>, language: Language) -> Hud {
    let stat = |label, value: String| Stat::new(language.say(label), value);
    let uses = |left: Option<u32>, label, control| {
        left.map(|left| stat(label, left.to_string()).role(StatRole::UsesOf(control)))
    };
    let mut stats = vec![
        stat(Phrase::Score, language.number(game.score())),
        stat(Phrase::TilesLeft, game.tiles_left().to_string()),
    ];
    if game.config().streak() {
        let multiplier = game.streak().map_or(1, Streak::multiplier);
        stats.insert(1, stat(Phrase::Streak, format!("×{multiplier}")));
    }
    stats.extend(uses(game.hints_left(), Phrase::HintsLeft, Control::Hint));
    stats.extend(uses(game.shuffles_left(), Phrase::ShufflesLeft, Control::Shuffle));
    stats.extend(
        (game.stages() > 1)
            .then(|| stat(Phrase::Stage, format!("{} / {}", game.stage(), game.stages()))),
    );
    Hud {
        stats,
        meter: Meter::clock(game.time_left(), game.time_limit()),
        goal: language.say(Phrase::OnetGoal).into(),
        callout: callout.map(|timed| {
            timed.map(|&callout| {
                crate::game_kit::Callout::quiet(match callout {
                    Callout::NoMoves => vec![language.say(Phrase::Reshuffled).to_owned()],
                    Callout::Stage(stage, shift) => {
                        vec![
                            format!("{} {stage}", language.say(Phrase::Stage)),
                            language.option(shift.name()),
                        ]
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
            Prompt::of(language, &[Control::Shuffle]),
        ],
    }
}

pub(super) fn summary(game: &Onet, language: Language) -> Summary {
    let stat = |label, value| Stat::new(language.say(label), value);
    let mut facts = vec![
        stat(Phrase::HintsUsed, game.hints_used()),
        stat(Phrase::ShufflesUsed, game.shuffles_used()),
    ];
    facts.extend((game.tiles_left() > 0).then(|| stat(Phrase::TilesLeft, game.tiles_left())));
    facts.extend((game.stages() > 1).then(|| stat(Phrase::Stage, game.stage().into())));
    facts
        .extend(game.config().streak().then(|| stat(Phrase::LongestStreak, game.longest_streak())));
    let reason = game.ending().map(|ending| match ending {
        Ending::Cleared => Phrase::BoardCleared,
        Ending::OutOfTime => Phrase::OutOfTime,
        _ => Phrase::NoMoveLeft,
    });
    Summary { reason, near_miss: None, facts }
}
