//! A page and its items, and how the focus moves among them.

use grid_core::{Direction, Stars};

use super::{command::Command, verdict::Verdict};
use crate::{
    game_id::GameId,
    game_kit::Stat,
    input::Step,
    palette::{ACCENT, Rgb},
    text::Phrase,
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
    pub idea: Option<Idea>,
    /// Good news, to celebrate.
    pub cheer: Option<String>,
    /// Only an end card has one.
    pub verdict: Option<Verdict>,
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
    Chooser,
    /// A chooser with a bar that is so full, from 0 to 1.
    Slider(f32),
    /// A chooser for a colour of the page's game, with the key of its setting.
    Swatch(&'static str),
    Card(GameId),
    Level {
        stars: Stars,
        locked: bool,
    },
    /// Text with the picture that the page's game has for this topic.
    Diagram(Phrase),
    /// Text with a position of its game: [`App::example`](crate::App::example) of this topic.
    Example(Phrase),
    /// Text that does nothing.
    Note,
    /// A label for the items below. It takes no focus.
    Heading,
}

impl Look {
    pub fn is_chooser(self) -> bool {
        matches!(self, Self::Chooser | Self::Slider(_) | Self::Swatch(_))
    }
}

impl Item {
    pub(super) fn new(label: impl Into<String>, command: Command) -> Self {
        let (detail, value) = Default::default();
        Self { label: label.into(), detail, value, look: Look::Button, row: 0, command }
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
        }
    }

    pub(super) fn add(&mut self, item: Item) {
        self.add_row([item]);
    }

    pub(super) fn add_row(&mut self, items: impl IntoIterator<Item = Item>) {
        let row = self.items.last().map_or(0, |last| last.row + 1);
        self.items.extend(items.into_iter().map(|item| Item { row, ..item }));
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
