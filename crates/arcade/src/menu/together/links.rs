//! What other pages have about matches.

use std::sync::Arc;

use crate::{
    game_id::GameId,
    menu::{
        command::{Command, PageId},
        context::Context,
        online_commands::{OnlinePage, RoomPlan},
        page::{Item, Look, Page},
        together_commands::{MatchPlan, TogetherCommand, TogetherPage},
    },
    play::{self, Setup},
    store::{Category, Folder},
    text::Phrase,
};

pub(in crate::menu) fn link(context: &Context, game: GameId) -> Option<Item> {
    let seats = PageId::Together(MatchPlan::first_of(game)?, TogetherPage::Seats);
    Some(context.link(Phrase::PlayTogether, seats))
}

pub(in crate::menu) fn online_link(context: &Context, plan: Arc<MatchPlan>) -> Item {
    let (seats, wins) = (RoomPlan::FEWEST_SEATS, context.settings.line_up.wins.count());
    let start = OnlinePage::Start(RoomPlan { plan, seats, wins });
    context.link(Phrase::PlayOnline, PageId::Online(start))
}

/// `None` if the table has no record.
pub(in crate::menu) fn race_my_best(
    context: &Context,
    game: GameId,
    category: &Category,
) -> Option<Item> {
    let best = context.records_of(game).best(category).first()?;
    let race = TogetherCommand::RaceFile(Folder::Replays.file(&best.replay));
    Some(context.button(Phrase::RaceMyBest, Command::Together(race)))
}

/// A line for each bot that has been played in each kind of match. It leads to that match.
pub(in crate::menu) fn add_tallies(context: &Context, page: &mut Page, game: GameId) {
    let mut heading =
        Some(context.button(Phrase::AgainstBots, Command::Nothing).look(Look::Heading));
    for setup in game.match_modes() {
        for (_, skill, tally) in
            context.history.matches.all().into_iter().filter(|it| it.0 == setup.kind())
        {
            page.add_row(heading.take());
            let label = [setup.mode().title, play::skill_title(skill)].map(|it| context.say(it));
            let seats = PageId::Together(MatchPlan::new(setup.clone()), TogetherPage::Seats);
            page.add(
                Item::new(label.join(" · "), Command::Open(seats))
                    .detail(tally.words(context.language)),
            );
        }
    }
}

pub(in crate::menu) fn add_topics(context: &Context, page: &mut Page, game: GameId) {
    let own = match game {
        GameId::Onet => None,
        GameId::Tetris => Some((Phrase::GuideVersus, Phrase::GuideVersusText)),
        GameId::Match3 => Some((Phrase::GuideByTurns, Phrase::GuideByTurnsText)),
        GameId::Snake => Some((Phrase::GuideArena, Phrase::GuideArenaText)),
    };
    for (title, text) in own.into_iter().chain([(Phrase::GuideRaces, Phrase::GuideRacesText)]) {
        page.add(context.note(title, text));
    }
}
