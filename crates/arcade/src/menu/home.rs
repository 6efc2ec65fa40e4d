//! The first page.

use grid_core::Named;

use super::{
    command::{Command, Entry, PageId, Purpose, ReplayFilter, ReplayUse},
    context::Context,
    daily,
    page::{Layout, Look, Page},
    suspended::continue_item,
    together,
    together_commands::MatchPlan,
};
use crate::{game_id::GameId, input::Surface, text::Phrase};

pub(super) fn home(context: &Context) -> Page {
    let mut page = Page::new(Layout::Home, "Grid Arcade", None);
    page.subtitle = context.say(Phrase::Tagline).into();
    page.add_row(GameId::ALL.iter().map(|&game| {
        let card = context.link(game.title(), PageId::Game(game));
        card.detail(context.say(game.info().blurb)).look(Look::Card(game))
    }));
    if let Some(latest) = context.history.suspended.first() {
        page.add(continue_item(context, latest));
        page.focus = page.items.len() - 1;
    }
    page.add(daily::home_entry(context));
    let online =
        MatchPlan::first_of(GameId::Tetris).map(|plan| together::online_link(context, plan));
    page.add_row(together::link(context, GameId::Tetris).into_iter().chain(online).chain([
        context.link(Phrase::MyLevels, PageId::MyLevels),
        context.link(Phrase::EnterCode, PageId::Entry(Entry::new(Purpose::Code, ""))),
    ]));
    let has_records = |&game: &GameId| context.records_of(game).categories().next().is_some();
    let with_records = GameId::ALL.iter().copied().find(has_records).unwrap_or(GameId::ALL[0]);
    let links = [
        context.link(Phrase::Records, PageId::Records(with_records, None)),
        context.link(Phrase::Replays, PageId::Replays(None, ReplayFilter::All, ReplayUse::Watch)),
        context.link(Phrase::Settings, PageId::Settings),
        context.link(Phrase::Credits, PageId::Credits),
    ];
    let quit =
        (context.surface != Surface::Page).then(|| context.button(Phrase::Quit, Command::Quit));
    page.add_row(links.into_iter().chain(quit));
    page
}
