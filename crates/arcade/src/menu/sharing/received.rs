//! The page that says what a code or a fumen holds, before it is played.

use std::sync::Arc;

use crate::{
    game_id::GameId,
    input::Surface,
    menu::{
        command::{Command, LevelSource},
        context::Context,
        page::{Item, Layout, Look, Page},
        sharing_commands::SharingCommand,
        together_commands::TogetherCommand,
    },
    play::{MatchSetup, Setup},
    share::{Fumen, Shared},
    store::Outcome,
    text::Phrase,
};

pub(super) fn page(
    context: &Context,
    shared: &Shared,
    goal: &str,
    outcome: Option<&Outcome>,
) -> Page {
    let (setup, language) = (shared.setup(), context.language);
    let mut page = Page::new(Layout::List, setup.title(language), Some(setup.game()));
    page.subtitle = [setup.game().title(), shared.kind()].map(|it| context.say(it)).join(" · ");

    let button = |label, command| context.button(label, Command::Sharing(command));
    let deal = |label, seed| button(label, SharingCommand::PlayDeal(setup.clone(), seed));
    let seed = shared.seed().or(shared.header().map(|header| header.seed));
    page.add(
        match shared {
            Shared::Deal { seed, .. } => deal(Phrase::Play, *seed),
            Shared::Level(setup) => context.button(Phrase::Play, Command::Start(setup.clone())),
            Shared::Replay { json, .. } => {
                button(Phrase::WatchReplay, SharingCommand::Watch(json.clone()))
            }
        }
        .look(Look::Primary),
    );
    if let (Shared::Replay { json, .. }, None) = (shared, MatchSetup::of(&**setup)) {
        let race = Command::Together(TogetherCommand::RaceText(json.clone()));
        page.add(context.button(Phrase::RaceIt, race));
    }
    if let Some(seed) = seed.filter(|_| outcome.is_some()) {
        let save = button(Phrase::SaveLevelFile, SharingCommand::SaveFile(shared.clone()));
        let is_of_room = MatchSetup::of(&**setup).is_some_and(MatchSetup::has_remote_players);
        let play = (!is_of_room).then(|| deal(Phrase::PlayThisDeal, seed));
        page.add_row(play.into_iter().chain([save]));
    }
    if shared.has_level() {
        add_keep_and_edit(context, &mut page, setup);
    }

    let fact = |label: &str, value: &str| format!("{label}: {value}");
    let options = setup.options().into_iter();
    let mut facts: Vec<_> =
        options.map(|(key, value)| fact(&language.option(key), &language.option(&value))).collect();
    facts.extend(seed.map(|seed| fact(context.say(Phrase::Seed), &seed.to_string())));
    let (heading, first) = match outcome {
        // In place of a goal, a match comes with how it ended.
        Some(_) if shared.is_match() => (goal.into(), ""),
        Some(outcome) => {
            let result = outcome.ranking.result(outcome.score, outcome.time, language);
            let help = if outcome.assisted { context.say(Phrase::PlayedWithHelp) } else { "" };
            (format!("{} · {result}", context.say(outcome.status.into())), help)
        }
        None => (context.say(setup.mode().title).into(), goal),
    };
    let detail = format!("{first} {}", facts.join(" · "));
    page.add(Item::new(heading, Command::Nothing).detail(detail.trim()).look(Look::Note));
    page
}

pub(super) fn fumen(context: &Context, fumen: &Fumen, number: usize) -> Page {
    let game = GameId::Tetris;
    let mut page = Page::new(Layout::List, context.say(Phrase::Fumen), Some(game));
    page.subtitle = context.say(game.title()).into();
    let setup = fumen.setup(number);
    page.add(match &setup {
        Ok(setup) => {
            context.button(Phrase::Play, Command::Start(setup.clone())).look(Look::Primary)
        }
        Err(refusal) => (context.button(Phrase::Play, Command::Refuse).look(Look::Warning))
            .detail(refusal.message(context.language)),
    });
    if fumen.page_count() > 1 {
        let turn = context.button(Phrase::FumenPage, Command::Sharing(SharingCommand::TurnFumen));
        page.add(turn.value(format!("{number} / {}", fumen.page_count())).look(Look::Chooser));
    }
    if let Ok(setup) = &setup {
        add_keep_and_edit(context, &mut page, setup);
    }
    page
}

fn add_keep_and_edit(context: &Context, page: &mut Page, setup: &Arc<dyn Setup>) {
    let Some((_, text)) = Shared::Level(setup.clone()).file() else { return };
    let source = LevelSource { text: Some(text.clone()), file: None };
    let keep = context.button(Phrase::KeepInMyLevels, Command::KeepLevel(setup.game(), text));
    let edit = context.button(Phrase::EditLevel, Command::Edit(setup.game(), source));
    page.add_row([keep].into_iter().chain((context.surface != Surface::Terminal).then_some(edit)));
}
