//! The list of finished games.

use grid_core::{Named, Status};

use super::{
    command::{Command, PageId, ReplayFilter},
    context::{Context, chooser},
    page::{Item, Layout, Look, MEDALS, Page},
};
use crate::{
    game_id::GameId,
    input::Step,
    profile::Replay,
    store::{FileId, Folder, KEPT_REPLAYS, Ranking},
    text::{self, Phrase},
};

/// Those of one `game`, or of all.
pub(super) fn replays(context: &Context, game: Option<GameId>, filter: ReplayFilter) -> Page {
    let mut page = Page::new(Layout::Gallery, context.say(Phrase::Replays), game);
    page.subtitle = context.language.count(Phrase::ReplaysKept, KEPT_REPLAYS);
    match context.replays {
        None => page.add(context.loading()),
        Some([]) => page.add(context.note(Phrase::NoReplays, Phrase::NoReplaysYet)),
        Some(all) => {
            choosers(context, game, filter).into_iter().for_each(|item| page.add(item));
            let items = matching(context, all, game, filter);
            if items.is_empty() {
                page.add(context.note(Phrase::ReplaysNoMatch, Phrase::ReplaysNoMatchText));
            }
            items.into_iter().for_each(|item| page.add(item));
        }
    }
    page
}

fn choosers(context: &Context, game: Option<GameId>, filter: ReplayFilter) -> [Item; 2] {
    let games: Vec<_> = [None].into_iter().chain(GameId::ALL.iter().copied().map(Some)).collect();
    let other_game = |step: Step| PageId::Replays(step.cycle(&games, game), filter);
    let other_filter = |step: Step| PageId::Replays(game, step.cycle(&ReplayFilter::ALL, filter));
    let game_title = game.map_or(Phrase::AllGames, GameId::title);
    [
        chooser(context.say(Phrase::Game), context.say(game_title), other_game),
        chooser(context.say(Phrase::ReplaysShow), context.say(filter.title()), other_filter),
    ]
}

fn matching(
    context: &Context,
    all: &[Replay],
    game: Option<GameId>,
    filter: ReplayFilter,
) -> Vec<Item> {
    let medals = medals(context);
    let of_game = all.iter().filter(|replay| game.is_none_or(|game| game == replay.game));
    let items = of_game.filter_map(|replay| {
        let place = medals.iter().find(|(file, _)| *file == replay.file).map(|&(_, place)| place);
        let is_shown = match filter {
            ReplayFilter::All => true,
            ReplayFilter::Won => replay.header.status == Status::Won,
            ReplayFilter::Best => place.is_some(),
        };
        is_shown.then(|| item(context, replay, place))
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
    let mut detail = vec![
        context.say(header.status.into()).into(),
        context.language.count(Phrase::Points, header.score),
    ];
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
