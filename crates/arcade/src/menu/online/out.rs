//! The way into a room and out of it: the wait, the question before leaving, and why a visit ended.

use arcade_net::{ClientState, Ending, Refusal};

use super::parts;
use crate::{
    menu::{
        command::Command,
        context::Context,
        dialogs,
        online_commands::OnlineCommand,
        page::{Look, Page},
        sharing_commands::SharingCommand,
    },
    online::{self, RoomView},
    text::Phrase,
};

const LEAVE: Command = Command::Online(OnlineCommand::Leave);

/// What stands in the lobby's place.
pub(super) fn page(context: &Context, room: Option<&RoomView>) -> Page {
    if let Some(room @ RoomView { state: ClientState::Ended(ending), .. }) = room {
        return ended(context, room, ending);
    }
    let mut page = dialogs::dialog(context, Phrase::RoomConnecting);
    page.subtitle = room.map(|room| room.link.page_url()).unwrap_or_default().into();
    page.add(context.button(Phrase::Cancel, LEAVE));
    page
}

fn ended(context: &Context, room: &RoomView, ending: &Ending) -> Page {
    let title = if room.lobby.is_some() { Phrase::RoomOut } else { Phrase::RoomNotIn };
    let mut page = parts::dialog(context, room, title);
    page.subtitle = online::ending_in_words(ending, &room.link, context.surface, context.language);
    if let Some(json) = room.last_replay.clone() {
        page.subtitle = format!("{} {}", page.subtitle, context.say(Phrase::RoomReplayKept));
        page.add(
            context.button(Phrase::WatchReplay, Command::Sharing(SharingCommand::Watch(json))),
        );
    }
    let again = context.button(Phrase::RoomTryAgain, Command::Online(OnlineCommand::TryAgain));
    page.add_row(may_pass(ending).then_some(again));
    page.add(context.button(Phrase::Back, LEAVE).look(Look::Primary));
    // Keys that were meant for the match must not choose anything else.
    page.focus = page.items.len() - 1;
    page
}

/// Whether another try could end otherwise.
fn may_pass(ending: &Ending) -> bool {
    use Refusal as R;
    !matches!(
        ending,
        Ending::Refused(
            R::OtherVersion(_)
                | R::NoSuchRoom
                | R::Removed
                | R::Idle
                | R::ServerStopping
                | R::LevelTooCostly
                | R::BadSetup(_)
        )
    )
}

pub(super) fn confirm(context: &Context, room: &RoomView) -> Page {
    let mut page = parts::dialog(context, room, Phrase::RoomConfirmLeave);
    let cost =
        if room.is_contending { Phrase::RoomLeavingResigns } else { Phrase::RoomLinkReturns };
    page.subtitle = context.say(cost).into();
    page.add_row([
        context.button(Phrase::RoomLeaveShort, LEAVE),
        context.button(Phrase::Cancel, Command::Back),
    ]);
    page
}
