//! Five weeks of results, the last of them this week until the calendar is turned back.

use std::{array, cmp::Ordering};

use grid_core::Named;

use crate::{
    daily::{Challenge, Mark},
    day::Day,
    game_id::GameId,
    input::{Step, Surface},
    menu::{
        command::{Command, PageId},
        context::{Context, chooser},
        daily_view::{CalendarDay, DailyView},
        page::{Item, Look, Page},
    },
    text::Phrase,
};

const DAYS: i32 = 5 * Day::IN_WEEK as i32;

pub(super) fn add_to(page: &mut Page, context: &Context, view: DailyView) {
    let days = days_shown(context.today, view.turned_back);
    let (Some(first), Some(last)) = (days.first(), days.last()) else { return };
    let span = format!("{} – {}", first.short(context.language), last.long(context.language));
    let turned = |step| {
        let turned_back = match step {
            Step::Back => view.turned_back + i32::from(*first > Day::FIRST),
            Step::Forward => (view.turned_back - 1).max(0),
        };
        PageId::Daily(DailyView { turned_back, ..view })
    };
    page.add(chooser(context.say(Phrase::DailyCalendar), &span, turned));
    for week in days.chunk_by(|day, next| day.weekday() < next.weekday()) {
        page.add_row(week.iter().map(|&day| item(context, view, day)));
    }
}

pub(super) fn marks(context: &Context, day: Day) -> [Mark; 4] {
    array::from_fn(|index| {
        Mark::of(Challenge { game: GameId::ALL[index], day }, &context.history.daily)
    })
}

/// Empty if nothing was tried that day.
pub(super) fn wins_in_words(context: &Context, day: Day) -> String {
    let marks = marks(context, day);
    if marks.iter().all(|&mark| mark == Mark::Untried) {
        return String::new();
    }
    let wins = marks.iter().filter(|mark| mark.is_won()).count();
    context
        .language
        .fill(Phrase::DailyWon, &[("count", wins.into()), ("games", marks.len().into())])
}

fn days_shown(today: Day, turned_back: i32) -> Vec<Day> {
    let next_monday = (Day::IN_WEEK - today.weekday()) as i32 - turned_back * DAYS;
    (next_monday - DAYS..next_monday).filter_map(|offset| today.plus(offset)).collect()
}

fn item(context: &Context, view: DailyView, day: Day) -> Item {
    let (against_today, language) = (day.cmp(&context.today), context.language);
    let is_shown = day == view.day.unwrap_or(context.today);
    let cell = CalendarDay { day, against_today, is_shown, marks: marks(context, day) };
    let command = match against_today {
        Ordering::Less => Command::ShowDaily(DailyView { day: Some(day), game: None, ..view }),
        Ordering::Equal => Command::ShowDaily(DailyView::default()),
        Ordering::Greater => Command::Refuse,
    };
    // A terminal shows the label alone, in a few columns. Elsewhere only a screen reader has it.
    let label = match (context.surface, cell.wins()) {
        (Surface::Terminal, _) if against_today.is_gt() => "·".into(),
        (Surface::Terminal, 0) => day.short(language),
        (Surface::Terminal, wins) => format!("{} {}", day.number(), "★".repeat(wins)),
        _ => day.long(language),
    };
    Item::new(label, command).value(wins_in_words(context, day)).look(Look::Day(cell))
}
