//! A campaign, as a path that winds through its chapters.

use grid_core::{LevelNumber, Stars, Status};

use super::{
    command::Command,
    context::Context,
    page::{Item, Layout, Look, Page},
    suggestion,
};
use crate::{game_id::GameId, game_kit::ModeKind, store::Outcome, text::Phrase};

const MOST_LEVELS_IN_ROW: usize = 4;

/// Every other row runs from right to left, so the items are in the order that they are seen in.
pub(super) fn levels(context: &Context, game: GameId) -> Page {
    let campaign = game.modes().iter().find(|mode| mode.kind == ModeKind::Campaign);
    let name = context.say(campaign.map_or(Phrase::Campaign, |mode| mode.title));
    let title = format!("{} · {name}", context.say(game.title()));
    let mut page = Page::new(Layout::Map, title, Some(game));
    let levels = game.levels();
    let (earned, count) = stars(context, game, &levels);
    page.subtitle = (context.language)
        .fill(Phrase::StarsEarned, &[("earned", earned.into()), ("count", count.into())]);

    let mut runs_back = false;
    for chapter in levels.chunk_by(|&a, &b| game.chapter_of(a) == game.chapter_of(b)) {
        page.add(chapter_item(context, game, chapter));
        let rows = chapter.len().div_ceil(MOST_LEVELS_IN_ROW);
        for row in chapter.chunks(chapter.len().div_ceil(rows)) {
            let mut stops: Vec<_> = row.iter().filter_map(|&n| stop(context, game, n)).collect();
            if runs_back {
                stops.reverse();
            }
            page.add_row(stops);
            runs_back = !runs_back;
        }
    }
    let next = suggestion::next_level(game, context.records_of(game)).or(levels.last().copied());
    page.focus = next.and_then(|level| page.index_of_level(level)).unwrap_or(0);
    page
}

/// Points the page of levels at the one just played, or after a win at the next.
pub(crate) fn focus_level_after(page: &mut Page, outcome: &Outcome) {
    let Some(played) = outcome.category.level else { return };
    let next = page.index_of_level(played.next()).filter(|_| outcome.status == Status::Won);
    page.focus = next.or(page.index_of_level(played)).unwrap_or(page.focus);
}

pub(super) fn levels_won(context: &Context, game: GameId) -> String {
    let (levels, records) = (game.levels(), context.records_of(game));
    let won = levels.iter().filter(|&&level| records.progress(level).stars != Stars::None).count();
    context.language.fill(Phrase::LevelsWon, &[("won", won.into()), ("count", levels.len().into())])
}

/// How many these levels have earned, and how many they could.
fn stars(context: &Context, game: GameId, levels: &[LevelNumber]) -> (usize, usize) {
    let earned = |&level| usize::from(context.records_of(game).progress(level).stars.count());
    (levels.iter().map(earned).sum(), levels.len() * usize::from(Stars::Three.count()))
}

fn chapter_item(context: &Context, game: GameId, levels: &[LevelNumber]) -> Item {
    let index = game.chapter_of(levels[0]);
    let title = game.info().chapters.get(index).map_or(game.title(), |chapter| chapter.title);
    let (earned, count) = stars(context, game, levels);
    let item = context.button(title, Command::Nothing);
    item.value(format!("{earned} / {count}")).look(Look::Chapter(index))
}

fn stop(context: &Context, game: GameId, number: LevelNumber) -> Option<Item> {
    let (setup, records) = (game.offered_level(number)?, context.records_of(game));
    let locked = !game.is_open(number, records);
    let title = setup.title(context.language);
    let (note, command) = match locked {
        true => (context.say(Phrase::Locked).into(), Command::Refuse),
        false => (context.best_result(&*setup), Command::Start(setup)),
    };
    let look = Look::Level { number, stars: records.progress(number).stars, locked };
    let item = Item::new(number.to_string(), command).detail(title).value(note).look(look);
    Some(Item { outline: game.outline(number), ..item })
}
