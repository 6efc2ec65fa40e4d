//! The pages of past games.

use std::time::Duration;

use grid_core::{LevelNumber, Named};

use super::{Command, Context, Item, Layout, Look, Page, Screen};
use crate::{
    GameId,
    catalogue::{CUSTOM, ModeInfo},
    input::Step,
    store::{Category, KEPT_REPLAYS, Listing, Ranking, Record},
    text::{self, Phrase},
};

impl Context<'_> {
    pub(super) fn records(&self, game: GameId, shown: usize) -> Page {
        let mut page = Page::new(Layout::List, self.say(Phrase::Records), Some(game));
        let records = self.records_of(game);
        let totals = records.totals();
        let played = text::hours(Duration::from_secs(totals.ticks / 60));
        page.subtitle = self.language.fill(Phrase::Totals, &[&totals.games, &totals.wins, &played]);

        let other_game = |step: Step| Screen::Records(step.cycle(GameId::ALL, game), 0);
        page.add(self.chooser(Phrase::Game, self.say(game.title()), other_game));

        let modes = game.modes();
        let mut categories: Vec<&Category> = records.categories().collect();
        categories.sort_by_key(|&c| (modes.iter().position(|mode| mode.name == c.mode), c));
        let Some(&category) = categories.get(shown) else {
            page.add(
                Item::note(self.say(Phrase::NoRecords)).detail(self.say(Phrase::NoRecordsYet)),
            );
            return page;
        };
        let other_category =
            |step: Step| Screen::Records(game, step.wrapping(shown, categories.len()));
        page.add(self.chooser(Phrase::Mode, &self.category_title(game, category), other_category));

        let ranking = game.mode(&category.mode).map_or(Ranking::Score, ModeInfo::ranking);
        for (place, record) in (1..).zip(records.best(category)) {
            let label = format!("{place}.  {}", self.result(ranking, record));
            let item = Item::new(label, Command::Watch(record.replay.as_ref().into()));
            let (time, date) = (text::clock(record.ticks), self.language.date(record.date));
            page.add(
                item.value(format!("{time}  ·  {date}  ·  {}", self.say(Phrase::WatchReplay))),
            );
        }
        page
    }

    pub(super) fn replays(&self) -> Page {
        let mut page = Page::new(Layout::List, self.say(Phrase::Replays), None);
        page.subtitle = self.language.fill(Phrase::ReplaysKept, &[&KEPT_REPLAYS]);
        for listing in &self.shelf.replays {
            let header = &listing.header;
            let mut detail = vec![
                self.say(header.status.into()).into(),
                self.language.fill(Phrase::Points, &[&self.language.number(header.score)]),
                text::clock(header.ticks),
            ];
            detail.extend(header.assists.bot.then(|| self.say(Phrase::Bot).into()));
            let name = listing.path.file_name().unwrap_or_default();
            let item = Item::new(self.listing_title(listing), Command::Watch(name.into()));
            page.add(item.detail(detail.join(" · ")).value(self.language.date(listing.date)));
        }
        if page.items.is_empty() {
            page.add(
                Item::note(self.say(Phrase::NoReplays)).detail(self.say(Phrase::NoReplaysYet)),
            );
        }
        page
    }

    /// The figure that a record is ranked by.
    pub(super) fn result(&self, ranking: Ranking, record: &Record) -> String {
        match ranking {
            Ranking::Score => self.language.number(record.score),
            Ranking::Time => text::stopwatch(record.ticks),
        }
    }

    pub(super) fn listing_title(&self, listing: &Listing) -> String {
        let mode = self.mode_title(listing.game, &listing.header.mode, listing.header.level);
        format!("{} · {mode}", self.say(listing.game.title()))
    }

    fn category_title(&self, game: GameId, category: &Category) -> String {
        let options = category.options.iter().map(|(key, value)| match key.as_str() {
            CUSTOM => format!("{} {}", self.language.word(key), value.get(..4).unwrap_or_default()),
            _ if value.parse::<u32>().is_ok() => format!("{} {value}", self.language.word(key)),
            _ => self.language.word(value),
        });
        let mode = self.mode_title(game, &category.mode, category.level);
        grid_core::text::printable(
            &[mode].into_iter().chain(options).collect::<Vec<_>>().join(" · "),
        )
    }

    fn mode_title(&self, game: GameId, mode: &str, level: Option<LevelNumber>) -> String {
        match (level, game.mode(mode)) {
            (Some(level), _) => self.language.fill(Phrase::LevelNumbered, &[&level]),
            (None, Some(mode)) => self.say(mode.title).into(),
            (None, None) => mode.into(),
        }
    }

    fn chooser(&self, label: Phrase, value: &str, turned: impl Fn(Step) -> Screen) -> Item {
        let command = Command::Turn { back: turned(Step::Back), forward: turned(Step::Forward) };
        self.button(label, command).value(value).look(Look::Dial)
    }
}
