//! The best results. Each category of a game has a table of its own.

use std::time::Duration;

use grid_core::{Named, text::printable};

use super::{
    command::{Command, PageId},
    context::{Context, chooser},
    page::{Item, Layout, Look, Page},
    together,
};
use crate::{
    game_id::GameId,
    input::Step,
    play::CUSTOM,
    sorting::sort_by_key,
    store::{Category, Folder, Ranking, Record},
    text::{self, Language, Phrase},
};

/// The tables of one `mode`, or of all: the top of each, or the whole of the only one.
pub(super) fn records(context: &Context, game: GameId, mode: Option<&str>) -> Page {
    let mut page = Page::new(Layout::Gallery, context.say(Phrase::Records), Some(game));
    page.subtitle = totals(context, game);
    let other_game = |step: Step| PageId::Records(step.cycle(GameId::ALL, game), None);
    page.add(chooser(context.say(Phrase::Game), context.say(game.title()), other_game));

    let mut categories: Vec<&Category> = context.records_of(game).categories().collect();
    sort_by_key(&mut categories, |&it| {
        (game.modes().iter().position(|mode| mode.name == it.mode), it)
    });
    if !categories.is_empty() {
        page.add(mode_chooser(context, game, mode, &categories));
    }
    categories.retain(|category| mode.is_none_or(|mode| mode == category.mode));
    match categories[..] {
        [] => page.add(context.note(Phrase::NoRecords, Phrase::NoRecordsYet)),
        [only] => {
            page.add(Item::new(title(context, game, only), Command::Nothing).look(Look::Heading));
            places(context, game, only).for_each(|item| page.add(item));
            page.add_row(together::race_my_best(context, game, only));
        }
        _ => categories.iter().for_each(|category| page.add_row(top(context, game, category))),
    }
    together::add_tallies(context, &mut page, game);
    page
}

pub(super) fn table(context: &Context, game: GameId, category: &Category) -> Page {
    let mut page = Page::new(Layout::Gallery, context.say(Phrase::Records), Some(game));
    page.subtitle = title(context, game, category);
    places(context, game, category).for_each(|item| page.add(item));
    page.add_row(together::race_my_best(context, game, category));
    // The file may have been removed since the page was opened.
    if page.items.is_empty() {
        page.add(context.note(Phrase::NoRecords, Phrase::NoRecordsYet));
    }
    page
}

fn totals(context: &Context, game: GameId) -> String {
    let totals = context.records_of(game).totals();
    let played = text::hours(Duration::from_secs(totals.ticks / 60));
    context.language.fill(
        Phrase::Totals,
        &[("games", totals.games.into()), ("wins", totals.wins.into()), ("time", played.into())],
    )
}

/// It offers only the modes that have records.
fn mode_chooser(
    context: &Context,
    game: GameId,
    shown: Option<&str>,
    categories: &[&Category],
) -> Item {
    let mut modes = vec![None];
    modes.extend(categories.iter().map(|category| Some(category.mode.as_str())));
    modes.dedup();
    let value = shown.map_or(context.say(Phrase::AllModes).into(), |name| {
        game.mode(name).map_or_else(|| printable(name), |mode| context.say(mode.title).into())
    });
    let other = |step: Step| PageId::Records(game, step.cycle(&modes, shown).map(String::from));
    chooser(context.say(Phrase::Mode), &value, other)
}

/// Each leads to its replay.
fn places(context: &Context, game: GameId, category: &Category) -> impl Iterator<Item = Item> {
    let ranking = game.ranking(&category.mode);
    (1..).zip(context.records_of(game).best(category)).map(move |(place, record)| {
        let replay = Folder::Replays.file(&record.replay);
        let score = context.language.count(Phrase::Points, record.score);
        let (ranked_by, other) = match ranking {
            Ranking::Score => (score, text::clock(record.ticks)),
            Ranking::Time => (text::stopwatch(record.ticks), score),
        };
        let item = Item::new(ranked_by, Command::Watch(replay)).detail(other);
        with_record(item, context, game, place, record)
    })
}

/// The best of a table, which leads to the rest.
fn top(context: &Context, game: GameId, category: &Category) -> Option<Item> {
    let record = context.records_of(game).best(category).first()?;
    let open = Command::Open(PageId::Table(game, category.clone()));
    let item = Item::new(title(context, game, category), open);
    let best = context.best_is(game.ranking(&category.mode), record);
    Some(with_record(item.detail(best), context, game, 1, record))
}

fn with_record(item: Item, context: &Context, game: GameId, place: u8, record: &Record) -> Item {
    let item = item.value(context.date(record.date));
    item.look(Look::PastGame { game, place: Some(place) })
        .replay(Folder::Replays.file(&record.replay))
}

/// The mode or the level, and every option that sets this table apart.
fn title(context: &Context, game: GameId, category: &Category) -> String {
    let mut parts = vec![context.mode_title(game, &category.mode, category.level)];
    parts.extend(category.options.iter().map(|(key, value)| option(context.language, key, value)));
    printable(&parts.join(" · "))
}

/// A value stands alone if it can be understood so.
fn option(language: Language, key: &str, value: &str) -> String {
    let name = language.option(key);
    match value {
        _ if key == CUSTOM => format!("{name} {}", value.get(..4).unwrap_or_default()),
        "true" | "on" => name,
        "false" | "off" => format!("{name}: {}", language.say(Phrase::Off)),
        _ if value.parse::<u32>().is_ok() => format!("{name} {value}"),
        _ => language.option(value),
    }
}
