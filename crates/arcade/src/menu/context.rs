//! All that a page may depend on, and the items and words that several pages share.

use grid_core::LevelNumber;
use jiff::{Timestamp, tz::TimeZone};

use super::{
    command::{Command, PageId},
    daily_view::DailyPlay,
    page::{Item, Look},
};
use crate::{
    daily,
    day::Day,
    game_id::GameId,
    game_kit::ModeKind,
    input::{Equipment, Seating, Step, Surface},
    my_levels::MyLevel,
    online::RoomView,
    play::{Playing, Setup},
    profile::{History, LastPlayed, Replay},
    settings::Settings,
    store::{Listing, Outcome, Ranking, Record, Records, StoredName},
    text::{Language, Phrase},
};

/// A game that has been handed to the store.
#[derive(Debug)]
pub(crate) struct Finished {
    pub outcome: Outcome,
    pub replay: StoredName,
}

pub(crate) struct Context<'a> {
    pub language: Language,
    pub time_zone: &'a TimeZone,
    pub today: Day,
    pub settings: &'a Settings,
    pub surface: Surface,
    pub equipment: &'a Equipment,
    /// Of the open match.
    pub seating: &'a Seating,
    /// Where rooms are made.
    pub server: Option<&'a str>,
    pub room: Option<&'a RoomView>,
    pub history: &'a History,
    pub last_played: &'a LastPlayed,
    /// The positions of the guide that was opened last, by topic.
    pub examples: &'a [Phrase],
    /// `None` while they are being read.
    pub replays: Option<&'a [Replay]>,
    /// `None` until they have been read.
    pub my_levels: Option<&'a [MyLevel]>,
    /// The one that can be brought back.
    pub deleted_level: Option<&'a MyLevel>,
    pub playing: Option<&'a dyn Playing>,
    pub daily: Option<DailyPlay>,
    /// The record that stood when that game began.
    pub best_before: Option<&'a Record>,
    /// Whether that game is a try of the editor's draft.
    pub is_trial: bool,
    pub finished: Option<&'a Finished>,
}

impl Context<'_> {
    pub(super) fn say(&self, phrase: Phrase) -> &'static str {
        self.language.say(phrase)
    }

    pub(super) fn date(&self, time: Timestamp) -> String {
        self.language.date(time, self.time_zone)
    }

    pub(super) fn button(&self, label: Phrase, command: Command) -> Item {
        Item::new(self.say(label), command)
    }

    pub(super) fn leave_button(&self, label: Phrase) -> Item {
        self.button(if self.is_trial { Phrase::BackToEditor } else { label }, Command::Leave)
    }

    pub(super) fn link(&self, label: Phrase, page: PageId) -> Item {
        self.button(label, Command::Open(page))
    }

    pub(super) fn note(&self, title: Phrase, text: Phrase) -> Item {
        self.button(title, Command::Nothing).detail(self.say(text)).look(Look::Note)
    }

    pub(super) fn loading(&self) -> Item {
        self.button(Phrase::Loading, Command::Nothing).look(Look::Note)
    }

    pub(super) fn records_of(&self, game: GameId) -> &Records {
        &self.history.records[&game]
    }

    /// The figure that a record is ranked by.
    pub(super) fn result(&self, ranking: Ranking, record: &Record) -> String {
        ranking.result(record.score, record.ticks, self.language)
    }

    pub(super) fn best_is(&self, ranking: Ranking, record: &Record) -> String {
        self.language.fill(Phrase::BestIs, &[("result", self.result(ranking, record).into())])
    }

    /// Empty if the setup has no record.
    pub(super) fn best_result(&self, setup: &dyn Setup) -> String {
        let best = self.records_of(setup.game()).best(&setup.category()).first();
        best.map_or_else(String::new, |record| self.best_is(setup.mode().ranking(), record))
    }

    /// A stored game's mode or level. Without the `setup`, the file's header must do.
    pub(super) fn title_of<T>(&self, listing: &Listing<T>, setup: Option<&dyn Setup>) -> String {
        match setup {
            Some(setup) => daily::title_of(setup, self.language),
            None => self.mode_title(listing.game, &listing.header.mode, listing.header.level),
        }
    }

    pub(super) fn mode_title(
        &self,
        game: GameId,
        mode: &str,
        level: Option<LevelNumber>,
    ) -> String {
        match (level, game.mode(mode)) {
            (Some(level), _) => {
                self.language.fill(Phrase::LevelNumbered, &[("level", level.get().into())])
            }
            (None, Some(mode)) if mode.kind == ModeKind::Campaign => {
                self.say(Phrase::CustomLevel).into()
            }
            (None, Some(mode)) => self.say(mode.title).into(),
            (None, None) => grid_core::text::printable(mode),
        }
    }
}

/// An item whose arrows replace the page with one that shows another value.
pub(super) fn chooser(label: &str, value: &str, other: impl Fn(Step) -> PageId) -> Item {
    let command = Command::Switch { back: other(Step::Back), forward: other(Step::Forward) };
    Item::new(label, command).value(value).look(Look::Chooser)
}
