//! A day's results in words.

use grid_core::{Named, Stars, Status};

use super::{challenge::Challenge, standing::Streak};
use crate::{
    day::Day,
    game_id::GameId,
    store::{DailyLog, DailyResult, Ranking},
    text::{self, Language, Phrase},
};

/// A few lines to send to a friend. They give nothing of the deals away.
pub(crate) fn report(day: Day, log: &DailyLog, language: Language) -> String {
    let mut lines = vec![format!("Grid Arcade · {} · {day}", language.say(Phrase::Daily))];
    for &game in GameId::ALL {
        let challenge = Challenge { game, day };
        let result = log.get(day, game).and_then(|first| first.result);
        let words = result.map_or("–".into(), |result| {
            format!("{} {}", signs(result), result_in_words(challenge, result, language))
        });
        let [name, kind] = [game.title(), challenge.title()].map(|phrase| language.say(phrase));
        lines.push(format!("{name} ({kind}): {words}"));
    }
    let streak = Streak::on(day, log).present;
    lines.extend((streak > 1).then(|| language.count(Phrase::DaysInRow, streak)));
    lines.join("\n")
}

/// How it ended, and the figure that friends would compare.
pub(crate) fn result_in_words(
    challenge: Challenge,
    result: DailyResult,
    language: Language,
) -> String {
    let figure = match result.status {
        Status::Won if challenge.ranking() == Ranking::Time => text::stopwatch(result.ticks),
        _ => language.count(Phrase::Points, result.score),
    };
    format!("{} · {figure}", language.say(result.status.into()))
}

fn signs(result: DailyResult) -> String {
    match (result.status, result.stars) {
        (Status::Won, Stars::None) => "✓".into(),
        (Status::Won, stars) => (0..Stars::Three.count())
            .map(|star| if star < stars.count() { '★' } else { '☆' })
            .collect(),
        _ => "✗".into(),
    }
}
