//! What a room plays next, and the page on which its host chooses that.

use grid_core::Named;

use super::parts;
use crate::{
    menu::{
        command::{Command, PageId},
        context::{Context, chooser},
        online_commands::{OnlinePage, RoomPlan},
        page::{Item, Layout, Look, Page},
        together,
        together_commands::MatchPlan,
    },
    online::RoomView,
    play::{MatchSetup, Setup},
    settings::Wins,
    text::Phrase,
};

/// The lobby's line. It leads the host to the choices, and the others to the game's guide.
pub(super) fn line(context: &Context, room: &RoomView, setup: MatchSetup) -> Item {
    let language = context.language;
    let options = setup.options().into_iter();
    let options = options
        .map(|(key, value)| format!("{}: {}", language.option(key), language.option(&value)));
    let wins = language.count(Phrase::PlayToWins, setup.wins());
    let facts = Vec::from_iter([wins].into_iter().chain(options)).join(" · ");
    let title = parts::title_of(context, &setup);
    let (action, page) = match room.is_hosting() {
        true => (Phrase::RoomChange, page_of(plan_of(context, setup))),
        false => (Phrase::HowToPlay, PageId::Guide(setup.game())),
    };
    Item::new(title, Command::Open(page)).detail(facts).value(context.say(action))
}

pub(super) fn page(context: &Context, choice: &RoomPlan) -> Page {
    let (setup, language) = (choice.setup(), context.language);
    let mut page = Page::new(Layout::List, context.say(Phrase::RoomNextMatch), Some(setup.game()));
    page.subtitle = context.say(setup.mode().blurb).into();
    let done = context.button(Phrase::EntryDone, Command::Back);
    page.add(match setup.check() {
        Ok(()) => done.detail(parts::title_of(context, &setup)).look(Look::Primary),
        Err(why) => done.detail(why.to_string()).look(Look::Warning),
    });

    let (seats, counts) = (setup.players().len(), RoomPlan::FEWEST_SEATS..=setup.most_seats());
    page.add(chooser(context.say(Phrase::RoomSeats), &seats.to_string(), |step| {
        let seats = step.cycle(&Vec::from_iter(counts.clone()), seats);
        page_of(RoomPlan { seats, ..choice.clone() })
    }));
    let wins = language.count(Phrase::PlayToWins, choice.wins);
    page.add(chooser(context.say(Phrase::PlayTo), &wins, |step| {
        let counts = Vec::from_iter(Wins::ALL.iter().map(|wins| wins.count()));
        page_of(RoomPlan { wins: step.cycle(&counts, choice.wins), ..choice.clone() })
    }));
    let with_plan = |plan| page_of(RoomPlan { plan, ..choice.clone() });
    together::add_choosers(&mut page, context, &choice.plan, &with_plan);
    page
}

fn page_of(plan: RoomPlan) -> PageId {
    PageId::Online(OnlinePage::Match(plan))
}

/// A room knows a level's rules, but not which of the host's files they came from.
fn plan_of(context: &Context, setup: MatchSetup) -> RoomPlan {
    let raced = setup.solo().filter(|solo| solo.level().is_none()).map(|solo| solo.config());
    let mut levels = context.my_levels.into_iter().flatten();
    let own = levels.find(|it| it.setup.as_ref().is_ok_and(|own| Some(own.config()) == raced));
    RoomPlan::new(MatchPlan { setup, own_level: own.map(|level| level.file.clone()) }.into())
}
