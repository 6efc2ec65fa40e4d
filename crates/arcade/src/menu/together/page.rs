//! The page on which seats are taken and a match is chosen.

use std::sync::Arc;

use grid_core::{Named, matches::Seat};

use super::{capacity::Capacity, cards, choosers, links, one_seat};
use crate::{
    input::Surface,
    menu::{
        command::{Command, PageId},
        context::Context,
        page::{Item, Layout, Look, Page},
        together_commands::{MatchPlan, TogetherCommand, TogetherPage},
    },
    play::{MatchSetup, Setup},
    settings::{LineUp, Wins},
    text::Phrase,
};

pub(in crate::menu) fn build(
    context: &Context,
    plan: &Arc<MatchPlan>,
    page: &TogetherPage,
) -> Page {
    let capacity = Capacity::of(&plan.setup, context.equipment, context.surface);
    let line_up = capacity.fit(&context.settings.line_up);
    match *page {
        TogetherPage::Seats => seats(context, plan, &capacity, &line_up),
        TogetherPage::Add => one_seat::add(context, plan, &capacity, &line_up),
        TogetherPage::Seat(index) => one_seat::page(context, plan, &line_up, index),
    }
}

fn seats(context: &Context, plan: &Arc<MatchPlan>, capacity: &Capacity, line_up: &LineUp) -> Page {
    let setup = plan.seated(line_up, context.settings);
    let mut page =
        Page::new(Layout::Showcase, context.say(Phrase::PlayTogether), Some(setup.game()));
    page.subtitle = context.say(setup.mode().blurb).into();
    page.add(start(context, plan, &setup, line_up));

    let open = |page| Command::Open(PageId::Together(plan.clone(), page));
    let taken = Seat::all(line_up.seats.len()).map(|seat| {
        cards::taken(context, &setup, line_up, seat, open(TogetherPage::Seat(seat.index())))
    });
    let free = (line_up.seats.len() < capacity.seats)
        .then(|| cards::free(context, capacity, line_up, open(TogetherPage::Add)));
    match context.surface {
        Surface::Window | Surface::Page => page.add_row(taken.chain(free)),
        Surface::Terminal => taken.chain(free).for_each(|line| page.add(line)),
    }

    let wins = context.language.count(Phrase::PlayToWins, line_up.wins.count());
    page.add(one_seat::chooser(context.say(Phrase::PlayTo), wins, line_up, &|line_up, step| {
        line_up.wins = step.cycle(Wins::ALL, line_up.wins)
    }));
    choosers::add_to(&mut page, context, plan, &|plan| PageId::Together(plan, TogetherPage::Seats));
    page.add(links::online_link(context, plan.clone()));
    page
}

/// It says what it will start, or why it cannot.
fn start(context: &Context, plan: &Arc<MatchPlan>, setup: &MatchSetup, line_up: &LineUp) -> Item {
    let language = context.language;
    let waiting = line_up.seating(setup.is_by_turns()).waiting().map(|seat| {
        language.fill(Phrase::SeatNeedsGamepad, &[("name", setup.name_of(seat, language).into())])
    });
    if let Some(why) = waiting.or_else(|| Some(setup.check().err()?.to_string())) {
        return context.button(Phrase::Play, Command::Refuse).detail(why).look(Look::Warning);
    }
    let start = Command::Together(TogetherCommand::Start(plan.clone(), line_up.clone()));
    context.button(Phrase::Play, start).detail(setup.title(language)).look(Look::Play)
}
