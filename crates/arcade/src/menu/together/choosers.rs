//! The items that choose what is played: the game, the kind of match, and its mode, level and options.

use std::sync::Arc;

use grid_core::Named;

use crate::{
    game_id::GameId,
    input::Step,
    menu::{
        command::PageId,
        context::{Context, chooser},
        page::Page,
        suggestion,
        together_commands::MatchPlan,
    },
    my_levels::MyLevel,
    play::{MatchSetup, Setup},
    text::Phrase,
};

type Other<'a> = &'a dyn Fn(Step) -> Option<Arc<MatchPlan>>;

/// `page_of` gives the same page with another plan.
pub(in crate::menu) fn add_to(
    page: &mut Page,
    context: &Context,
    plan: &Arc<MatchPlan>,
    page_of: &dyn Fn(Arc<MatchPlan>) -> PageId,
) {
    let (setup, game, language) = (&plan.setup, plan.setup.game(), context.language);
    let mut add = |label: &str, value: &str, other: Other| {
        let other = |step| other(step).unwrap_or_else(|| plan.clone());
        page.add(chooser(label, value, |step| page_of(other(step))));
    };
    add(context.say(Phrase::Game), context.say(game.title()), &|step| {
        MatchPlan::first_of(step.cycle(GameId::ALL, game))
    });
    let kinds = game.match_modes();
    if kinds.len() > 1 {
        add(context.say(Phrase::MatchKind), context.say(setup.mode().title), &|_| {
            kinds.iter().find(|other| other.kind() != setup.kind()).cloned().map(MatchPlan::new)
        });
    }
    if let Some(solo) = setup.solo() {
        let own_levels = own_levels(context, game);
        let own = own_levels.iter().position(|it| Some(&it.file) == plan.own_level.as_ref());
        let mode = if own.is_some() { Phrase::MyLevels } else { card_title(&*solo) };
        add(context.say(Phrase::Mode), context.say(mode), &|step| {
            let modes = suggestion::modes(context, game);
            let index = modes.iter().position(|mode| mode.mode().name == solo.mode().card);
            let index = index.filter(|_| own.is_none()).unwrap_or(modes.len());
            match modes.get(step.wrapping(index, modes.len() + own_levels.len().min(1))) {
                Some(mode) => race(&**mode),
                None => race_of_own(own_levels.first()?),
            }
        });
        let label = context.say(Phrase::SharedLevel);
        if let Some(own) = own {
            let other = |step: Step| race_of_own(own_levels[step.wrapping(own, own_levels.len())]);
            return add(label, &own_levels[own].title(language), &other);
        } else if let Some(level) = solo.level() {
            let mut open = game.levels();
            open.retain(|&level| game.is_open(level, context.records_of(game)));
            add(label, &solo.title(language), &|step| {
                race(&*game.offered_level(step.cycle(&open, level))?)
            });
        }
    }
    for (index, (key, value)) in setup.options().into_iter().enumerate() {
        add(&language.option(key), &language.option(&value), &|step| {
            Some(MatchPlan::new(setup.with_step(index, step)))
        });
    }
}

/// A mode that is an option of another goes by that one's name.
fn card_title(solo: &dyn Setup) -> Phrase {
    solo.game().mode(solo.mode().card).unwrap_or(solo.mode()).title
}

/// Those that can be played.
fn own_levels<'a>(context: &Context<'a>, game: GameId) -> Vec<&'a MyLevel> {
    let all = context.my_levels.into_iter().flatten();
    all.filter(|level| level.game == game && level.setup.is_ok()).collect()
}

fn race(solo: &dyn Setup) -> Option<Arc<MatchPlan>> {
    MatchSetup::race(solo).ok().map(MatchPlan::new)
}

fn race_of_own(level: &MyLevel) -> Option<Arc<MatchPlan>> {
    let setup = MatchSetup::race(level.setup.as_deref().ok()?).ok()?;
    Some(Arc::new(MatchPlan { setup, own_level: Some(level.file.clone()) }))
}
