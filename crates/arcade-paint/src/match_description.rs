//! A match in words, for screen readers.

use arcade::{
    input::{Control, Target},
    play::{MatchPhase, MatchView, SeatView},
    text::{Language, Phrase},
};

/// It leads on to a round's result, from its score card, and from the winner's moment.
pub(crate) const ONWARDS: Target = Target::Control(Control::Select);

/// The round and its clock, whose turn it is or who has won, and then a line for each seat.
pub(crate) fn lines(contest: &MatchView<'_>, language: Language) -> Vec<String> {
    let clock = contest.clock.as_ref();
    let clock = clock.map(|clock| format!("{}: {}", language.say(Phrase::TimeLeft), clock.text));
    let mut lines = Vec::from_iter(contest.round_in_words(language).into_iter().chain(clock));
    lines.extend(headline(contest, language));
    lines.extend(contest.seats.iter().map(|seat| seat_in_words(contest, seat, language)));
    lines
}

/// What is announced as it happens. Figures change too often for that.
pub(crate) fn news(contest: &MatchView<'_>, language: Language) -> Vec<String> {
    let mut news = Vec::from_iter(contest.round_in_words(language));
    if let MatchPhase::Countdown { count, .. } = contest.phase {
        news.push(count.to_string());
    }
    news.extend(headline(contest, language));
    news.extend(contest.hurry.map(|hurry| language.say(hurry.phrase()).into()));
    for seat in &contest.seats {
        let told = [
            seat.standing(language),
            rows_waiting(seat, language).filter(|_| seat.is_local),
            seat.emote.as_ref().map(|emote| emote.what.clone()),
        ];
        news.extend(told.into_iter().flatten().map(|words| format!("{}: {words}", seat.name)));
    }
    news
}

fn headline(contest: &MatchView<'_>, language: Language) -> Option<String> {
    let mut words = contest.headline.clone();
    if let (Some(turn), MatchPhase::Playing) = (&contest.turn, &contest.phase) {
        words = format!("{words}. {}", language.count(Phrase::BannerSwapsLeft, turn.swaps_left));
    }
    (!words.is_empty()).then_some(words)
}

fn rows_waiting(seat: &SeatView<'_>, language: Language) -> Option<String> {
    (seat.rows_waiting() > 0)
        .then(|| language.count(Phrase::PlaqueRowsWaiting, seat.rows_waiting()))
}

fn seat_in_words(contest: &MatchView<'_>, seat: &SeatView<'_>, language: Language) -> String {
    let wins = [("wins", seat.wins.into()), ("count", contest.wins_needed.into())];
    let parts = [
        Some(seat.name.clone()),
        seat.standing(language),
        seat.is_ahead.then(|| language.say(Phrase::PlaqueAhead).into()),
        Some(format!("{}: {}", seat.figure.label, seat.figure.value)),
        seat.progress.map(|share| language.count(Phrase::PlaqueProgress, (100.0 * share) as u32)),
        rows_waiting(seat, language),
        (contest.wins_needed > 1).then(|| language.fill(Phrase::PlaqueWins, &wins)),
        seat.is_ready.then(|| language.say(Phrase::PlaqueReady).into()),
        seat.state.clone(),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(". ")
}
