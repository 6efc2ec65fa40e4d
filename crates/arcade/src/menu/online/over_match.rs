//! The dialogs over a room's match: the menu, which does not stop it, and the last score card.

use arcade_net::{Emote, Member};
use grid_core::Named;

use super::parts;
use crate::{
    menu::{
        command::{Command, PageId},
        context::Context,
        online_commands::{OnlineCommand, OnlinePage},
        page::{Item, Look, Page},
        sharing_commands::SharingCommand,
        together,
    },
    online::RoomView,
    play::{MatchSetup, Playing},
    text::Phrase,
};

const EMOTES_ABREAST: usize = 3;
const EMOTES_AFTER_MATCH: [Emote; 3] = [Emote::GoodGame, Emote::Wow, Emote::Again];

/// `None` for any other page, and over any other game.
pub(in crate::menu) fn dialog(id: &PageId, context: &Context) -> Option<Page> {
    let (room, playing) = context.room.zip(context.playing.filter(|game| !game.can_wait()))?;
    match id {
        PageId::Paused => Some(menu(context, room)),
        PageId::EndCard => Some(score_card(context, room, playing, together::dialog(id, context)?)),
        _ => None,
    }
}

fn menu(context: &Context, room: &RoomView) -> Page {
    let mut page = parts::dialog(context, room, Phrase::RoomMenu);
    page.subtitle = context.say(Phrase::RoomMatchGoesOn).into();
    page.add(context.button(Phrase::Resume, Command::Back).look(Look::Primary));
    for emotes in Emote::ALL.chunks(EMOTES_ABREAST) {
        page.add_row(emotes.iter().map(|&emote| parts::emote(context, emote, parts::settle)));
    }
    page.add_row([
        context.link(Phrase::Settings, PageId::Settings),
        match room.is_contending {
            true => context.button(Phrase::RoomResign, Command::Online(OnlineCommand::Resign)),
            false => context.button(Phrase::RoomLobby, Command::Leave),
        },
        parts::link(context, Phrase::RoomLeaveShort, OnlinePage::ConfirmLeave),
    ]);
    page
}

/// The `card` of any match, with the room's buttons.
fn score_card(context: &Context, room: &RoomView, played: &dyn Playing, mut card: Page) -> Page {
    card.items.clear();
    let back = if room.is_ended() { Phrase::Back } else { Phrase::RoomLobby };
    card.add_row([
        context.button(back, Command::Leave),
        context.button(Phrase::WatchReplay, Command::WatchLast),
        context.button(Phrase::Share, Command::Sharing(SharingCommand::ShareGame)),
    ]);
    if !room.is_ended() {
        for line in card.scores.iter_mut().filter(|line| line.is_person) {
            let news = news_of(context, room, room.contender(usize::from(line.number) - 1));
            news.into_iter().for_each(|news| line.detail = news);
        }
        card.add_row(EMOTES_AFTER_MATCH.map(|emote| parts::emote(context, emote, parts::ask)));
        card.add(rematch(context, room, played));
        card.focus = card.items.len() - 1;
    } else {
        card.focus = 0;
    }
    card
}

fn news_of(context: &Context, room: &RoomView, member: Option<&Member>) -> Option<String> {
    let is_ready = member.is_some_and(|member| member.ready);
    let state = room.absence(member).or(is_ready.then_some(Phrase::RoomWantsRematch));
    let said = member.and_then(|member| parts::said(context, room, member));
    said.or(state.map(|state| context.say(state).into()))
}

/// Nobody should agree to another match in the belief that it is the same.
fn rematch(context: &Context, room: &RoomView, played: &dyn Playing) -> Item {
    let rules = |setup: &MatchSetup| {
        setup.clone().with_players(setup.players().into()).contest_config().clone()
    };
    let before = MatchSetup::of(&*played.setup()).map(rules);
    match room.next_match().filter(|next| Some(rules(next)) != before) {
        Some(_) => (context.button(Phrase::RoomSeeNextMatch, Command::Leave).look(Look::Primary))
            .detail(context.say(Phrase::RoomMatchChanged)),
        None => parts::next_step(context, room, Phrase::Rematch),
    }
}
