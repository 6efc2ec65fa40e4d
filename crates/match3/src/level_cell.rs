//! One cell of a level's grid, and its symbol.

use core::fmt;

use grid_core::board_text;

use crate::{Axis, Cell, Kind, Tile, kind::MAX_KINDS};

/// What fills a cell when a level starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Content {
    /// No part of the board.
    Hole,
    /// A tile whose kind is left to the deal.
    #[default]
    Dealt,
    /// Nothing, where crates or locks keep tiles out.
    Empty,
    /// This tile.
    Tile(Tile),
    /// A crate of so many layers.
    Crate(u8),
    /// [Wasabi](crate::Config::with_wasabi).
    Wasabi,
}

/// What a level puts in one cell: a [`Content`], with any lock on it and jelly under it.
/// `Display` writes its symbol in a [grid](crate::Config::with_grid).
///
/// It holds only what a level can. Layers stay within their limits, a hole has no jelly, a lock
/// stays only on a tile that is no ingredient, and a lit tile becomes a wrapped one.
///
/// ```
/// # use match3::{Content, LevelCell};
/// let cell = LevelCell::new(Content::Dealt).with_lock(true).with_jelly(2);
/// assert_eq!(cell.to_string(), "!~~");
/// assert_eq!(cell.with_content(Content::Crate(9)).to_string(), "###~~");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LevelCell {
    content: Content,
    locked: bool,
    jelly_layers: u8,
}

impl LevelCell {
    /// A cell with no lock and no jelly.
    pub fn new(content: Content) -> Self {
        Self::default().with_content(content)
    }

    /// What fills it.
    pub fn content(self) -> Content {
        self.content
    }

    /// Whether its tile is locked.
    pub fn is_locked(self) -> bool {
        self.locked
    }

    /// The layers of jelly under it.
    pub fn jelly_layers(self) -> u8 {
        self.jelly_layers
    }

    /// Fills it with something else, and keeps the lock and the jelly if that can have them.
    #[must_use]
    pub fn with_content(self, content: Content) -> Self {
        let content = match content {
            Content::Crate(layers) => Content::Crate(layers.clamp(1, Cell::MAX_CRATE_LAYERS)),
            Content::Tile(Tile::Lit { kind, .. }) => Content::Tile(Tile::Wrapped(kind)),
            _ => content,
        };
        Self { content, ..self }.with_lock(self.locked).with_jelly(self.jelly_layers)
    }

    /// Locks or unlocks its tile.
    #[must_use]
    pub fn with_lock(self, locked: bool) -> Self {
        let can_lock = match self.content {
            Content::Tile(tile) => tile != Tile::Ingredient,
            content => content == Content::Dealt,
        };
        Self { locked: locked && can_lock, ..self }
    }

    /// Sets the layers of jelly under it; 0 is none.
    #[must_use]
    pub fn with_jelly(self, layers: u8) -> Self {
        let most = if self.content == Content::Hole { 0 } else { Cell::MAX_JELLY_LAYERS };
        Self { jelly_layers: layers.min(most), ..self }
    }

    /// `None` if the symbol means nothing, or asks for more than a cell can hold.
    pub(crate) fn read(symbol: &str) -> Option<Self> {
        let filling = symbol.trim_end_matches(['!', '~']);
        let count = |mark| u8::try_from(symbol.matches(mark).count()).ok();
        let content = match filling {
            "." => Content::Hole,
            "" | "?" => Content::Dealt,
            "_" => Content::Empty,
            "W" | "w" => Content::Wasabi,
            "*" => Content::Tile(Tile::Bomb),
            "@" => Content::Tile(Tile::Ingredient),
            _ if filling.chars().all(|mark| mark == '#') => Content::Crate(count('#')?),
            _ => Content::Tile(tile_with_kind(filling)?),
        };
        let locks = count('!').filter(|&locks| locks <= 1)?;
        let asked = Self { content, locked: locks == 1, jelly_layers: count('~')? };
        (asked.with_content(content) == asked).then_some(asked)
    }

    /// A cell that is to be dealt a tile has none yet.
    pub(crate) fn before_the_deal(self) -> Cell {
        let mut cell =
            Cell { locked: self.locked, jelly_layers: self.jelly_layers, ..Cell::default() };
        match self.content {
            Content::Dealt | Content::Empty => {}
            Content::Hole => cell.hole = true,
            Content::Tile(tile) => cell.tile = Some(tile),
            Content::Crate(layers) => cell.crate_layers = layers,
            Content::Wasabi => cell.wasabi = true,
        }
        cell
    }
}

fn tile_with_kind(symbol: &str) -> Option<Tile> {
    let name = symbol.trim_end_matches(['-', '|', '+']);
    let kind = Kind(board_text::tile_number(name)?);
    match &symbol[name.len()..] {
        "" => Some(Tile::Plain(kind)),
        "-" => Some(Tile::Striped(kind, Axis::Row)),
        "|" => Some(Tile::Striped(kind, Axis::Column)),
        "+" => Some(Tile::Wrapped(kind)),
        _ => None,
    }
}

/// The cell of a level that starts as a game now stands.
impl From<Cell> for LevelCell {
    fn from(cell: Cell) -> Self {
        let content = match cell.tile {
            Some(tile) => Content::Tile(tile),
            None if cell.hole => Content::Hole,
            None if cell.wasabi => Content::Wasabi,
            None if cell.crate_layers > 0 => Content::Crate(cell.crate_layers),
            None => Content::Empty,
        };
        Self::new(content).with_lock(cell.locked).with_jelly(cell.jelly_layers)
    }
}

impl fmt::Display for LevelCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.content {
            Content::Dealt if self.locked || self.jelly_layers > 0 => Ok(()),
            Content::Dealt => f.write_str("?"),
            Content::Tile(tile) => match tile.kind().filter(|kind| kind.index() >= MAX_KINDS) {
                // No level can play such a kind, but the letter of one would be read as wasabi.
                Some(kind) => {
                    let written = alloc::format!("{tile}");
                    write!(f, "{}{}", kind.get(), written.trim_start_matches(char::is_alphanumeric))
                }
                None => write!(f, "{tile}"),
            },
            content => write!(f, "{}", Self::new(content).before_the_deal()),
        }?;
        write!(f, "{}{}", "!".repeat(self.locked.into()), "~".repeat(self.jelly_layers.into()))
    }
}
