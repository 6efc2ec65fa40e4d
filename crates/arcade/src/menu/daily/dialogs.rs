//! The dialogs over a challenge are the usual ones, but there is no other deal to offer, and they
//! say whether the game counts.

use grid_core::{Named, Status};

use super::page::{copy_item, next_untried};
use crate::{
    daily::Streak,
    game_id::GameId,
    game_kit::Stat,
    menu::{
        command::{Command, PageId},
        context::Context,
        daily_view::DailyPlay,
        dialogs, end_card, level_card,
        page::{Item, Look, Page},
    },
    text::Phrase,
};

/// `None` for any other page, and over any other game.
pub(in crate::menu) fn dialog(id: &PageId, context: &Context) -> Option<Page> {
    let play = context.daily?;
    match id {
        PageId::LevelCard => Some(opening(context, play)),
        PageId::Paused => Some(paused(context, play)),
        PageId::ConfirmRestart if play.is_first_try => Some(confirm_giving_up(context)),
        PageId::EndCard => Some(ending(context, play)),
        _ => None,
    }
}

fn opening(context: &Context, play: DailyPlay) -> Page {
    let mut page = level_card::level_card(context);
    let note =
        if play.is_first_try { Phrase::DailyFirstTryCard } else { Phrase::DailyPracticeCard };
    page.title = context.say(play.challenge.title()).into();
    page.subtitle = format!("{} {}", page.subtitle, context.say(note));
    page
}

fn paused(context: &Context, play: DailyPlay) -> Page {
    let mut page = dialogs::paused(context);
    page.subtitle =
        format!("{} · {}", context.say(play.challenge.title()), which_try(context, play));
    for item in page.items.iter_mut().filter(|_| play.is_first_try) {
        match item.command {
            Command::Restart | Command::Open(PageId::ConfirmRestart) => {
                item.label = context.say(Phrase::DailyGiveUp).into()
            }
            // A first try is kept even before its first move.
            Command::Leave => item.label = context.say(Phrase::SaveAndLeave).into(),
            _ => {}
        }
    }
    page
}

fn confirm_giving_up(context: &Context) -> Page {
    let mut page = dialogs::dialog(context, Phrase::DailyConfirmGiveUp);
    page.subtitle = context.say(Phrase::DailyGiveUpText).into();
    page.add_row([
        context.button(Phrase::DailyGiveUp, Command::Restart),
        context.button(Phrase::Cancel, Command::Back),
    ]);
    page.focus = 1;
    page
}

fn ending(context: &Context, play: DailyPlay) -> Page {
    let (mut page, day) = (end_card::end_card(context), play.challenge.day);
    let Some(verdict) = &mut page.verdict else { return page };
    // A challenge has no table of records, and its seed is of no use without its level.
    let needless = [Phrase::Records, Phrase::Seed].map(|label| context.say(label));
    page.facts.retain(|fact| !needless.contains(&fact.label.as_str()));
    let standing = Stat::new(context.say(Phrase::DailyTry), which_try(context, play));
    page.facts.insert(verdict.leading_facts, standing);
    verdict.leading_facts += 1;

    let is_won = context.finished.is_some_and(|it| it.outcome.status == Status::Won);
    let streak = Streak::on(context.today, &context.history.daily).present;
    page.cheer = (play.is_first_try && is_won && streak > 1)
        .then(|| context.language.count(Phrase::DaysInRow, streak));

    let has_result =
        |&game| context.history.daily.get(day, game).is_some_and(|it| it.result.is_some());
    if !GameId::ALL.iter().any(has_result) {
        page.items.retain(|item| !matches!(item.command, Command::RestartSameDeal));
    }
    let next = next_untried(context, context.today);
    for item in &mut page.items {
        let other = match item.command {
            Command::RestartSameDeal => copy_item(context, day),
            Command::Restart => context.button(Phrase::Practise, Command::Restart),
            _ => continue,
        };
        *item = Item { row: item.row, ..other };
    }
    let row = page.items.last().map_or(0, |last| last.row);
    let next = next.map(|it| {
        let button = context.button(Phrase::DailyNext, Command::StartDaily(it));
        Item { row, ..button.detail(context.say(it.game.title())) }
    });
    page.items.extend(next);
    page.focus = page.items.len() - 1;
    page.items[page.focus].look = Look::Primary;
    page
}

fn which_try(context: &Context, play: DailyPlay) -> &'static str {
    context.say(if play.is_first_try { Phrase::FirstTry } else { Phrase::Practice })
}
