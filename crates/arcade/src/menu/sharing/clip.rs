//! The page that makes an animated picture of a replay.

use grid_core::Ticks;

use crate::{
    menu::{
        command::Command,
        context::Context,
        page::{Layout, Look, Page},
        sharing_commands::SharingCommand,
    },
    play::Setup,
    text::{Phrase, clock},
};

pub(super) fn page(
    context: &Context,
    setup: &dyn Setup,
    [start, end]: [Ticks; 2],
    percent_done: Option<u32>,
) -> Page {
    let mut page =
        Page::new(Layout::List, context.say(Phrase::AnimatedPicture), Some(setup.game()));
    page.subtitle = setup.title(context.language);
    let button = |label, command| context.button(label, Command::Sharing(command));
    page.add(match percent_done {
        Some(percent) => button(Phrase::Cancel, SharingCommand::StopClip)
            .value(context.language.count(Phrase::ClipProgress, percent)),
        None => button(Phrase::MakeClip, SharingCommand::MakeClip).look(Look::Primary),
    });
    let span = format!("{} – {}", clock(start), clock(end));
    page.add(button(Phrase::Time, SharingCommand::ShiftClip).value(span).look(Look::Chooser));
    page.add(context.note(Phrase::ClipLength, Phrase::ClipLengthText));
    page
}
