//! The list of controls, the keys of one control, and the dialog that waits for a new key.

use grid_core::Named;

use super::{
    command::{Command, PageId},
    context::Context,
    page::{Item, Layout, Look, Page},
};
use crate::{
    game_id::GameId,
    input::{Bindings, Control, Device, Rebinding, Scope, Surface, Trigger},
    text::Phrase,
};

/// The list names so many keys of a control, and as many buttons. Its own page has them all.
const MOST_NAMED: usize = 3;

pub(super) fn controls(context: &Context) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::Controls), None);
    page.subtitle = context.say(Phrase::ControlsNote).into();
    let bindings = context.settings.bindings.clone().on(context.surface);
    for group in Control::ALL.chunk_by(|a, b| a.scope() == b.scope()) {
        page.add(
            Item::new(games_of(context, group[0].scope()), Command::Nothing).look(Look::Heading),
        );
        for &control in group {
            let item = context.link(control.label(), PageId::Control(control));
            page.add(with_bindings(item, context, &bindings, control));
        }
    }
    page.add(context.button(Phrase::ResetControls, Command::ResetControls));
    page.focus = 1;
    page
}

pub(super) fn control(context: &Context, control: Control) -> Page {
    let mut page = Page::new(Layout::List, context.say(control.label()), None);
    if control == Control::FirmDrop {
        page.subtitle = context.say(Phrase::FirmDropNote).into();
    }
    // A terminal's spare letter is in no setting, so it cannot be removed.
    let bindings = context.settings.bindings.clone().on(Surface::Window);
    let change = context.link(Phrase::ChangeKey, PageId::Rebind(control, Rebinding::Replace));
    page.add(with_bindings(change, context, &bindings, control));
    page.add(context.link(Phrase::AddKey, PageId::Rebind(control, Rebinding::Add)));
    for trigger in bindings.triggers(control) {
        let label = match Device::of(trigger) {
            Device::Gamepad if context.surface == Surface::Terminal => continue,
            Device::Gamepad => Phrase::RemoveButton,
            _ => Phrase::RemoveKey,
        };
        let label = context.language.fill(label, &[("key", trigger.name(context.language).into())]);
        page.add(Item::new(label, Command::Unbind(control, trigger)));
    }
    page
}

pub(super) fn rebind(context: &Context, control: Control) -> Page {
    let mut page = Page::new(Layout::Dialog, context.say(control.label()), None);
    page.subtitle = context.say(Phrase::PressToBind).into();
    page.add(context.button(Phrase::Cancel, Command::Back));
    page
}

fn games_of(context: &Context, scope: Scope) -> String {
    if scope == Scope::Everywhere {
        return context.say(Phrase::AllGames).into();
    }
    let games = GameId::ALL.iter().filter(|game| game.info().scope == scope);
    games.map(|game| context.say(game.title())).collect::<Vec<_>>().join(" · ")
}

/// Gives an item the control's keys and buttons, and a warning if another control has one of them.
fn with_bindings(item: Item, context: &Context, bindings: &Bindings, control: Control) -> Item {
    let language = context.language;
    let names = |device| {
        let own = bindings.triggers(control).filter(|&trigger| Device::of(trigger) == device);
        let mut names: Vec<_> = own.map(|trigger: Trigger| trigger.name(language)).collect();
        if names.len() > MOST_NAMED {
            names.truncate(MOST_NAMED);
            names.push("…".into());
        }
        if names.is_empty() { "–".into() } else { names.join(", ") }
    };
    let item = item.value(match context.surface {
        Surface::Window | Surface::Page => language.fill(
            Phrase::KeysAndPad,
            &[("keys", names(Device::Keyboard).into()), ("buttons", names(Device::Gamepad).into())],
        ),
        Surface::Terminal => names(Device::Keyboard),
    });
    let Some((trigger, rival)) = bindings.conflict(control) else { return item };
    let (key, rival) = (trigger.name(language), context.say(rival.label()));
    let conflict =
        language.fill(Phrase::Conflict, &[("key", key.into()), ("control", rival.into())]);
    item.detail(conflict).look(Look::Warning)
}
