//! The dialogs that interrupt a game.

use super::{
    command::{Command, PageId},
    context::Context,
    page::{Layout, Look, Page},
    sharing_commands::SharingCommand,
};
use crate::{game_kit::ModeKind, play::OnScreen, text::Phrase};

pub(super) fn paused(context: &Context) -> Page {
    let mut page = dialog(context, Phrase::Paused);
    page.add(context.button(Phrase::Resume, Command::Back).look(Look::Primary));
    let is_kept = context.playing.is_some_and(|game| game.actions() > 0 && !game.is_over());
    let restart = if is_kept { Command::Open(PageId::ConfirmRestart) } else { Command::Restart };
    page.add(context.button(Phrase::NewGame, restart));
    if let Some(setup) = context.playing.map(OnScreen::setup) {
        page.subtitle = setup.title(context.language);
        if setup.mode().kind == ModeKind::Endless {
            page.add(context.button(Phrase::FinishGame, Command::Finish));
        }
        page.add(context.link(Phrase::HowToPlay, PageId::Guide(setup.game())));
    }
    page.add_row([
        context.link(Phrase::Settings, PageId::Settings),
        context.button(Phrase::Share, Command::Sharing(SharingCommand::ShareGame)),
    ]);
    page.add(context.leave_button(if is_kept { Phrase::SaveAndLeave } else { Phrase::Leave }));
    page
}

pub(super) fn confirm_restart(context: &Context) -> Page {
    let mut page = dialog(context, Phrase::ConfirmNewGame);
    page.subtitle = context.say(Phrase::ThisGameIsLost).into();
    page.add_row([
        context.button(Phrase::NewGame, Command::Restart),
        context.button(Phrase::Cancel, Command::Back),
    ]);
    page
}

pub(super) fn dialog(context: &Context, title: Phrase) -> Page {
    Page::new(Layout::Dialog, context.say(title), context.playing.map(|game| game.setup().game()))
}
