//! The page on which a room is made or joined.

use super::parts;
use crate::{
    input::Surface,
    menu::{
        command::{Command, Entry, PageId, Purpose},
        context::Context,
        online_commands::{Entrance, OnlineCommand, RoomPlan},
        page::{Layout, Look, Page},
    },
    text::Phrase,
};

pub(super) fn page(context: &Context, plan: &RoomPlan) -> Page {
    let entry = |purpose, text: &str| PageId::Entry(Entry::new(purpose, text));
    let mut page = Page::new(Layout::List, context.say(Phrase::PlayOnline), None);
    page.subtitle = context.say(Phrase::PlayOnlineBlurb).into();

    let host = Command::Online(OnlineCommand::Enter(Entrance::Host(plan.clone())));
    let make = context.button(Phrase::RoomMake, host).look(Look::Primary);
    page.add(make.detail(context.say(Phrase::RoomMakeBlurb)));
    let join = context.link(Phrase::RoomJoin, entry(Purpose::RoomCode, ""));
    page.add(join.detail(context.say(Phrase::RoomJoinBlurb)));

    let name = context.settings.line_up.own_name();
    let shown = name.map_or(context.say(Phrase::RoomNotSet), |name| name.as_str());
    page.add(context.button(Phrase::RoomOwnName, parts::rename(name)).value(shown));
    if context.surface != Surface::Page {
        let server = entry(Purpose::Server(None), context.server.unwrap_or_default());
        let shown = context.server.unwrap_or(context.say(Phrase::RoomNotSet));
        page.add(context.link(Phrase::RoomServer, server).detail(shown));
    }
    page.add(context.note(Phrase::RoomPrivacy, Phrase::RoomPrivacyText));
    page
}
