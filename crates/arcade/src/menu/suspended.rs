//! The games that wait to be continued.

use super::{
    command::Command,
    context::Context,
    page::{Item, Layout, Look, Page},
};
use crate::{
    game_id::GameId, game_kit::ModeKind, play::MatchSetup, profile::Suspended, text::Phrase,
};

pub(super) fn suspended_games(context: &Context, game: GameId) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::SuspendedGames), Some(game));
    page.subtitle = context.say(game.title()).into();
    context.history.suspended_in(game).for_each(|it| page.add(continue_item(context, it)));
    // The last of them may just have been finished.
    if page.items.is_empty() {
        page.add(context.button(Phrase::Back, Command::Back));
    }
    page
}

pub(super) fn continue_item(context: &Context, suspended: &Suspended) -> Item {
    let game = context.say(suspended.game.title());
    context
        .button(Phrase::Continue, Command::Continue(suspended.file.clone()))
        .detail(format!("{game} · {}", progress(context, suspended)))
        .value(context.date(suspended.date))
        .look(Look::Primary)
}

/// The mode or the level, and the score where that counts.
pub(super) fn progress(context: &Context, suspended: &Suspended) -> String {
    let setup = suspended.about.as_deref();
    let title = context.title_of(suspended, setup);
    if setup
        .is_some_and(|setup| setup.mode().kind == ModeKind::Race || MatchSetup::of(setup).is_some())
    {
        return title;
    }
    format!("{title} · {}", context.language.count(Phrase::Points, suspended.header.score))
}
