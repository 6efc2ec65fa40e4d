use super::{lobby, members, next_match, out, start};
use crate::menu::{context::Context, online_commands::OnlinePage, page::Page};

pub(in crate::menu) fn build(context: &Context, page: &OnlinePage) -> Page {
    match (page, context.room) {
        (OnlinePage::Start(plan), _) => start::page(context, plan),
        (OnlinePage::Match(plan), _) => next_match::page(context, plan),
        (OnlinePage::Room, Some(room)) => {
            lobby::page(context, room).unwrap_or_else(|| out::page(context, Some(room)))
        }
        (OnlinePage::Invitation, Some(room)) => lobby::invitation(context, room),
        (OnlinePage::FreeSeat(seat), Some(room)) => members::free_seat(context, room, *seat),
        (&OnlinePage::Member(id), Some(room)) => members::page(context, room, id),
        (OnlinePage::ConfirmLeave, Some(room)) => out::confirm(context, room),
        (_, None) => out::page(context, None),
    }
}
