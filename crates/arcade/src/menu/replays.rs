//! The list of finished games.

use grid_core::{Named, Status};

use super::{
    command::{Command, PageId, ReplayFilter, ReplayUse},
    context::{Context, chooser},
    page::{Item, Layout, Look, MEDALS, Page},
    together_commands::TogetherCommand,
};
use crate::{
    game_id::GameId,
    input::Step,
    play::MatchSetup,
    profile::Replay,
    store::{FileId, Folder, KEPT_REPLAYS, Ranking},
    text::{self, Phrase},
};

/// Those of one `game`, or of all.
pub(super) fn replays(
    context: &Context,
    game: Option<GameId>,
    filter: ReplayFilter,
    purpose: ReplayUse,
) -> Page {
    let mut page = Page::new(Layout::Gallery, context.say(Phrase::Replays), game);
    page.subtitle = context.language.count(Phrase::ReplaysKept, KEPT_REPLAYS);
    match context.replays {
        None => page.add(context.loading()),
        Some([]) => page.add(context.note(Phrase::NoReplays, Phrase::NoReplaysYet)),
        Some(all) => {
            choosers(context, game, filter, purpose).into_iter().for_each(|item| page.add(item));
            let items = matching(context, all, game, filter, purpose);
            if items.is_empty() {
                page.add(context.note(Phrase::ReplaysNoMatch, Phrase::ReplaysNoMatchText));
            }
            items.into_iter().for_each(|item| page.add(item));
        }
    }
    page
}

fn choosers(
    context: &Context,
    game: Option<GameId>,
    filter: ReplayFilter,
    purpose: ReplayUse,
) -> [Item; 3] {
    let games: Vec<_> = [None].into_iter().chain(GameId::ALL.iter().copied().map(Some)).collect();
    let other_game = |step: Step| PageId::Replays(step.cycle(&games, game), filter, purpose);
    let other_filter =
        |step: Step| PageId::Replays(game, step.cycle(&ReplayFilter::ALL, filter), purpose);
    let (purpose_title, other_purpose) = match purpose {
        ReplayUse::Watch => (Phrase::ReplaysWatchIt, ReplayUse::Race),
        ReplayUse::Race => (Phrase::RaceIt, ReplayUse::Watch),
    };
    let game_title = game.map_or(Phrase::AllGames, GameId::title);
    [
        chooser(context.say(Phrase::Game), context.say(game_title), other_game),
        chooser(context.say(Phrase::ReplaysShow), context.say(filter.title()), other_filter),
        chooser(context.say(Phrase::ReplaysUse), context.say(purpose_title), |_| {
            PageId::Replays(game, filter, other_purpose)
        }),
    ]
}

fn matching(
    context: &Context,
    all: &[Replay],
    game: Option<GameId>,
    filter: ReplayFilter,
    purpose: ReplayUse,
) -> Vec<Item> {
    let medals = medals(context);
    let of_game = all.iter().filter(|replay| game.is_none_or(|game| game == replay.game));
    let items = of_game.filter_map(|replay| {
        let place = medals.iter().find(|(file, _)| *file == replay.file).map(|&(_, place)| place);
        let is_shown = match filter {
            ReplayFilter::All => true,
            ReplayFilter::Won => {
                replay.about.as_ref().map_or(replay.header.status, |it| it.status) == Status::Won
            }
            ReplayFilter::Best => place.is_some(),
        };
        let item = is_shown.then(|| item(context, replay, place))?;
        if purpose == ReplayUse::Watch {
            return Some(item);
        }
        // A match has no one player to be a ghost.
        let is_solo = MatchSetup::of(&*replay.about.as_ref()?.setup).is_none();
        let command = Command::Together(TogetherCommand::RaceFile(replay.file.clone()));
        is_solo.then_some(Item { command, ..item })
    });
    items.collect()
}

/// The replay and the place of every record that has a medal.
fn medals(context: &Context) -> Vec<(FileId, u8)> {
    let tables = (context.history.records.values())
        .flat_map(|records| records.categories().map(|category| records.best(category)));
    (tables.flat_map(|table| table.iter().zip(1..=MEDALS)))
        .map(|(record, place)| (Folder::Replays.file(&record.replay), place))
        .collect()
}

fn item(context: &Context, replay: &Replay, place: Option<u8>) -> Item {
    let (game, header, played) = (replay.game, &replay.header, replay.about.as_ref());
    let mut detail = match played.and_then(|played| played.results.get(context.language as usize)) {
        Some(result) => vec![result.words()],
        None => vec![
            context.say(header.status.into()).into(),
            context.language.count(Phrase::Points, header.score),
        ],
    };
    detail.extend(played.map(|played| match game.ranking(&header.mode) {
        Ranking::Score => text::clock(played.time),
        Ranking::Time => text::stopwatch(played.time),
    }));
    detail.extend(header.assists.bot.then(|| context.say(Phrase::Bot).into()));
    let mode = context.title_of(replay, played.map(|played| &*played.setup));
    Item::new(
        format!("{} · {mode}", context.say(game.title())),
        Command::Watch(replay.file.clone()),
    )
    .detail(detail.join(" · "))
    .value(context.date(replay.date))
    .look(Look::PastGame { game, place })
    .replay(replay.file.clone())
}
