//! The dialog that fills a free seat, and the page of one that is taken.

use grid_core::{
    Named,
    matches::{Seat, Skill},
};

use super::{capacity::Capacity, cards};
use crate::{
    game_id::GameId,
    games::all_settings,
    input::{SeatDevice, Step},
    menu::{
        command::{Command, Entry, PageId, Purpose},
        context::Context,
        page::{Item, Layout, Look, Page},
        together_commands::{MatchPlan, TogetherCommand},
    },
    play::{self, Setup},
    settings::{LineUp, SeatChoice, Sitter, kinds::Shown},
    text::Phrase,
};

pub(super) fn add(
    context: &Context,
    plan: &MatchPlan,
    capacity: &Capacity,
    line_up: &LineUp,
) -> Page {
    let mut page =
        Page::new(Layout::Dialog, context.say(Phrase::AddPlayer), Some(plan.setup.game()));
    page.subtitle = cards::free(context, capacity, line_up, Command::Nothing).detail;
    let half = capacity.free_half(line_up);
    let friend = match capacity.is_by_turns {
        true => Some((SeatDevice::Pointer, Phrase::SeatPassedRound)),
        false => half.map(|half| (SeatDevice::Keys(half), cards::half_in_words(half))),
    };
    page.add_row(friend.and_then(|(device, how)| {
        let mut joined = line_up.clone();
        capacity.join(&mut joined, device, context.language).ok()?;
        Some(context.button(Phrase::AddFriend, settle(joined)).detail(context.say(how)))
    }));
    for skills in Skill::ALL.chunks(2) {
        page.add_row(skills.iter().map(|&skill| {
            let mut joined = line_up.clone();
            joined.insert(joined.seats.len(), Sitter::Bot(skill));
            context.button(play::skill_title(skill), settle(joined))
        }));
    }
    page.add(context.button(Phrase::Cancel, Command::Back));
    page
}

pub(super) fn page(context: &Context, plan: &MatchPlan, line_up: &LineUp, index: usize) -> Page {
    // The window may have become too small for the seat since its page was opened.
    let index = index.min(line_up.seats.len() - 1);
    let (setup, seat, language) =
        (plan.seated(line_up, context.settings), Seat(index as u8), context.language);
    let (choice, game) = (&line_up.seats[index], setup.game());
    let mut page =
        Page::new(Layout::List, language.count(Phrase::SeatNumbered, index + 1), Some(game));

    let name = choice.name.as_ref().map(ToString::to_string).unwrap_or_default();
    let rename = PageId::Entry(Entry::new(Purpose::PlayerName(line_up.clone(), index), name));
    page.add(cards::taken(context, &setup, line_up, seat, Command::Open(rename.clone())));
    match choice.sitter {
        Sitter::Person(_) => {
            page.add(context.link(Phrase::SeatName, rename).value(setup.name_of(seat, language)))
        }
        Sitter::Bot(skill) => {
            page.items[0].command = Command::Nothing;
            let title = context.say(play::skill_title(skill));
            page.add(chooser(context.say(Phrase::SeatSkill), title, line_up, &|line_up, step| {
                line_up.seats[index].sitter = Sitter::Bot(step.cycle(Skill::ALL, skill))
            }));
        }
    }
    page.add(colour_chooser(context, line_up, index));
    page.add_row(remove(context, line_up, index));
    if choice.device().is_some() {
        let keys = cards::all_keys(context, &line_up.seating(setup.is_by_turns()), seat, game);
        let note = context.button(Phrase::Controls, Command::Nothing).look(Look::Note);
        page.add_row((!keys.is_empty()).then(|| note.detail(keys)));
        if game == GameId::Tetris {
            add_handling(context, &mut page, line_up, index);
        }
    }
    page.focus = 1;
    page
}

/// An item whose arrows make a `change` in the line-up.
pub(super) fn chooser(
    label: &str,
    value: impl Into<String>,
    line_up: &LineUp,
    change: &dyn Fn(&mut LineUp, Step),
) -> Item {
    let [back, forward] = [Step::Back, Step::Forward].map(|step| {
        let mut changed = line_up.clone();
        change(&mut changed, step);
        changed
    });
    let command = Command::Together(TogetherCommand::Step { back, forward });
    Item::new(label, command).value(value).look(Look::Chooser)
}

fn settle(line_up: LineUp) -> Command {
    Command::Together(TogetherCommand::Settle(line_up))
}

/// It passes over the colours that others have.
fn colour_chooser(context: &Context, line_up: &LineUp, index: usize) -> Item {
    use Phrase as P;
    let names = match context.settings.colour_blind {
        false => [
            P::HueRed,
            P::HueBlue,
            P::HueGreen,
            P::HuePurple,
            P::HueYellow,
            P::HueTeal,
            P::HuePink,
            P::HueGrey,
        ],
        true => [
            P::HueRed,
            P::HueBlue,
            P::HueGreen,
            P::HuePink,
            P::HueYellow,
            P::HueNavy,
            P::HueOrange,
            P::HueGrey,
        ],
    };
    let own = line_up.seats[index].colour;
    let free: Vec<_> =
        (0..SeatChoice::COLOURS).filter(|&it| it == own || !line_up.has_colour(it)).collect();
    let name = context.say(names[usize::from(own) % names.len()]);
    chooser(context.say(Phrase::SeatColour), name, line_up, &|line_up, step| {
        line_up.seats[index].colour = step.cycle(&free, own)
    })
}

/// The last person stays, and so does a bot that is their only opponent.
fn remove(context: &Context, line_up: &LineUp, index: usize) -> Option<Item> {
    let mut rest = line_up.clone();
    let is_bot = rest.seats.remove(index).device().is_none();
    let can_go = rest.people().next().is_some() && !(is_bot && rest.seats.len() == 1);
    can_go.then(|| context.button(Phrase::RemoveSeat, settle(rest)))
}

fn add_handling(context: &Context, page: &mut Page, line_up: &LineUp, index: usize) {
    page.add(context.button(Phrase::Handling, Command::Nothing).look(Look::Heading));
    let own = line_up.seats[index].settings(context.settings, all_settings());
    for setting in all_settings().iter().filter(|setting| setting.can_differ_by_seat()) {
        let Some(title) = setting.title(context.surface, context.language) else { continue };
        let (Shown::Text(value) | Shown::Slider(value, _) | Shown::Colour(value)) =
            setting.show(&own, context.language);
        page.add(chooser(&title, value, line_up, &|line_up, step| {
            line_up.seats[index].adjust(setting, context.settings, step)
        }));
    }
}
