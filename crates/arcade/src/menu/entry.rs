//! The dialog that asks for a text.

use super::{
    command::{Command, Entry, Purpose},
    context::Context,
    dialogs::dialog,
    page::{Look, Page},
};
use crate::{input::Surface, request::Request, text::Phrase};

pub(super) fn entry(context: &Context, entry: &Entry) -> Page {
    let (title, label, submit) = match entry.purpose {
        Purpose::Code => (Phrase::EnterCode, Phrase::EnterCodeLabel, Phrase::EntryOpen),
        Purpose::PlayerName(..) => (Phrase::SeatName, Phrase::SeatNameLabel, Phrase::EntryDone),
        Purpose::OwnName => (Phrase::RoomOwnName, Phrase::RoomOwnNameLabel, Phrase::EntryDone),
        Purpose::RoomCode => (Phrase::RoomJoin, Phrase::RoomJoinLabel, Phrase::EntryOpen),
        Purpose::Server(_) => (Phrase::RoomServer, Phrase::RoomServerLabel, Phrase::EntryDone),
        _ => (Phrase::NamingTitle, Phrase::NamingLabel, Phrase::EntryDone),
    };
    let mut page = dialog(context, title);
    page.subtitle = entry.fault.clone().unwrap_or_else(|| context.say(label).into());
    let field = context.button(label, Command::Nothing).value(&entry.text).look(Look::Field);
    page.add(field.detail(entry.fault.clone().unwrap_or_default()));
    // A terminal pastes by typing.
    let is_given = matches!(entry.purpose, Purpose::Code | Purpose::RoomCode | Purpose::Server(_));
    if is_given && context.surface != Surface::Terminal {
        page.add(context.button(Phrase::Paste, Command::Request(Request::Paste)));
    }
    page.add_row([
        context.button(Phrase::Cancel, Command::Back),
        context.button(submit, Command::Submit).look(Look::Primary),
    ]);
    page
}
