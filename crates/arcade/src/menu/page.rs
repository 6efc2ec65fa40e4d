//! A page and its items.

use grid_core::{LevelNumber, Stars};

use super::{
    command::Command,
    daily_view::CalendarDay,
    seat_parts::{KeyHint, ScoreLine, SeatCard},
    verdict::Verdict,
};
use crate::{
    daily::Mark,
    game_id::GameId,
    game_kit::{Outline, Stat},
    palette::{ACCENT, Rgb},
    store::FileId,
    text::Phrase,
};

/// So many places of a table have a medal.
pub const MEDALS: u8 = 3;

#[derive(Clone, Debug)]
pub struct Page {
    pub layout: Layout,
    pub title: String,
    pub subtitle: String,
    /// The game whose colour the page takes.
    pub game: Option<GameId>,
    pub items: Vec<Item>,
    pub focus: usize,
    /// Figures to show beside the items.
    pub facts: Vec<Stat>,
    pub stars: Option<Stars>,
    pub idea: Option<Idea>,
    /// Good news, to celebrate.
    pub cheer: Option<String>,
    /// Only an end card has one.
    pub verdict: Option<Verdict>,
    /// Only the card that follows a match has them, from the first place to the last.
    pub scores: Vec<ScoreLine>,
}

/// Something that appears for the first time. [`App::example`](crate::App::example) shows its topic.
#[derive(Clone, Debug)]
pub struct Idea {
    pub topic: Phrase,
    pub title: String,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A row of cards above rows of buttons.
    Home,
    /// A large Play with the game's bot at play, above the modes or the options.
    Showcase,
    List,
    /// A list of past games, with the last board of the one in focus.
    Gallery,
    /// The chapters of a campaign, each above its rows of levels.
    Map,
    /// The challenges of a day, the streak and a calendar.
    Daily,
    /// A small panel over the game.
    Dialog,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub label: String,
    pub detail: String,
    pub value: String,
    pub look: Look,
    /// Items of one row stand side by side.
    pub row: usize,
    /// The shape of a level's board.
    pub outline: Option<Outline>,
    /// A seat's keys, which its `detail` has in words.
    pub keys: Vec<KeyHint>,
    /// The replay of a past game, for [`App::last_board`](crate::App::last_board).
    pub(crate) replay: Option<FileId>,
    pub(crate) command: Command,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Button,
    /// The likeliest choice.
    Primary,
    /// The one large button that a page leads with.
    Play,
    /// Its `detail` tells of a problem.
    Warning,
    /// A value that left and right change.
    Chooser,
    /// A chooser with a bar that is so full, from 0 to 1.
    Slider(f32),
    /// A chooser for a colour of the page's game, with the key of its setting.
    Swatch(&'static str),
    Card(GameId),
    /// The card of a mode of the page's game, with the name of its [`App::poster`](crate::App::poster).
    Mode(&'static str),
    /// A heading for the levels below, with the chapter's index. Its `value` counts their stars.
    Chapter(usize),
    Level {
        number: LevelNumber,
        stars: Stars,
        locked: bool,
    },
    /// A daily challenge. It is open while its first try is still to be played or finished.
    Challenge {
        game: GameId,
        mark: Mark,
        is_open: bool,
    },
    /// With the count of days in a row that were won. It is safe once today is one of them.
    Streak {
        days: u32,
        is_safe: bool,
    },
    Day(CalendarDay),
    /// A record or a replay, with its place in its table, from 1.
    PastGame {
        game: GameId,
        place: Option<u8>,
    },
    Seat(SeatCard),
    /// Its `detail` says how to take it.
    FreeSeat,
    /// Its `label` is the code, and its `detail` the link of [`App::room_qr`](crate::App::room_qr).
    RoomCode,
    /// Text with the picture that the page's game has for this topic.
    Diagram(Phrase),
    /// Text with a position of its game: [`App::example`](crate::App::example) of this topic.
    Example(Phrase),
    /// A line to type in. Its `value` is the text, and its `detail` why that was refused.
    Field,
    /// Text that does nothing.
    Note,
    /// A label for the items below.
    Heading,
}

impl Look {
    pub fn takes_focus(self) -> bool {
        !matches!(self, Self::Heading | Self::Chapter(_))
    }

    pub fn is_chooser(self) -> bool {
        matches!(self, Self::Chooser | Self::Slider(_) | Self::Swatch(_))
    }
}

impl Item {
    pub(super) fn new(label: impl Into<String>, command: Command) -> Self {
        let (detail, value, outline, keys, replay) = Default::default();
        Self {
            label: label.into(),
            detail,
            value,
            look: Look::Button,
            row: 0,
            outline,
            keys,
            replay,
            command,
        }
    }

    pub(super) fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub(super) fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub(super) fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub(super) fn replay(self, file: FileId) -> Self {
        Self { replay: Some(file), ..self }
    }
}

impl Page {
    pub(super) fn new(layout: Layout, title: impl Into<String>, game: Option<GameId>) -> Self {
        Self {
            layout,
            title: title.into(),
            subtitle: String::new(),
            game,
            items: Vec::new(),
            focus: 0,
            facts: Vec::new(),
            stars: None,
            idea: None,
            cheer: None,
            verdict: None,
            scores: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, item: Item) {
        self.add_row([item]);
    }

    pub(super) fn add_row(&mut self, items: impl IntoIterator<Item = Item>) {
        let row = self.items.last().map_or(0, |last| last.row + 1);
        self.items.extend(items.into_iter().map(|item| Item { row, ..item }));
    }

    /// Of the dialogs that come before the end, only a level's card has figures.
    pub fn is_level_card(&self) -> bool {
        self.layout == Layout::Dialog && self.verdict.is_none() && !self.facts.is_empty()
    }

    pub fn accent(&self) -> Rgb {
        self.game.map_or(ACCENT, GameId::accent)
    }

    /// The items of each row, with the index of the row's first.
    pub fn rows(&self) -> impl Iterator<Item = (usize, &[Item])> + Clone {
        self.items.chunk_by(|a, b| a.row == b.row).scan(0, |next, row| {
            *next += row.len();
            Some((*next - row.len(), row))
        })
    }

    pub fn focused(&self) -> Option<&Item> {
        self.items.get(self.focus)
    }

    /// The focus stays where it is if no item has such a command.
    pub(crate) fn focus_on_command(&mut self, is_it: impl Fn(&Command) -> bool) {
        self.focus = self.items.iter().position(|item| is_it(&item.command)).unwrap_or(self.focus);
    }

    pub(super) fn index_of_level(&self, level: LevelNumber) -> Option<usize> {
        (self.items.iter())
            .position(|item| matches!(item.look, Look::Level { number, .. } if number == level))
    }
}
