//! The items and words that several pages of a room have.

use arcade_match::PlayerName;
use arcade_net::{ClientState, Emote, Member, Request};

use crate::{
    menu::{
        command::{Command, Entry, PageId, Purpose},
        context::Context,
        dialogs,
        online_commands::{OnlineCommand, OnlinePage},
        page::{Item, Look, Page},
    },
    online::{self, RoomView},
    play::{MatchSetup, Setup},
    text::Phrase,
};

pub(super) fn open(page: OnlinePage) -> Command {
    Command::Open(PageId::Online(page))
}

pub(super) fn link(context: &Context, label: Phrase, page: OnlinePage) -> Item {
    context.button(label, open(page))
}

pub(super) fn ask(request: Request) -> Command {
    Command::Online(OnlineCommand::Ask(request))
}

pub(super) fn settle(request: Request) -> Command {
    Command::Online(OnlineCommand::Settle(request))
}

pub(super) fn rename(name: Option<&PlayerName>) -> Command {
    let name = name.map(PlayerName::as_str).unwrap_or_default();
    Command::Open(PageId::Entry(Entry::new(Purpose::OwnName, name)))
}

/// In the colours of the match on screen, or else of the next.
pub(super) fn dialog(context: &Context, room: &RoomView, title: Phrase) -> Page {
    let page = dialogs::dialog(context, title);
    Page { game: page.game.or_else(|| Some(room.next_match()?.game())), ..page }
}

pub(super) fn emote(context: &Context, emote: Emote, send: fn(Request) -> Command) -> Item {
    context.button(online::emote_title(emote), send(Request::Emote(emote)))
}

/// What somebody has just said.
pub(super) fn said(context: &Context, room: &RoomView, member: &Member) -> Option<String> {
    Some(format!("“{}”", context.say(online::emote_title(room.emote_of(member)?.what))))
}

pub(super) fn title_of(context: &Context, setup: &MatchSetup) -> String {
    format!("{} · {}", context.say(setup.game().title()), setup.title(context.language))
}

/// The player's way into the next match, which `agree` names, with what that still waits for.
pub(super) fn next_step(context: &Context, room: &RoomView, agree: Phrase) -> Item {
    let (is_seated, is_ready) =
        room.me().map_or((false, false), |me| (me.seat.is_some(), me.ready));
    let item = |label, command, detail| context.button(label, command).detail(context.say(detail));
    if room.state == ClientState::Reconnecting {
        item(Phrase::RoomReconnecting, Command::Refuse, Phrase::RoomSeatIsKept)
    } else if room.is_playing() {
        let show = Command::Online(OnlineCommand::ShowMatch);
        item(Phrase::RoomWatchMatch, show, Phrase::RoomMatchRuns).look(Look::Primary)
    } else if is_ready {
        let take_back = context.button(Phrase::RoomTakeBack, ask(Request::Ready(false)));
        take_back.detail(awaited(context, room))
    } else if is_seated {
        let agree = context.button(agree, ask(Request::Ready(true))).look(Look::Primary);
        agree.detail(awaited(context, room))
    } else if room.has_seat_to_take() {
        item(Phrase::RoomSit, ask(Request::Sit), Phrase::RoomYouWatch).look(Look::Primary)
    } else {
        item(Phrase::RoomWatching, Command::Refuse, Phrase::RoomNoFreeSeat)
    }
}

fn awaited(context: &Context, room: &RoomView) -> String {
    let language = context.language;
    let is_awaited = |it: &&Member| it.seat.is_some() && !it.ready && !room.is_me(it);
    let awaited: Vec<_> = room.members().iter().filter(is_awaited).collect();
    match (room.free_seats(), &awaited[..]) {
        (0, []) => context.say(Phrase::RoomOthersReady).into(),
        (0, [one]) => {
            language.fill(Phrase::RoomWaitsFor, &[("name", room.name_of(one, language).into())])
        }
        (0, several) => language.count(Phrase::RoomWaitsForSeveral, several.len()),
        (free, _) => language.count(Phrase::RoomWaitsForSeats, free),
    }
}
