//! Menus as data. A frontend lays a [`Page`] out; what its items do is decided here.

mod games;
mod history;
mod overlays;
mod preferences;

use std::{collections::BTreeMap, path::PathBuf, rc::Rc};

use grid_core::{Direction, Stars};
use tetris::Piece;

pub(crate) use overlays::Finished;

use crate::{
    GameId,
    catalogue::Setup,
    input::{Control, Step},
    settings::{Setting, Settings},
    stage::Playing,
    store::{Listing, Records},
    table::{Lesson, Stat},
    text::{Language, Phrase},
};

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
    /// Good news, to celebrate.
    pub cheer: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A row of cards above rows of buttons.
    Home,
    /// A column of items, beside the game's bot at play.
    Showcase,
    List,
    /// Rows of campaign levels.
    Map,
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
    pub(crate) command: Command,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Button,
    /// The likeliest choice.
    Primary,
    /// Its `detail` tells of a problem.
    Warning,
    /// A value that left and right change.
    Dial,
    /// A dial that is so full, from 0 to 1.
    Slider(f32),
    /// A dial for the colour of a piece.
    Swatch(Piece),
    Card(GameId),
    Level {
        stars: Stars,
        locked: bool,
    },
    /// Text with a picture of how something is made.
    Lesson(Lesson),
    /// Text with a position of its game: [`App::example`](crate::App::example) of this topic.
    Example(Phrase),
    /// Text that does nothing.
    Note,
    /// A label for the items below. It takes no focus.
    Heading,
}

impl Look {
    pub fn is_dial(self) -> bool {
        matches!(self, Self::Dial | Self::Slider(_) | Self::Swatch(_))
    }
}

/// What pages are shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Window,
    /// It has no sound, no gamepad and no full screen.
    Terminal,
}

/// Which page to show.
#[derive(Clone, Debug)]
pub(crate) enum Screen {
    Home,
    Modes(GameId),
    Options(Rc<dyn Setup>),
    Levels(GameId),
    Guide(GameId),
    /// With the index of the category that is shown.
    Records(GameId, usize),
    Replays,
    Settings,
    Controls,
    /// Waits for a key or button to bind.
    Capture(Control),
    Handling,
    Colours,
    Credits,
    Paused,
    ConfirmRestart,
    Ended,
}

/// What choosing an item does.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Nothing,
    Refuse,
    Open(Screen),
    /// A dial that swaps this screen for the one before or after.
    Turn {
        back: Screen,
        forward: Screen,
    },
    Adjust(Setting),
    ResetControls,
    Start(Rc<dyn Setup>),
    /// A new game like the present one.
    Restart,
    RestartSameDeal,
    Continue(PathBuf),
    Watch(PathBuf),
    WatchLast,
    Undo,
    /// Ends a game that has no end of its own.
    Finish,
    Leave,
    Back,
    Quit,
}

/// What has been read from the store, or made ready, for pages to show.
#[derive(Debug, Default)]
pub(crate) struct Shelf {
    pub records: BTreeMap<GameId, Records>,
    pub suspended: Vec<Listing>,
    pub replays: Vec<Listing>,
    /// For the guide that was opened last, by topic.
    pub examples: Vec<(Phrase, Box<dyn Playing>)>,
}

/// All that a page may depend on.
pub(crate) struct Context<'a> {
    pub language: Language,
    pub settings: &'a Settings,
    pub surface: Surface,
    pub shelf: &'a Shelf,
    pub playing: Option<&'a dyn Playing>,
    pub finished: Option<&'a Finished>,
}

impl Context<'_> {
    pub(crate) fn page(&self, screen: &Screen) -> Page {
        match screen {
            Screen::Home => self.home(),
            Screen::Modes(game) => self.modes(*game),
            Screen::Options(setup) => self.options(setup),
            Screen::Levels(game) => self.levels(*game),
            Screen::Guide(game) => self.guide(*game),
            Screen::Records(game, category) => self.records(*game, *category),
            Screen::Replays => self.replays(),
            Screen::Settings => self.settings(),
            Screen::Controls => self.controls(),
            Screen::Capture(control) => self.capture(*control),
            Screen::Handling => self.handling(),
            Screen::Colours => self.colours(),
            Screen::Credits => self.credits(),
            Screen::Paused => self.paused(),
            Screen::ConfirmRestart => self.confirm_restart(),
            Screen::Ended => self.ended(),
        }
    }

    fn say(&self, phrase: Phrase) -> &'static str {
        self.language.say(phrase)
    }

    fn button(&self, label: Phrase, command: Command) -> Item {
        Item::new(self.say(label), command)
    }

    fn link(&self, label: Phrase, screen: Screen) -> Item {
        self.button(label, Command::Open(screen))
    }

    fn records_of(&self, game: GameId) -> Records {
        self.shelf.records.get(&game).cloned().unwrap_or_default()
    }
}

impl Item {
    fn new(label: impl Into<String>, command: Command) -> Self {
        let (detail, value) = Default::default();
        Self { label: label.into(), detail, value, look: Look::Button, row: 0, command }
    }

    fn note(label: impl Into<String>) -> Self {
        Self::new(label, Command::Nothing).look(Look::Note)
    }

    fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }
}

impl Page {
    fn new(layout: Layout, title: impl Into<String>, game: Option<GameId>) -> Self {
        Self {
            layout,
            title: title.into(),
            subtitle: String::new(),
            game,
            items: Vec::new(),
            focus: 0,
            facts: Vec::new(),
            stars: None,
            cheer: None,
        }
    }

    fn add(&mut self, item: Item) {
        self.add_row([item]);
    }

    fn add_row(&mut self, items: impl IntoIterator<Item = Item>) {
        let row = self.items.last().map_or(0, |last| last.row + 1);
        self.items.extend(items.into_iter().map(|item| Item { row, ..item }));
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

    /// Moves the focus to an item, if it can take it. Returns whether the focus moved.
    pub(crate) fn focus_on(&mut self, index: usize) -> bool {
        let takes_focus = self.items.get(index).is_some_and(|item| item.look != Look::Heading);
        takes_focus && std::mem::replace(&mut self.focus, index) != index
    }

    /// The item that lies one step from the focus, going round at the edges.
    pub(crate) fn neighbour(&self, direction: Direction) -> usize {
        let rows: Vec<_> = self.rows().filter(|(_, row)| row[0].look != Look::Heading).collect();
        let Some(here) = rows.iter().rposition(|&(first, _)| first <= self.focus) else {
            return self.focus;
        };
        let (first, row) = rows[here];
        let column = self.focus - first;
        let step = match direction {
            Direction::Up | Direction::Left => Step::Back,
            Direction::Down | Direction::Right => Step::Forward,
        };
        if direction.is_horizontal() {
            return first + step.wrapping(column, row.len());
        }
        let (first, next) = rows[step.wrapping(here, rows.len())];
        // Levels keep to their columns; other rows stretch to the same width.
        let column =
            if self.layout == Layout::Map { column } else { column * next.len() / row.len() };
        first + column.min(next.len() - 1)
    }
}
