//! What a new level starts from: nothing, a built-in level or somebody's file.

use grid_core::Named;

use super::{
    command::{Command, LevelSource, PageId},
    context::Context,
    dialogs::dialog,
    page::{Item, Layout, Look, Page},
};
use crate::{game_id::GameId, text::Phrase};

pub(super) fn new_level(context: &Context) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::NewLevel), None);
    page.subtitle = context.say(Phrase::NewLevelFromReplay).into();
    for &game in GameId::ALL {
        page.add(context.button(game.title(), Command::Nothing).look(Look::Heading));
        page.add_row([
            context.button(Phrase::BlankLevel, Command::Edit(game, LevelSource::default())),
            context.link(Phrase::FromBuiltIn, PageId::LevelsToCopy(game)),
        ]);
    }
    page.focus = 1;
    page
}

pub(super) fn levels_to_copy(context: &Context, game: GameId) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::FromBuiltIn), Some(game));
    page.subtitle = context.say(game.title()).into();
    for (number, setup) in game.levels().into_iter().filter_map(|n| Some((n, game.level(n)?))) {
        let source = LevelSource { text: game.level_file(number).map(String::from), file: None };
        page.add(Item::new(setup.title(context.language), Command::Edit(game, source)));
    }
    if page.items.is_empty() {
        page.add(context.button(Phrase::Back, Command::Back));
    }
    page
}

pub(super) fn which_game(context: &Context, games: &[GameId], text: &str) -> Page {
    let mut page = dialog(context, Phrase::WhichGame);
    page.subtitle = context.say(Phrase::WhichGameText).into();
    for &game in games {
        page.add(context.button(game.title(), Command::KeepLevel(game, text.into())));
    }
    page.add(context.button(Phrase::Cancel, Command::Back));
    page
}
