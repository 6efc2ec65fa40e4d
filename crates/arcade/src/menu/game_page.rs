//! A game's own page, and the options of one of its modes.

use std::sync::Arc;

use super::{
    campaign,
    command::{Command, PageId},
    context::{Context, chooser},
    daily,
    page::{Item, Layout, Look, Page},
    suggestion, suspended, together,
};
use crate::{game_id::GameId, game_kit::ModeKind, input::Surface, play::Setup, text::Phrase};

pub(super) fn game_page(context: &Context, game: GameId) -> Page {
    let mut page = Page::new(Layout::Showcase, context.say(game.title()), Some(game));
    page.subtitle = context.say(game.info().blurb).into();
    page.add_row(play_item(context, game));

    let cards = suggestion::modes(context, game).into_iter().map(|it| mode_card(context, it));
    match context.surface {
        Surface::Window | Surface::Page => page.add_row(cards),
        Surface::Terminal => cards.for_each(|line| page.add(line)),
    }

    let links = [
        daily::game_link(context, game),
        context.link(Phrase::HowToPlay, PageId::Guide(game)),
        context.link(Phrase::Records, PageId::Records(game, None)),
    ];
    let older = (context.history.suspended_in(game).nth(1))
        .map(|_| context.link(Phrase::SuspendedGames, PageId::SuspendedGames(game)));
    page.add_row(together::link(context, game).into_iter().chain(links).chain(older));
    page
}

pub(super) fn options(context: &Context, setup: &Arc<dyn Setup>) -> Page {
    let mut page = Page::new(Layout::Showcase, setup.title(context.language), Some(setup.game()));
    page.subtitle = context.say(setup.mode().blurb).into();
    let play = context.button(Phrase::Play, Command::Start(setup.clone()));
    page.add(play.detail(context.best_result(&**setup)).look(Look::Play));
    for (index, (key, value)) in setup.options().into_iter().enumerate() {
        let (label, value) = (context.language.option(key), context.language.option(&value));
        page.add(chooser(&label, &value, |step| PageId::Options(setup.stepped(index, step))));
    }
    page
}

/// Its detail says what it will start.
fn play_item(context: &Context, game: GameId) -> Option<Item> {
    let item = match context.history.suspended_in(game).next() {
        Some(latest) => context
            .button(Phrase::Continue, Command::Continue(latest.file.clone()))
            .detail(suspended::progress(context, latest)),
        None => {
            let setup = suggestion::new_game(context, game)?;
            let title = setup.title(context.language);
            context.button(Phrase::Play, Command::Start(setup)).detail(title)
        }
    };
    Some(item.look(Look::Play))
}

fn mode_card(context: &Context, setup: Arc<dyn Setup>) -> Item {
    let (game, mode) = (setup.game(), setup.mode());
    let (best, command) = if mode.kind == ModeKind::Campaign {
        (campaign::levels_won(context, game), Command::Open(PageId::Levels(game)))
    } else if setup.options().is_empty() {
        (context.best_result(&*setup), Command::Start(setup))
    } else {
        (context.best_result(&*setup), Command::Open(PageId::Options(setup)))
    };
    let card = context.button(mode.title, command).detail(context.say(mode.blurb));
    card.value(best).look(Look::Mode(mode.card))
}
