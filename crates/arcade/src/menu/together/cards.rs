//! The card of a seat, with its keys, and that of a seat that is free.

use grid_core::matches::{Seat, Skill};

use super::capacity::Capacity;
use crate::{
    game_id::GameId,
    input::{Control, Half, Scope, SeatDevice, Seating, Trigger},
    menu::{
        command::Command,
        context::Context,
        page::{Item, Look},
        seat_parts::{KeyHint, SeatCard},
    },
    play::{MatchSetup, Setup},
    settings::{LineUp, Sitter},
    text::Phrase,
};

/// `setup` has the line-up's players.
pub(super) fn taken(
    context: &Context,
    setup: &MatchSetup,
    line_up: &LineUp,
    seat: Seat,
    command: Command,
) -> Item {
    let (choice, seating) = (&line_up.seats[seat.index()], line_up.seating(setup.is_by_turns()));
    let card = SeatCard { number: seat.0 + 1, colour: choice.colour, sitter: choice.sitter };
    let item = Item::new(setup.name_of(seat, context.language), command).look(Look::Seat(card));
    let device = match choice.sitter {
        Sitter::Bot(skill) => return item.detail(context.say(skill_blurb(skill))),
        Sitter::Person(device) => device,
    };
    let item = item.value(device_in_words(context, device, &seating, setup.is_by_turns()));
    let keys = key_hints(context, &seating, seat, main_controls(setup.game()));
    match device {
        SeatDevice::Pad(None) => item.detail(context.say(Phrase::SeatWaits)),
        _ if keys.is_empty() => item.detail(context.say(Phrase::SeatPlaysOnScreen)),
        _ => Item { detail: in_words(context, &keys), keys, ..item },
    }
}

pub(super) fn free(
    context: &Context,
    capacity: &Capacity,
    line_up: &LineUp,
    command: Command,
) -> Item {
    let language = context.language;
    let key = capacity.free_half(line_up).map(|half| Trigger::Key(half.keys(Control::Up)[0]));
    let press = |phrase, key: Trigger| language.fill(phrase, &[("key", key.name(language).into())]);
    let how = match (key, capacity.has_gamepads) {
        (Some(key), true) => press(Phrase::JoinByKeyOrPad, key),
        (Some(key), false) => press(Phrase::JoinByKey, key),
        (None, _) if capacity.is_by_turns => context.say(Phrase::JoinByTurns).into(),
        (None, true) => context.say(Phrase::JoinByPad).into(),
        (None, false) => context.say(Phrase::SeatsKeyboardFull).into(),
    };
    let detail = capacity.why_no_more_people(line_up, language).unwrap_or(how);
    context.button(Phrase::AddPlayer, command).detail(detail).look(Look::FreeSeat)
}

/// Every key or button of a seat. It is empty for one that has none.
pub(super) fn all_keys(context: &Context, seating: &Seating, seat: Seat, game: GameId) -> String {
    let rest: &[(Phrase, &[Control])] = match game {
        GameId::Tetris => &[(Phrase::TurnHalf, &[Control::TurnHalf])],
        _ => &[],
    };
    let controls = [main_controls(game), rest, &[(Phrase::Pause, &[Control::Pause])]].concat();
    in_words(context, &key_hints(context, seating, seat, &controls))
}

pub(super) fn half_in_words(half: Half) -> Phrase {
    if half == Half::Left { Phrase::SeatLeftKeys } else { Phrase::SeatRightKeys }
}

fn device_in_words(
    context: &Context,
    device: SeatDevice,
    seating: &Seating,
    is_by_turns: bool,
) -> String {
    let phrase = match device {
        _ if !seating.is_shared() => Phrase::SeatAnyDevice,
        SeatDevice::Keys(half) if seating.is_keyboard_split() => half_in_words(half),
        SeatDevice::Keys(_) => Phrase::SeatKeyboard,
        SeatDevice::Pad(None) => Phrase::SeatNoGamepad,
        SeatDevice::Pad(Some(pad)) => {
            let number = context.equipment.pads.range(..=pad).count();
            return context.language.count(Phrase::SeatGamepad, number);
        }
        SeatDevice::Pointer if is_by_turns => Phrase::SeatPassedRound,
        SeatDevice::Pointer => Phrase::SeatTouch,
    };
    context.say(phrase).into()
}

fn skill_blurb(skill: Skill) -> Phrase {
    match skill {
        Skill::Easy => Phrase::SkillEasyBlurb,
        Skill::Normal => Phrase::SkillNormalBlurb,
        Skill::Hard => Phrase::SkillHardBlurb,
        Skill::Best => Phrase::SkillBestBlurb,
        _ => Phrase::SkillRandomBlurb,
    }
}

fn main_controls(game: GameId) -> &'static [(Phrase, &'static [Control])] {
    use Control as C;
    const CURSOR: &[(Phrase, &[C])] = &[
        (Phrase::Move, &[C::Up, C::Left, C::Down, C::Right]),
        (Phrase::Select, &[C::Select]),
        (Phrase::Hint, &[C::Hint]),
        (Phrase::Shuffle, &[C::Shuffle]),
    ];
    match game {
        _ if game.info().scope == Scope::Piece => &[
            (Phrase::Move, &[C::MoveLeft, C::MoveRight]),
            (Phrase::SeatKeysTurn, &[C::TurnLeft, C::TurnRight]),
            (Phrase::SeatKeysDrop, &[C::SoftDrop, C::HardDrop]),
            (Phrase::Hold, &[C::Hold]),
        ],
        GameId::Snake => &[(Phrase::Steer, &[C::Up, C::Left, C::Down, C::Right])],
        GameId::Onet => CURSOR,
        _ => &CURSOR[..2],
    }
}

fn key_hints(
    context: &Context,
    seating: &Seating,
    seat: Seat,
    controls: &[(Phrase, &[Control])],
) -> Vec<KeyHint> {
    let (usual, in_use) =
        (context.settings.bindings.clone().on(context.surface), context.equipment.in_hand.kind());
    let first = |&control| seating.triggers(seat, control, &usual, in_use).first().copied();
    let hints = controls.iter().map(|&(label, controls)| KeyHint {
        label: context.say(label),
        triggers: controls.iter().filter_map(first).collect(),
    });
    hints.filter(|hint| !hint.triggers.is_empty()).collect()
}

fn in_words(context: &Context, hints: &[KeyHint]) -> String {
    let words = hints.iter().map(|KeyHint { label, triggers }| {
        let names: Vec<_> = triggers.iter().map(|trigger| trigger.name(context.language)).collect();
        format!("{label}: {}", names.join(" "))
    });
    words.collect::<Vec<_>>().join(" · ")
}
