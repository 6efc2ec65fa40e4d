//! The dialog that follows a game.

use grid_core::{LevelNumber, Stars, Status};

use super::{
    command::Command,
    context::{Context, Finished},
    dialogs::{dialog, paused},
    page::{Look, Page},
    verdict::Verdict,
};
use crate::{
    game_kit::{ModeKind, Stat},
    play::Playing,
    store::{Outcome, Ranking, Record},
    text::{self, Phrase},
};

pub(super) fn end_card(context: &Context) -> Page {
    let (Some(playing), Some(finished)) = (context.playing, context.finished) else {
        return paused(context);
    };
    let (outcome, setup) = (&finished.outcome, playing.setup());
    let summary = playing.summary(context.language);
    let (title, reason) = match (outcome.status, setup.mode().kind, summary.reason) {
        (Status::Lost, _, Some(Phrase::OutOfTime)) => (Phrase::TimesUp, None),
        (Status::Lost, _, reason) => (Phrase::GameOver, reason),
        (Status::Playing, _, reason) | (_, ModeKind::Score, reason) => (Phrase::WellPlayed, reason),
        (Status::Won, _, reason) => (Phrase::YouWin, reason),
    };
    let mut page = dialog(context, title);
    page.subtitle = reason.map(|reason| context.say(reason)).unwrap_or_default().into();
    page.stars = (setup.mode().kind == ModeKind::Campaign && outcome.stars != Stars::None)
        .then_some(outcome.stars);
    page.facts = headline_facts(context, outcome);
    let place = place(context, finished);
    if let Some(best) = &finished.best_before {
        page.facts.insert(1, against_best(context, outcome, best, place == Some(1)));
    }
    page.facts.extend(summary.facts);
    page.verdict = Some(Verdict { near_miss: summary.near_miss });
    page.facts.push(Stat::new(context.say(Phrase::Seed), playing.header().seed.to_string()));
    let unranked = |why| Stat::new(context.say(Phrase::Records), context.say(why));
    // A loss is good news only where every game ends in one, and this one beat a record.
    let is_good_news = outcome.status != Status::Lost
        || (matches!(setup.mode().kind, ModeKind::Survive | ModeKind::Endless)
            && finished.best_before.is_some());
    match place {
        Some(1) if !is_good_news => {}
        Some(1) => page.cheer = Some(context.say(Phrase::NewRecord).into()),
        Some(place) => page.facts.push(Stat::new(context.say(Phrase::Place), format!("#{place}"))),
        None if outcome.assisted => page.facts.push(unranked(Phrase::NotCounted)),
        None if outcome.deal_seen => page.facts.push(unranked(Phrase::DealSeenBefore)),
        None => {}
    }
    add_next_steps(context, &mut page, playing, outcome);
    page
}

/// The game's place among the records, from 1.
fn place(context: &Context, Finished { outcome, replay, .. }: &Finished) -> Option<usize> {
    let best = context.records_of(outcome.game).best(&outcome.category);
    best.iter().position(|record| record.replay == *replay).map(|index| index + 1)
}

/// The record that stood before, and how far this game was from it.
fn against_best(context: &Context, outcome: &Outcome, best: &Record, is_beaten: bool) -> Stat {
    let gap = match outcome.ranking {
        Ranking::Score => Some(context.language.score_gap(outcome.score, best.score)),
        // An unfinished race has no time to compare.
        Ranking::Time => (outcome.status == Status::Won)
            .then(|| context.language.time_gap(outcome.time, best.ticks)),
    };
    let gap = gap.map(|gap| format!(" ({gap})")).unwrap_or_default();
    let label = context.say(if is_beaten { Phrase::PreviousBest } else { Phrase::Best });
    Stat::new(label, context.result(outcome.ranking, best) + &gap)
}

/// The figure that the game is ranked by comes first.
fn headline_facts(context: &Context, outcome: &Outcome) -> Vec<Stat> {
    let score = Stat::new(context.say(Phrase::Score), context.language.number(outcome.score));
    let time = |text| Stat::new(context.say(Phrase::Time), text);
    match outcome.ranking {
        Ranking::Score => vec![score, time(text::clock(outcome.time))],
        Ranking::Time => vec![time(text::stopwatch(outcome.time)), score],
    }
}

fn add_next_steps(context: &Context, page: &mut Page, playing: &dyn Playing, outcome: &Outcome) {
    let records = context.records_of(outcome.game);
    let next_level = (outcome.category.level.map(LevelNumber::next))
        .filter(|&next| outcome.game.is_open(next, records))
        .and_then(|next| outcome.game.offered_level(next))
        .map(|setup| context.button(Phrase::NextLevel, Command::Start(setup)));
    let again = context.button(Phrase::PlayAgain, Command::Restart);
    let undo = (playing.setup().mode().allows_undo && outcome.status == Status::Lost)
        .then(|| context.button(Phrase::Undo, Command::Undo));

    let mut likeliest: Vec<_> = next_level.into_iter().chain([again]).collect();
    if outcome.status != Status::Won {
        likeliest.reverse();
    }
    likeliest[0].look = Look::Primary;
    page.add_row(likeliest.into_iter().chain(undo));
    page.add_row([
        context.button(Phrase::SameDeal, Command::RestartSameDeal),
        context.button(Phrase::WatchReplay, Command::WatchLast),
        context.button(Phrase::Menu, Command::Leave),
    ]);
}
