//! Who is in a room: the cards of its seats, the lines of those who watch, and the host's dialogs.

use arcade_net::{Member, MemberId, Request};
use grid_core::{
    Named,
    matches::{Seat, Skill},
};

use super::parts;
use crate::{
    input::SeatDevice,
    menu::{
        command::Command,
        context::Context,
        online_commands::OnlinePage,
        page::{Item, Look, Page},
        seat_parts::SeatCard,
    },
    online::RoomView,
    play,
    settings::Sitter,
    text::Phrase,
};

pub(super) fn card(context: &Context, room: &RoomView, seat: Seat) -> Item {
    let Some(member) = room.lobby.as_ref().and_then(|lobby| lobby.at(seat)) else {
        let (how, command) = match room.me().and_then(|me| me.seat) {
            _ if room.is_hosting() => {
                (Phrase::RoomInviteOrBot, parts::open(OnlinePage::FreeSeat(seat)))
            }
            Some(_) => (Phrase::RoomInvite, parts::open(OnlinePage::Invitation)),
            None => (Phrase::RoomSit, parts::ask(Request::Sit)),
        };
        let free = context.button(Phrase::RoomFreeSeat, command);
        return free.detail(context.say(how)).look(Look::FreeSeat);
    };
    let sitter = member.bot.map_or(Sitter::Person(SeatDevice::Pointer), Sitter::Bot);
    let card = SeatCard { number: seat.0 + 1, colour: seat.0, sitter };
    line(context, room, member).look(Look::Seat(card))
}

pub(super) fn line(context: &Context, room: &RoomView, member: &Member) -> Item {
    let command = match room.is_me(member) {
        true => parts::rename(member.name.as_ref()),
        false if room.is_hosting() && !room.is_in_match(member) => {
            parts::open(OnlinePage::Member(member.id))
        }
        false => Command::Nothing,
    };
    let state = room.absence(Some(member)).unwrap_or(match member.seat {
        None => Phrase::RoomWatching,
        Some(_) if member.ready => Phrase::RoomReady,
        Some(_) if room.is_in_match(member) => Phrase::RoomPlaying,
        Some(_) => Phrase::RoomNotReady,
    });
    let state = parts::said(context, room, member).unwrap_or_else(|| context.say(state).into());
    let name = room.name_of(member, context.language);
    Item::new(name, command).value(state).detail(facts(context, room, member))
}

fn facts(context: &Context, room: &RoomView, member: &Member) -> String {
    let in_words = |millis: u32| context.language.count(Phrase::RoomRoundTrip, millis);
    let facts = [
        room.is_me(member).then(|| context.say(Phrase::RoomYou).into()),
        room.is_host(member).then(|| context.say(Phrase::RoomHost).into()),
        member.round_trip.map(|trip| in_words(trip.as_millis() as u32)),
    ];
    Vec::from_iter(facts.into_iter().flatten()).join(" · ")
}

pub(super) fn page(context: &Context, room: &RoomView, id: MemberId) -> Page {
    let mut page = parts::dialog(context, room, Phrase::RoomHasLeft);
    if let Some(member) = room.member(id) {
        page.title = context.say(Phrase::RoomRemoveWho).into();
        page.subtitle = room.name_of(member, context.language);
        let remove = context.button(Phrase::RemoveSeat, parts::settle(Request::Remove(id)));
        page.add_row((!room.is_in_match(member)).then_some(remove));
    }
    page.add(context.button(Phrase::Cancel, Command::Back));
    page
}

pub(super) fn free_seat(context: &Context, room: &RoomView, seat: Seat) -> Page {
    let mut page = parts::dialog(context, room, Phrase::AddPlayer);
    page.subtitle = context.say(Phrase::RoomInviteOrBot).into();
    page.add(parts::link(context, Phrase::RoomInvite, OnlinePage::Invitation));
    let bots = Vec::from_iter(Skill::ALL.iter().copied().filter(|&skill| skill != Skill::Best));
    for skills in bots.chunks(2) {
        page.add_row(skills.iter().map(|&skill| {
            let add = parts::settle(Request::AddBot(skill, Some(seat)));
            context.button(play::skill_title(skill), add)
        }));
    }
    page.add(context.button(Phrase::Cancel, Command::Back));
    page
}
