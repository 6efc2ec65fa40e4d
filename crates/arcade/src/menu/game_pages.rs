//! The pages that lead to a game.

use std::sync::Arc;

use grid_core::{LevelNumber, Named, Stars, Status};

use super::{
    command::{Command, PageId},
    context::{Context, chooser},
    page::{Item, Layout, Look, Page},
};
use crate::{
    game_id::GameId,
    game_kit::ModeKind,
    play::Setup,
    profile::Suspended,
    store::{Outcome, Records},
    text::Phrase,
};

const MOST_ROWS_OF_LEVELS: usize = 4;
const FEWEST_LEVELS_PER_ROW: usize = 6;

pub(super) fn home(context: &Context) -> Page {
    let mut page = Page::new(Layout::Home, "Grid Arcade", None);
    page.subtitle = context.say(Phrase::Tagline).into();
    page.add_row(GameId::ALL.iter().map(|&game| {
        let card = context.link(game.title(), PageId::Modes(game));
        card.detail(context.say(game.info().blurb)).look(Look::Card(game))
    }));
    if let Some(latest) = context.history.suspended.first() {
        page.add(continue_item(context, latest));
        page.focus = page.items.len() - 1;
    }
    page.add_row([
        context.link(Phrase::Records, PageId::Records(GameId::ALL[0], 0)),
        context.link(Phrase::Replays, PageId::Replays),
        context.link(Phrase::Settings, PageId::Settings),
        context.link(Phrase::Credits, PageId::Credits),
        context.button(Phrase::Quit, Command::Quit),
    ]);
    page
}

pub(super) fn modes(context: &Context, game: GameId) -> Page {
    let mut page = Page::new(Layout::Showcase, context.say(game.title()), Some(game));
    page.subtitle = context.say(game.info().blurb).into();
    let mut suspended = continue_items(context, game);
    suspended.next().into_iter().for_each(|latest| page.add(latest));
    let records = context.records_of(game);
    for setup in game.presets() {
        let mode = setup.mode();
        let (command, value) = if mode.kind == ModeKind::Campaign {
            (Command::Open(PageId::Levels(game)), levels_won(game, records))
        } else if setup.options().is_empty() {
            (Command::Start(setup.clone()), best_result(context, &*setup, records))
        } else {
            (Command::Open(PageId::Options(setup.clone())), best_result(context, &*setup, records))
        };
        page.add(context.button(mode.title, command).detail(context.say(mode.blurb)).value(value));
    }
    let links = [
        context.link(Phrase::HowToPlay, PageId::Guide(game)),
        context.link(Phrase::Records, PageId::Records(game, 0)),
    ];
    let older = suspended
        .next()
        .map(|_| context.link(Phrase::SuspendedGames, PageId::SuspendedGames(game)));
    page.add_row(links.into_iter().chain(older));
    page
}

pub(super) fn suspended_games(context: &Context, game: GameId) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::SuspendedGames), Some(game));
    page.subtitle = context.say(game.title()).into();
    continue_items(context, game).for_each(|item| page.add(item));
    // The last of them may just have been finished.
    if page.items.is_empty() {
        page.add(context.button(Phrase::Back, Command::Back));
    }
    page
}

pub(super) fn options(context: &Context, setup: &Arc<dyn Setup>) -> Page {
    let mut page = Page::new(Layout::Showcase, setup.title(context.language), Some(setup.game()));
    page.subtitle = context.say(setup.mode().blurb).into();
    let best = best_result(context, &**setup, context.records_of(setup.game()));
    page.add(
        context.button(Phrase::Play, Command::Start(setup.clone())).look(Look::Primary).value(best),
    );
    for (index, (key, value)) in setup.options().into_iter().enumerate() {
        let (label, value) = (context.language.option(key), context.language.option(&value));
        page.add(chooser(&label, &value, |step| PageId::Options(setup.stepped(index, step))));
    }
    page
}

pub(super) fn levels(context: &Context, game: GameId) -> Page {
    let title = format!("{} · {}", context.say(game.title()), context.say(Phrase::Campaign));
    let mut page = Page::new(Layout::Map, title, Some(game));
    let (records, levels) = (context.records_of(game), game.levels());
    let stars: usize = levels.iter().map(|&n| usize::from(records.progress(n).stars.count())).sum();
    page.subtitle = context.language.fill(
        Phrase::StarsEarned,
        &[("earned", stars.into()), ("count", (3 * levels.len()).into())],
    );
    for row in levels.chunks(levels.len().div_ceil(MOST_ROWS_OF_LEVELS).max(FEWEST_LEVELS_PER_ROW))
    {
        page.add_row(row.iter().filter_map(|&level| level_item(context, game, level, records)));
    }
    page.focus = levels.iter().rposition(|&level| game.is_open(level, records)).unwrap_or(0);
    page
}

/// Points the page of levels at the one just played, or after a win at the next.
pub(crate) fn focus_level_after(page: &mut Page, outcome: &Outcome) {
    if let Some(level) = outcome.category.level {
        let index = usize::from(level.get() - 1);
        page.focus_on(index);
        page.focus_on(index + usize::from(outcome.status == Status::Won));
    }
}

pub(super) fn guide(context: &Context, game: GameId) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::HowToPlay), Some(game));
    page.subtitle = context.say(game.title()).into();
    for &(title, text) in game.info().guide {
        let look = match () {
            () if game.has_diagram(title) => Look::Diagram(title),
            () if game.example(title).is_some() => Look::Example(title),
            () => Look::Note,
        };
        page.add(context.note(title, text).look(look));
    }
    page
}

fn level_item(
    context: &Context,
    game: GameId,
    level: LevelNumber,
    records: &Records,
) -> Option<Item> {
    let setup = game.offered_level(level)?;
    let locked = !game.is_open(level, records);
    let item = Item::new(level.to_string(), Command::Refuse)
        .detail(setup.level_name(context.language).unwrap_or_default())
        .value(best_result(context, &*setup, records))
        .look(Look::Level { stars: records.progress(level).stars, locked });
    Some(if locked { item } else { Item { command: Command::Start(setup), ..item } })
}

fn continue_items(context: &Context, game: GameId) -> impl Iterator<Item = Item> {
    let own = context.history.suspended.iter().filter(move |listing| listing.game == game);
    own.map(|listing| continue_item(context, listing))
}

fn continue_item(context: &Context, suspended: &Suspended) -> Item {
    let title = context.title_of(suspended, suspended.about.as_deref());
    let is_race = suspended.about.as_ref().is_some_and(|setup| setup.mode().kind == ModeKind::Race);
    let score = context.language.count(Phrase::Points, suspended.header.score);
    context
        .button(Phrase::Continue, Command::Continue(suspended.file.clone()))
        .detail(if is_race { title } else { format!("{title} · {score}") })
        .value(context.date(suspended.date))
        .look(Look::Primary)
}

fn levels_won(game: GameId, records: &Records) -> String {
    let levels = game.levels();
    let won = levels.iter().filter(|&&level| records.progress(level).stars != Stars::None);
    format!("{} / {}", won.count(), levels.len())
}

fn best_result(context: &Context, setup: &dyn Setup, records: &Records) -> String {
    records.best(&setup.category()).first().map_or_else(String::new, |record| {
        let result = context.result(setup.mode().ranking(), record);
        context.language.fill(Phrase::BestIs, &[("result", result.into())])
    })
}
