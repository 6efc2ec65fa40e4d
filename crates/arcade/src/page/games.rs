//! The pages that lead to a game.

use std::rc::Rc;

use grid_core::{LevelNumber, Named, Stars};

use super::{Command, Context, Item, Layout, Look, Page, Screen};
use crate::{
    GameId,
    catalogue::{Goal, Setup},
    input::Step,
    store::{Listing, Records},
    text::Phrase,
};

const MOST_ROWS_OF_LEVELS: usize = 4;
const FEWEST_LEVELS_PER_ROW: usize = 6;

impl Context<'_> {
    pub(super) fn home(&self) -> Page {
        let mut page = Page::new(Layout::Home, "Grid Arcade", None);
        page.subtitle = self.say(Phrase::Tagline).into();
        page.add_row(GameId::ALL.iter().map(|&game| {
            let card = self.link(game.title(), Screen::Modes(game));
            card.detail(self.say(game.blurb())).look(Look::Card(game))
        }));
        if let Some(latest) = self.shelf.suspended.first() {
            page.add(self.continue_item(latest));
            page.focus = page.items.len() - 1;
        }
        page.add_row([
            self.link(Phrase::Records, Screen::Records(GameId::ALL[0], 0)),
            self.link(Phrase::Replays, Screen::Replays),
            self.link(Phrase::Settings, Screen::Settings),
            self.link(Phrase::Credits, Screen::Credits),
            self.button(Phrase::Quit, Command::Quit),
        ]);
        page
    }

    pub(super) fn modes(&self, game: GameId) -> Page {
        let mut page = Page::new(Layout::Showcase, self.say(game.title()), Some(game));
        page.subtitle = self.say(game.blurb()).into();
        for suspended in self.shelf.suspended.iter().filter(|listing| listing.game == game) {
            page.add(self.continue_item(suspended));
        }
        let records = self.records_of(game);
        for setup in game.presets() {
            let mode = setup.mode();
            let (command, value) = if mode.goal == Goal::Campaign {
                (Command::Open(Screen::Levels(game)), self.levels_won(game, &records))
            } else if setup.knobs().is_empty() {
                (Command::Start(setup.clone()), self.best_result(&*setup, &records))
            } else {
                (Command::Open(Screen::Options(setup.clone())), self.best_result(&*setup, &records))
            };
            page.add(self.button(mode.title, command).detail(self.say(mode.blurb)).value(value));
        }
        page.add_row([
            self.link(Phrase::HowToPlay, Screen::Guide(game)),
            self.link(Phrase::Records, Screen::Records(game, 0)),
        ]);
        page
    }

    pub(super) fn options(&self, setup: &Rc<dyn Setup>) -> Page {
        let mut page = Page::new(Layout::Showcase, setup.title(self.language), Some(setup.game()));
        page.subtitle = self.say(setup.mode().blurb).into();
        let best = self.best_result(&**setup, &self.records_of(setup.game()));
        page.add(
            self.button(Phrase::Play, Command::Start(setup.clone()))
                .look(Look::Primary)
                .value(best),
        );
        for (index, (key, value)) in setup.knobs().into_iter().enumerate() {
            let turned = |step| Screen::Options(setup.turned(index, step));
            let command =
                Command::Turn { back: turned(Step::Back), forward: turned(Step::Forward) };
            let dial = Item::new(self.language.word(key), command);
            page.add(dial.value(self.language.word(&value)).look(Look::Dial));
        }
        page
    }

    pub(super) fn levels(&self, game: GameId) -> Page {
        let title = format!("{} · {}", self.say(game.title()), self.say(Phrase::Campaign));
        let mut page = Page::new(Layout::Map, title, Some(game));
        let (records, levels) = (self.records_of(game), game.levels());
        let stars: usize =
            levels.iter().map(|&n| usize::from(records.progress(n).stars.count())).sum();
        page.subtitle = self.language.fill(Phrase::StarsEarned, &[&stars, &(3 * levels.len())]);
        for row in
            levels.chunks(levels.len().div_ceil(MOST_ROWS_OF_LEVELS).max(FEWEST_LEVELS_PER_ROW))
        {
            page.add_row(row.iter().filter_map(|&level| self.level_item(game, level, &records)));
        }
        page.focus = levels.iter().rposition(|&level| game.is_open(level, &records)).unwrap_or(0);
        page
    }

    pub(super) fn guide(&self, game: GameId) -> Page {
        let mut page = Page::new(Layout::List, self.say(Phrase::HowToPlay), Some(game));
        page.subtitle = self.say(game.title()).into();
        for &(title, text, lesson) in game.guide() {
            let note = Item::note(self.say(title)).detail(self.say(text));
            let has_example = self.shelf.examples.iter().any(|&(topic, _)| topic == title);
            let plain = if has_example { Look::Example(title) } else { Look::Note };
            page.add(note.look(lesson.map_or(plain, Look::Lesson)));
        }
        page
    }

    fn level_item(&self, game: GameId, level: LevelNumber, records: &Records) -> Option<Item> {
        let setup = game.level(level)?;
        let locked = !game.is_open(level, records);
        let item = Item::new(level.to_string(), Command::Refuse)
            .detail(setup.level_name(self.language).unwrap_or_default())
            .value(self.best_result(&*setup, records))
            .look(Look::Level { stars: records.progress(level).stars, locked });
        Some(if locked { item } else { Item { command: Command::Start(setup), ..item } })
    }

    fn continue_item(&self, suspended: &Listing) -> Item {
        let score =
            self.language.fill(Phrase::Points, &[&self.language.number(suspended.header.score)]);
        self.button(Phrase::Continue, Command::Continue(suspended.path.clone()))
            .detail(format!("{} · {score}", self.listing_title(suspended)))
            .value(self.language.date(suspended.date))
            .look(Look::Primary)
    }

    fn levels_won(&self, game: GameId, records: &Records) -> String {
        let levels = game.levels();
        let won = levels.iter().filter(|&&level| records.progress(level).stars != Stars::None);
        format!("{} / {}", won.count(), levels.len())
    }

    fn best_result(&self, setup: &dyn Setup, records: &Records) -> String {
        records.best(&setup.category()).first().map_or_else(String::new, |record| {
            self.language.fill(Phrase::BestIs, &[&self.result(setup.mode().ranking(), record)])
        })
    }
}
