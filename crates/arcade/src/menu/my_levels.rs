//! The list of the player's own levels, and the page of one.

use super::{
    command::{Command, Entry, LevelSource, PageId, Purpose},
    context::Context,
    page::{Item, Layout, Look, Page},
};
use crate::{
    input::Surface,
    my_levels::{self, MyLevel},
    request::Request,
    share::Shared,
    store::FileId,
    text::Phrase,
};

pub(super) fn my_levels(context: &Context) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::MyLevels), None);
    let new = context.link(Phrase::NewLevel, PageId::NewLevel).look(Look::Primary);
    let pick = context.button(Phrase::OpenFile, Command::Request(Request::PickFile));
    match context.surface {
        Surface::Terminal => page.add(context.note(Phrase::NewLevel, Phrase::WhereToEdit)),
        Surface::Window => page.add(new.detail(context.say(Phrase::DropALevel))),
        Surface::Page => page.add_row([new, pick]),
    }
    page.add_row(context.deleted_level.map(|level| {
        let name = [("name", level.title(context.language).into())];
        let item = context.button(Phrase::Undo, Command::RestoreLevel);
        item.detail(context.language.fill(Phrase::LevelDeleted, &name))
    }));
    match context.my_levels {
        None => page.add(context.loading()),
        Some([]) => page.add(context.note(Phrase::NoLevels, Phrase::NoLevelsYet)),
        Some(levels) => levels.iter().for_each(|level| page.add(line(context, level))),
    }
    page
}

pub(super) fn my_level(context: &Context, file: &FileId) -> Page {
    let Some(level) = context.my_levels.into_iter().flatten().find(|it| it.file == *file) else {
        let mut page = Page::new(Layout::List, context.say(Phrase::MyLevels), None);
        page.add(context.button(Phrase::Back, Command::Back));
        return page;
    };
    let game = level.game;
    let mut page = Page::new(Layout::List, level.title(context.language), Some(game));
    page.subtitle = context.say(game.title()).into();
    page.add(match &level.setup {
        Ok(setup) => {
            let play = context.button(Phrase::Play, Command::Start(setup.clone()));
            play.detail(context.best_result(&**setup)).look(Look::Primary)
        }
        Err(cause) => {
            let note = context.button(Phrase::NotPlayableYet, Command::Refuse);
            note.detail(cause.to_string()).look(Look::Warning)
        }
    });

    let source = LevelSource { text: Some(level.text.clone()), file: Some(file.clone()) };
    page.add(match context.surface {
        Surface::Terminal => context.note(Phrase::EditLevel, Phrase::WhereToEdit),
        _ => context.button(Phrase::EditLevel, Command::Edit(game, source)),
    });
    let category = level.setup.iter().map(|setup| setup.category());
    let won = category.filter(|category| !context.records_of(game).best(category).is_empty());
    let name = my_levels::file_name(game, &level.text);
    let save = Request::Save { name, bytes: level.text.clone().into() };
    let share = level.setup.iter().map(|setup| Command::Share(Shared::Level(setup.clone())));
    page.add_row(
        (won.map(|category| context.link(Phrase::Records, PageId::Table(game, category))))
            .chain(share.map(|share| context.button(Phrase::Share, share)))
            .chain([context.button(Phrase::SaveLevelFile, Command::Request(save))]),
    );
    let rename = Entry::new(
        Purpose::LevelName(file.clone()),
        my_levels::name_of(&level.text).unwrap_or_default(),
    );
    page.add_row([
        context.link(Phrase::RenameLevel, PageId::Entry(rename)),
        context.button(Phrase::CopyLevel, Command::CopyLevel(file.clone())),
        context.button(Phrase::DeleteLevel, Command::DeleteLevel(file.clone())),
    ]);
    page
}

fn line(context: &Context, level: &MyLevel) -> Item {
    let open = Command::Open(PageId::MyLevel(level.file.clone()));
    let item =
        Item::new(level.title(context.language), open).value(context.say(level.game.title()));
    match &level.setup {
        Ok(setup) => item.detail(context.best_result(&**setup)),
        Err(_) => item.detail(context.say(Phrase::NotPlayableYet)).look(Look::Warning),
    }
}
