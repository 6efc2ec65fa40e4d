//! The dialogs over a match: the pause, which also tells of a missing gamepad, and the last score card.

use arcade_match::Who;
use grid_core::matches::Seat;

use crate::{
    menu::{
        command::{Command, PageId},
        context::Context,
        dialogs,
        page::{Item, Look, Page},
        seat_parts::ScoreLine,
        sharing_commands::SharingCommand,
        together_commands::TogetherCommand,
    },
    play::{MatchResult, MatchSetup, SeatResult, Setup},
    sorting::sort_by_key,
    text::Phrase,
};

/// `None` for any other page, and over a solo game.
pub(in crate::menu) fn dialog(id: &PageId, context: &Context) -> Option<Page> {
    let playing = context.playing?;
    let setup = playing.setup();
    let setup = MatchSetup::of(&*setup)?;
    match (id, context.seating.waiting()) {
        (PageId::Paused, Some(seat)) => Some(gamepad_missing(context, setup, seat)),
        (PageId::Paused, None) => Some(paused(context, setup)),
        (PageId::EndCard, _) => {
            Some(score_card(context, setup, playing.match_result(context.language)?))
        }
        _ => None,
    }
}

fn paused(context: &Context, setup: &MatchSetup) -> Page {
    let mut page = dialogs::paused(context);
    let restart = &mut page.items[1];
    restart.label = context.say(Phrase::MatchStartOver).into();
    let row = restart.row;
    page.items.splice(2..2, change_seats(context, setup).map(|item| Item { row, ..item }));
    page
}

fn gamepad_missing(context: &Context, setup: &MatchSetup, seat: Seat) -> Page {
    let language = context.language;
    let mut page = dialogs::dialog(context, Phrase::Paused);
    page.subtitle =
        language.fill(Phrase::GamepadMissing, &[("name", setup.name_of(seat, language).into())]);
    let keyboard = Command::Together(TogetherCommand::UseKeyboard);
    // Somebody is still pressing buttons, so the focus rests on what does no harm.
    page.add(context.button(Phrase::Resume, Command::Refuse));
    page.add_row(
        context.seating.free_half().map(|_| context.button(Phrase::UseKeyboard, keyboard)),
    );
    page.add_row(change_seats(context, setup));
    let is_kept = context.playing.is_some_and(|game| game.actions() > 0);
    page.add(context.leave_button(if is_kept { Phrase::SaveAndLeave } else { Phrase::Leave }));
    page
}

fn score_card(context: &Context, setup: &MatchSetup, mut result: MatchResult) -> Page {
    let mut page = dialogs::dialog(context, Phrase::GameOver);
    (page.title, page.subtitle) = (result.headline, setup.title(context.language));
    sort_by_key(&mut result.seats, |seat| seat.place);
    let line = |seat: SeatResult| ScoreLine {
        number: seat.seat.0 + 1,
        colour: seat.colour,
        wins: seat.wins,
        is_winner: result.winner == Some(seat.seat),
        is_person: matches!(setup.players()[seat.seat.index()].who, Who::Human | Who::Remote),
        skill: seat.skill,
        detail: detail(context, setup, &seat),
        name: seat.name,
    };
    page.scores = result.seats.into_iter().map(line).collect();
    page.add_row(change_seats(context, setup).into_iter().chain([
        context.button(Phrase::WatchReplay, Command::WatchLast),
        context.button(Phrase::Share, Command::Sharing(SharingCommand::ShareGame)),
        context.leave_button(Phrase::Menu),
    ]));
    page.add(context.button(Phrase::Rematch, Command::Restart).look(Look::Primary));
    page.focus = page.items.len() - 1;
    page
}

fn detail(context: &Context, setup: &MatchSetup, seat: &SeatResult) -> String {
    let is_counted =
        setup.local_seats().count() == 1 && context.playing.is_some_and(|it| it.can_wait());
    match seat.skill.filter(|_| is_counted) {
        Some(skill) => {
            let tally =
                context.history.matches.against(setup.kind(), skill).words(context.language);
            context.language.fill(Phrase::YourTally, &[("tally", tally.into())])
        }
        None => {
            let facts =
                seat.facts.iter().take(2).map(|fact| format!("{} {}", fact.label, fact.value));
            facts.collect::<Vec<_>>().join(" · ")
        }
    }
}

/// A race against a ghost has no seats to change.
fn change_seats(context: &Context, setup: &MatchSetup) -> Option<Item> {
    let command = Command::Together(TogetherCommand::ChangeSeats);
    setup.ghost_seed().is_none().then(|| context.button(Phrase::ChangeSeats, command))
}
