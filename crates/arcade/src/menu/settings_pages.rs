//! The settings pages, and the credits.

use grid_core::Named;

use super::{
    command::{Command, PageId},
    context::Context,
    page::{Item, Layout, Look, Page},
};
use crate::{
    game_id::GameId,
    games::all_settings,
    input::{Bindings, Control, Scope, Surface, Trigger},
    request::Request,
    settings::{Reward, Setting, SettingsPage, kinds::Shown},
    text::Phrase,
};

pub(super) fn settings(context: &Context) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::Settings), None);
    add_settings(context, &mut page, None);
    let mut links = vec![context.link(Phrase::Controls, PageId::Controls)];
    for &game in GameId::ALL {
        let mut pages: Vec<_> = game.settings().iter().filter_map(Setting::page).collect();
        pages.dedup();
        links.extend(
            pages.iter().map(|&own| context.link(own.title, PageId::GameSettings(game, own))),
        );
    }
    page.add_row(links);
    // Elsewhere these are commands. An import could push out the save of a game that is open.
    if context.surface == Surface::Page && context.playing.is_none() {
        page.add_row([
            context.button(Phrase::ExportProfile, Command::ExportProfile),
            context.button(Phrase::ImportProfile, Command::Request(Request::PickFile)),
        ]);
    }
    page
}

pub(super) fn game_settings(context: &Context, game: GameId, own: SettingsPage) -> Page {
    let mut page = Page::new(Layout::List, context.say(own.title), Some(game));
    page.subtitle = own.note.map(|note| context.say(note)).unwrap_or_default().into();
    add_settings(context, &mut page, Some(own));
    page
}

pub(super) fn controls(context: &Context) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::Controls), None);
    page.subtitle = context.say(Phrase::ControlsNote).into();
    let bindings = context.settings.bindings.clone().on(context.surface);
    for group in Control::ALL.chunk_by(|a, b| a.scope() == b.scope()) {
        page.add(
            Item::new(games_of(context, group[0].scope()), Command::Nothing).look(Look::Heading),
        );
        group.iter().for_each(|&control| page.add(control_item(context, &bindings, control)));
    }
    page.add(context.button(Phrase::ResetControls, Command::ResetControls));
    page.focus = 1;
    page
}

pub(super) fn rebind(context: &Context, control: Control) -> Page {
    let mut page = Page::new(Layout::Dialog, context.say(control.label()), None);
    page.subtitle = context.say(Phrase::PressToBind).into();
    page.add(context.button(Phrase::Cancel, Command::Back));
    page
}

pub(super) fn credits(context: &Context) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::Credits), None);
    page.subtitle = format!("Grid Arcade {}", env!("CARGO_PKG_VERSION"));
    page.add(context.note(Phrase::CreditProgram, Phrase::CreditProgramText));
    page.add(context.note(Phrase::CreditPictures, Phrase::CreditPicturesText));
    page.add(context.note(Phrase::CreditFont, Phrase::CreditFontText));
    page.add(context.note(Phrase::CreditSound, Phrase::CreditSoundText));
    page
}

fn add_settings(context: &Context, page: &mut Page, which: Option<SettingsPage>) {
    let stars = page.game.map_or(0, |game| stars_won(context, game));
    for setting in all_settings().iter().filter(|setting| setting.page() == which) {
        let Some(title) = setting.title(context.surface, context.language) else { continue };
        let (value, look) = match setting.show(context.settings, context.language) {
            Shown::Text(value) => (value, Look::Chooser),
            Shown::Slider(value, share) => (value, Look::Slider(share)),
            Shown::Colour(value) => (value, Look::Swatch(setting.key())),
        };
        let (earned, locked) =
            setting.rewards.split_at(setting.rewards.partition_point(|it| it.stars <= stars));
        let offered = earned.last().map_or(setting, |reward| &reward.opens);
        page.add(Item::new(title, Command::Adjust(offered)).value(value).look(look));
        locked.iter().for_each(|reward| page.add(locked_item(context, reward, stars)));
    }
}

fn stars_won(context: &Context, game: GameId) -> u32 {
    let records = context.records_of(game);
    game.levels().into_iter().map(|level| u32::from(records.progress(level).stars.count())).sum()
}

/// Shows a reward that cannot be chosen yet, and what it takes.
fn locked_item(context: &Context, reward: &Reward, stars: u32) -> Item {
    let gaps = [("stars", reward.stars.into()), ("count", (reward.stars - stars).into())];
    let look = match context.surface {
        Surface::Window | Surface::Page => Look::Diagram(reward.title),
        Surface::Terminal => Look::Note,
    };
    let price = context.language.fill(Phrase::RewardTakesStars, &gaps);
    context.button(reward.title, Command::Refuse).detail(price).look(look)
}

fn games_of(context: &Context, scope: Scope) -> String {
    if scope == Scope::Everywhere {
        return context.say(Phrase::AllGames).into();
    }
    let games = GameId::ALL.iter().filter(|game| game.info().scope == scope);
    games.map(|game| context.say(game.title())).collect::<Vec<_>>().join(" · ")
}

fn control_item(context: &Context, bindings: &Bindings, control: Control) -> Item {
    let language = context.language;
    let names = |on_gamepad: bool| {
        let triggers = bindings.triggers(control);
        let own = triggers.filter(|trigger| matches!(trigger, Trigger::Button(_)) == on_gamepad);
        let names: Vec<_> = own.map(|trigger| trigger.name(language)).collect();
        if names.is_empty() { "–".into() } else { names.join(", ") }
    };
    let value = match context.surface {
        Surface::Window | Surface::Page => language.fill(
            Phrase::KeysAndPad,
            &[("keys", names(false).into()), ("buttons", names(true).into())],
        ),
        Surface::Terminal => names(false),
    };
    let item = context.link(control.label(), PageId::Rebind(control)).value(value);
    let Some((trigger, rival)) = bindings.conflict(control) else { return item };
    let (key, rival) = (trigger.name(language), context.say(rival.label()));
    let conflict =
        language.fill(Phrase::Conflict, &[("key", key.into()), ("control", rival.into())]);
    item.detail(conflict).look(Look::Warning)
}
