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
        _ => (Phrase::NamingTitle, Phrase::NamingLabel, Phrase::EntryDone),
    };
    let mut page = dialog(context, title);
    page.subtitle = entry.fault.clone().unwrap_or_else(|| context.say(label).into());
    let field = context.button(label, Command::Nothing).value(&entry.text).look(Look::Field);
    page.add(field.detail(entry.fault.clone().unwrap_or_default()));
    // A terminal pastes by typing.
    if matches!(entry.purpose, Purpose::Code) && context.surface != Surface::Terminal {
        page.add(context.button(Phrase::Paste, Command::Request(Request::Paste)));
    }
    page.add_row([
        context.button(Phrase::Cancel, Command::Back),
        context.button(submit, Command::Submit).look(Look::Primary),
    ]);
    page
}
