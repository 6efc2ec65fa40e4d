//! The dialog that follows a game.

use grid_core::{LevelNumber, Stars, Status};

use super::{
    command::Command,
    context::{Context, Finished},
    dialogs::{dialog, paused},
    page::{Look, Page},
    sharing_commands::SharingCommand,
    together,
    verdict::Verdict,
};
use crate::{
    game_id::GameId,
    game_kit::{ModeInfo, ModeKind, Stat},
    store::{Outcome, Ranking, Record},
    text::{self, Phrase},
};

pub(super) fn end_card(context: &Context) -> Page {
    let (Some(playing), Some(finished)) = (context.playing, context.finished) else {
        return paused(context);
    };
    let (outcome, mode) = (&finished.outcome, playing.setup().mode());
    let (summary, best) = (playing.summary(context.language), context.best_before);
    let place = place(context, finished);
    let is_won = outcome.status == Status::Won && mode.kind != ModeKind::Score;
    let is_for_points =
        matches!(mode.kind, ModeKind::Survive | ModeKind::Score | ModeKind::Endless);
    let is_lost = outcome.status == Status::Lost;
    // A loss is good news only where every game ends in one, and this one beat a record.
    let is_better = best.is_some() || (!is_lost && outcome.score > 0);
    let is_record = place == Some(1) && (is_won || (is_for_points && is_better));

    let (title, reason) = match summary.reason {
        reason if is_won => (Phrase::YouWin, reason),
        reason if is_record || !is_lost => (Phrase::WellPlayed, reason),
        Some(Phrase::OutOfTime) => (Phrase::TimesUp, None),
        Some(Phrase::OutOfMoves) => (Phrase::OutOfMovesTitle, None),
        reason => (Phrase::GameOver, reason),
    };
    let mut page = dialog(context, title);
    page.subtitle = reason.map(|reason| context.say(reason)).unwrap_or_default().into();
    page.stars =
        (mode.kind == ModeKind::Campaign && outcome.stars != Stars::None).then_some(outcome.stars);
    page.cheer = is_record.then(|| context.say(Phrase::NewRecord).into());

    // The goals that were missed say more than the record does.
    let [result, other] = result_facts(context, outcome);
    let (goals, details): (Vec<_>, _) = summary.facts.into_iter().partition(|it| it.goal.is_some());
    let leading_facts = 1 + goals.len().max(best.is_some().into());
    page.facts.push(result);
    page.facts.extend(goals);
    page.facts.extend(best.map(|best| against_best(context, outcome, best, place == Some(1))));
    page.facts.extend(standing(context, outcome, place).into_iter().chain([other]).chain(details));
    page.facts.push(Stat::new(context.say(Phrase::Seed), playing.header().seed.to_string()));

    if mode.is_training {
        // It has no records, so its score and its seed say nothing.
        page.facts = playing.summary(context.language).facts;
        page.facts.extend(standing(context, outcome, place).filter(|_| outcome.assisted));
        if outcome.stars == Stars::Two {
            page.subtitle = context.say(Phrase::ThirdStarWithNoUndo).into();
        }
    }

    let is_chasing = !is_record && (is_for_points || (is_won && mode.kind == ModeKind::Race));
    let behind = best.filter(|_| is_chasing).and_then(|best| behind_best(context, outcome, best));
    let near_miss = summary.near_miss.filter(|_| !is_record).or(behind);
    let is_celebrated = is_won || is_record;
    page.verdict = Some(Verdict { is_lost, is_celebrated, near_miss, leading_facts });
    add_next_steps(context, &mut page, mode, outcome);
    page
}

/// The game's place among the records, from 1.
fn place(context: &Context, Finished { outcome, replay }: &Finished) -> Option<usize> {
    let best = context.records_of(outcome.game).best(&outcome.category);
    best.iter().position(|record| record.replay == *replay).map(|index| index + 1)
}

/// Its place below the first, or why it has none.
fn standing(context: &Context, outcome: &Outcome, place: Option<usize>) -> Option<Stat> {
    let unranked = |why| Some(Stat::new(context.say(Phrase::Records), context.say(why)));
    match place {
        Some(place @ 2..) => Some(Stat::new(context.say(Phrase::Place), format!("#{place}"))),
        None if outcome.assisted => unranked(Phrase::NotCounted),
        None if outcome.deal_seen => unranked(Phrase::DealSeenBefore),
        _ => None,
    }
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

/// How far short of the record a game fell, in words. An unranked game may have passed it.
fn behind_best(context: &Context, outcome: &Outcome, best: &Record) -> Option<String> {
    let language = context.language;
    match outcome.ranking {
        Ranking::Score => Some(match best.score.checked_sub(outcome.score)? {
            0 => language.say(Phrase::LevelWithBest).into(),
            points => language.count(Phrase::ShortOfBest, points),
        }),
        Ranking::Time => {
            let gap = language.time_gap(outcome.time, best.ticks);
            let seconds = gap.strip_prefix('+')?;
            Some(language.fill(Phrase::BehindBest, &[("seconds", seconds.into())]))
        }
    }
}

/// The score and the time. The one that the game is ranked by comes first.
fn result_facts(context: &Context, outcome: &Outcome) -> [Stat; 2] {
    let score = Stat::new(context.say(Phrase::Score), context.language.number(outcome.score));
    let time = |text| Stat::new(context.say(Phrase::Time), text);
    match outcome.ranking {
        Ranking::Score => [score, time(text::clock(outcome.time))],
        Ranking::Time => [time(text::stopwatch(outcome.time)), score],
    }
}

/// The likeliest step comes last, where a thumb rests, and has the focus.
fn add_next_steps(context: &Context, page: &mut Page, mode: ModeInfo, outcome: &Outcome) {
    let (is_lost, (new_deal, same_deal)) =
        (outcome.status == Status::Lost, words_for_a_deal(outcome.game));
    let same_deal =
        (!mode.is_training).then(|| context.button(same_deal, Command::RestartSameDeal));
    page.add_row(same_deal.into_iter().chain([
        context.button(Phrase::WatchReplay, Command::WatchLast),
        context.button(Phrase::Share, Command::Sharing(SharingCommand::ShareGame)),
        context.leave_button(Phrase::Menu),
    ]));

    let records = context.records_of(outcome.game);
    let next_level = (outcome.category.level.map(LevelNumber::next))
        .filter(|&next| outcome.game.is_open(next, records))
        .and_then(|next| outcome.game.offered_level(next))
        .map(|setup| context.button(Phrase::NextLevel, Command::Start(setup)));
    let again = if is_lost && page.cheer.is_none() { Phrase::Retry } else { Phrase::PlayAgain };
    let new_deal = if mode.is_training { "" } else { context.say(new_deal) };
    let again = Some(context.button(again, Command::Restart).detail(new_deal));
    let undo = (mode.allows_undo && is_lost).then(|| context.button(Phrase::Undo, Command::Undo));
    let steps = if is_lost { [undo, next_level, again] } else { [undo, again, next_level] };
    let race = together::race_my_best(context, outcome.game, &outcome.category);
    // Beside two other steps, a phone has no room for it.
    let race = race.filter(|_| !context.is_trial && steps.iter().flatten().count() < 2);
    page.add_row(race.into_iter().chain(steps.into_iter().flatten()));
    page.focus = page.items.len() - 1;
    page.items[page.focus].look = Look::Primary;
}

/// What a new seed changes, as a player sees it; and how to ask for the same again.
fn words_for_a_deal(game: GameId) -> (Phrase, Phrase) {
    match game {
        GameId::Onet | GameId::Match3 => (Phrase::NewDeal, Phrase::SameDeal),
        GameId::Tetris => (Phrase::NewPieces, Phrase::SamePieces),
        GameId::Snake => (Phrase::NewApples, Phrase::SameApples),
    }
}
