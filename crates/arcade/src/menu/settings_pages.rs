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
    input::Surface,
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
    if game.tryout(own).is_some() {
        let tryout = context.button(Phrase::Tryout, Command::TryOut(game, own));
        page.add(tryout.detail(context.say(Phrase::TryoutNote)));
    }
    add_settings(context, &mut page, Some(own));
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
