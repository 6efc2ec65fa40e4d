//! The dialog that opens a level.

use super::{
    command::Command,
    context::Context,
    dialogs::{dialog, paused},
    page::{Idea, Look, Page},
};
use crate::{
    game_kit::{GoalMark, ModeKind, Stat},
    text::Phrase,
};

pub(super) fn level_card(context: &Context) -> Page {
    let Some(playing) = context.playing else { return paused(context) };
    let (setup, hud) = (playing.setup(), playing.hud(context.language));
    let mut page = dialog(context, Phrase::Level);
    page.title = setup.title(context.language);
    let figures = hud.figures(context.language);
    let is_goal = |stat: &&Stat| stat.goal.is_some_and(|mark| mark != GoalMark::SCORE);
    // The figure that leads is the limit, unless it is itself a goal, or the stopwatch of a race.
    let limit = figures.get(usize::from(setup.mode().kind == ModeKind::Race));
    let limit = limit.filter(|lead| !is_goal(lead));
    page.facts = figures.iter().filter(is_goal).chain(limit).cloned().collect();
    page.subtitle = hud.goal;
    let idea = setup.level().and_then(|level| setup.game().idea_of(level));
    page.idea = idea.map(|(topic, text)| Idea {
        topic,
        title: context.language.fill(Phrase::NewIdea, &[("name", context.say(topic).into())]),
        text: context.say(text),
    });
    page.add_row([
        context.button(Phrase::Back, Command::Leave),
        context.button(Phrase::Play, Command::Begin).look(Look::Primary),
    ]);
    page.focus = 1;
    page
}
