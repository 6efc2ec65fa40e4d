//! One day's four challenges, and the ways that lead to them.

use grid_core::Named;

use super::calendar;
use crate::{
    daily::{self, Challenge, Mark, Streak},
    day::Day,
    game_id::GameId,
    input::Surface,
    menu::{
        command::{Command, PageId},
        context::Context,
        daily_view::DailyView,
        page::{Item, Layout, Look, Page},
    },
    request::Request,
    text::Phrase,
};

pub(in crate::menu) fn page(context: &Context, view: DailyView) -> Page {
    let (day, language) = (view.day.unwrap_or(context.today), context.language);
    let is_plain = context.surface == Surface::Terminal;
    let layout = if is_plain { Layout::List } else { Layout::Daily };
    let mut page = Page::new(layout, context.say(Phrase::DailyToday), None);
    if day == context.today {
        let rule = context.say(Phrase::DailyFirstTryCounts);
        page.subtitle = format!("{} (UTC) · {rule}", day.long(language));
    } else {
        (page.title, page.subtitle) =
            (day.long(language), context.say(Phrase::DailyPastDay).into());
    }

    let cards = GameId::ALL.iter().map(|&game| card(context, Challenge { game, day }));
    if is_plain {
        cards.for_each(|line| page.add(line));
    } else {
        page.add_row(cards);
    }
    let wanted = view.game.or_else(|| Some(next_untried(context, day)?.game));
    page.focus = GameId::ALL.iter().position(|&game| Some(game) == wanted).unwrap_or(0);

    page.add(streak(context));
    page.add(copy_item(context, day).value(calendar::wins_in_words(context, day)));
    calendar::add_to(&mut page, context, view);
    page
}

/// It tells how today stands.
pub(in crate::menu) fn home_entry(context: &Context) -> Item {
    let marks = calendar::marks(context, context.today);
    let detail = match marks.iter().filter(|&&mark| mark != Mark::Untried).count() {
        0 => context.say(Phrase::DailyNew).into(),
        tried => (context.language)
            .fill(Phrase::DailyPlayed, &[("count", tried.into()), ("games", marks.len().into())]),
    };
    let Item { label: in_words, look, .. } = streak(context);
    let entry = context.link(Phrase::Daily, PageId::Daily(DailyView::default()));
    let has_streak = !matches!(look, Look::Streak { days: 0, .. });
    entry.detail(detail).value(if has_streak { in_words } else { String::new() }).look(look)
}

pub(in crate::menu) fn game_link(context: &Context, game: GameId) -> Item {
    let view = DailyView { game: Some(game), ..DailyView::default() };
    context.link(Phrase::Daily, PageId::Daily(view))
}

pub(super) fn copy_item(context: &Context, day: Day) -> Item {
    let text = daily::report(day, &context.history.daily, context.language);
    context.button(Phrase::DailyCopy, Command::Request(Request::Copy(text)))
}

/// The first of the day's challenges that can still have a first try.
pub(super) fn next_untried(context: &Context, day: Day) -> Option<Challenge> {
    let mut challenges = GameId::ALL.iter().map(|&game| Challenge { game, day });
    challenges
        .find(|&it| day == context.today && Mark::of(it, &context.history.daily) == Mark::Untried)
}

fn card(context: &Context, challenge: Challenge) -> Item {
    let (Challenge { game, day }, history) = (challenge, context.history);
    let first = history.daily.get(day, game);
    let is_suspended = history.suspended_try(challenge).is_some();
    let state = match first.map(|first| (first, first.result)) {
        _ if is_suspended => context.say(Phrase::Continue).into(),
        Some((_, Some(result))) => daily::result_in_words(challenge, result, context.language),
        Some((first, None)) if first.was_only_seen() => context.say(Phrase::DailySeen).into(),
        Some(_) => context.say(Phrase::Unfinished).into(),
        None if day == context.today => context.say(Phrase::Play).into(),
        None => context.say(Phrase::Practise).into(),
    };
    let is_open = is_suspended || (first.is_none() && day == context.today);
    let look = Look::Challenge { game, mark: Mark::of(challenge, &history.daily), is_open };
    let card = context.button(game.title(), Command::StartDaily(challenge));
    card.detail(context.say(challenge.title())).value(state).look(look)
}

/// It leads back to today.
fn streak(context: &Context) -> Item {
    let (today, language) = (context.today, context.language);
    let Streak { present, longest } = Streak::on(today, &context.history.daily);
    let is_safe = calendar::marks(context, today).iter().any(|mark| mark.is_won());
    let (label, advice) = match present {
        0 => (context.say(Phrase::DailyNoStreak).into(), Phrase::DailyStreakStart),
        days => (language.count(Phrase::DaysInRow, days), Phrase::DailyStreakKeep),
    };
    let detail = match today.ends_at(context.time_zone).filter(|_| is_safe) {
        Some(time) => language.fill(Phrase::DailyStreakSafe, &[("time", time.into())]),
        None => context.say(advice).into(),
    };
    let record = (longest > present).then(|| language.count(Phrase::DailyLongest, longest));
    Item::new(label, Command::ShowDaily(DailyView::default()))
        .detail(detail)
        .value(record.unwrap_or_default())
        .look(Look::Streak { days: present, is_safe })
}
