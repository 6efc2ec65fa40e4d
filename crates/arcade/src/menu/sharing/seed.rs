//! The page that asks what to play with a seed.

use std::sync::Arc;

use grid_core::Named;

use crate::{
    game_id::GameId,
    input::Step,
    menu::{
        command::{Command, PageId},
        context::{Context, chooser},
        page::{Layout, Look, Page},
        sharing_commands::{SharingCommand, SharingPage},
    },
    play::Setup,
    text::Phrase,
};

pub(super) fn page(context: &Context, seed: u64, setup: &Arc<dyn Setup>) -> Page {
    let (game, language) = (setup.game(), context.language);
    let title = format!("{} {seed}", context.say(Phrase::Seed));
    let mut page = Page::new(Layout::List, title, Some(game));
    page.subtitle = context.say(Phrase::SeedNeedsSameChoices).into();
    let play = Command::Sharing(SharingCommand::PlayDeal(setup.clone(), seed));
    page.add(context.button(Phrase::Play, play).look(Look::Primary));

    let mut add = |label: &str, value: &str, other: &dyn Fn(Step) -> Option<Arc<dyn Setup>>| {
        let setup = |step| other(step).unwrap_or_else(|| setup.clone());
        let other = |step| PageId::Sharing(SharingPage::Seed { seed, setup: setup(step) });
        page.add(chooser(label, value, other));
    };
    add(context.say(Phrase::Game), context.say(game.title()), &|step| {
        let other = step.cycle(GameId::ALL, game);
        other.offered_mode(other.modes()[0].name)
    });
    let modes: Vec<_> = game.modes().iter().map(|mode| mode.name).collect();
    add(context.say(Phrase::Mode), context.say(setup.mode().title), &|step| {
        game.offered_mode(step.cycle(&modes, setup.mode().name))
    });
    if let Some(level) = setup.level() {
        let mut open = game.levels();
        open.retain(|&level| game.is_open(level, context.records_of(game)));
        add(context.say(Phrase::SharedLevel), &setup.title(language), &|step| {
            game.offered_level(step.cycle(&open, level))
        });
    }
    for (index, (key, value)) in setup.options().into_iter().enumerate() {
        add(&language.option(key), &language.option(&value), &|step| {
            Some(setup.stepped(index, step))
        });
    }
    page
}
