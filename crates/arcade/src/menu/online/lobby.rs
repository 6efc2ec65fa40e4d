//! The page on which a room's people wait for each other, and the one that invites more.

use arcade_net::{Emote, Request as RoomRequest};
use grid_core::{Named, matches::Seat};

use super::{members, next_match, parts};
use crate::{
    input::Surface,
    menu::{
        command::Command,
        context::Context,
        online_commands::OnlinePage,
        page::{Item, Layout, Look, Page},
    },
    online::{self, RoomView},
    play::Setup,
    request::Request,
    text::Phrase,
};

/// `None` until the player is let in, and after the visit has ended.
pub(super) fn page(context: &Context, room: &RoomView) -> Option<Page> {
    let (me, setup) = room.me().zip(room.next_match()).filter(|_| !room.is_ended())?;
    let mut page = Page::new(Layout::List, context.say(Phrase::RoomTitle), Some(setup.game()));
    let code = Item::new(room.link.code().to_string(), parts::open(OnlinePage::Invitation));
    let code = code.value(context.say(Phrase::RoomInvite)).detail(room.link.to_string());
    page.add(code.look(Look::RoomCode));
    page.add(parts::next_step(context, room, Phrase::RoomReady));
    page.focus = 1;

    // A terminal does not break a row that is too wide for it.
    let add = |page: &mut Page, items: Vec<Item>, abreast_in_terminal| {
        let abreast =
            if context.surface == Surface::Terminal { abreast_in_terminal } else { items.len() };
        items.chunks(abreast).for_each(|row| page.add_row(row.to_vec()));
    };
    let seats = Seat::all(setup.players().len()).map(|seat| members::card(context, room, seat));
    add(&mut page, seats.collect(), 1);
    page.add(next_match::line(context, room, setup));
    let seat = match me.seat {
        Some(_) => context.button(Phrase::RoomOnlyWatch, parts::ask(RoomRequest::Watch)),
        None => context.button(Phrase::RoomSit, parts::ask(RoomRequest::Sit)),
    };
    let own = vec![
        copy(context, Phrase::CopyLink, room.link.to_string()),
        context.button(Phrase::RoomOwnName, parts::rename(me.name.as_ref())),
        seat,
        parts::link(context, Phrase::RoomLeave, OnlinePage::ConfirmLeave),
    ];
    add(&mut page, own, 2);
    add(&mut page, Emote::ALL.iter().map(|&it| parts::emote(context, it, parts::ask)).collect(), 3);
    for watcher in room.members().iter().filter(|member| member.seat.is_none()) {
        page.add(members::line(context, room, watcher));
    }
    Some(page)
}

/// Its exhibit is the QR code, as large as the screen allows.
pub(super) fn invitation(context: &Context, room: &RoomView) -> Page {
    let (link, code) = (room.link.to_string(), room.link.code().to_string());
    let mut page = Page::new(Layout::List, &code, room.next_match().map(|setup| setup.game()));
    page.subtitle.clone_from(&link);
    page.add_row([copy(context, Phrase::CopyLink, link), copy(context, Phrase::CopyCode, code)]);
    page.add(match online::is_for_this_machine(&room.link) {
        true => context.note(Phrase::RoomLocalLink, Phrase::RoomLocalLinkText),
        false => context.note(Phrase::RoomInvite, Phrase::RoomInviteText),
    });
    page
}

fn copy(context: &Context, label: Phrase, text: String) -> Item {
    context.button(label, Command::Request(Request::Copy(text)))
}

impl Page {
    /// Where the focus of the `old` lobby is in this one, which may have more seats or fewer.
    pub(crate) fn index_past_seats(&self, old: &Self) -> usize {
        let is_seat = |item: &Item| matches!(item.look, Look::Seat(_) | Look::FreeSeat);
        let end_of_seats =
            |page: &Self| page.items.iter().rposition(is_seat).map_or(0, |it| it + 1);
        old.focus.checked_sub(end_of_seats(old)).map_or(old.focus, |past| past + end_of_seats(self))
    }
}
