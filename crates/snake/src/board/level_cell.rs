//! One cell of a map as it is drawn, and its symbol.

use core::fmt;

use grid_core::Direction;

/// What a map puts on one cell. `Display` writes its symbol in a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LevelCell {
    /// Floor: `.`.
    #[default]
    Floor,
    /// A wall: `#`.
    Wall,
    /// One end of a portal. A map has two of a number, or none.
    Portal(PortalNumber),
    /// The floor on which the head starts, facing this way. A map has at most one.
    Start(Direction),
}

impl LevelCell {
    pub(crate) fn read(symbol: &str) -> Option<Self> {
        Some(match symbol.as_bytes() {
            b"." => Self::Floor,
            b"#" => Self::Wall,
            b"^" => Self::Start(Direction::Up),
            b">" => Self::Start(Direction::Right),
            b"v" | b"V" => Self::Start(Direction::Down),
            b"<" => Self::Start(Direction::Left),
            [digit @ b'1'..=b'9'] | [digit @ b'1'..=b'9', b'.', b'0'] => {
                Self::Portal(PortalNumber(digit - b'0'))
            }
            _ => return None,
        })
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Portal(number) => char::from(b'0' + number.0),
            Self::Start(Direction::Up) => '^',
            Self::Start(Direction::Right) => '>',
            Self::Start(Direction::Down) => 'v',
            Self::Start(Direction::Left) => '<',
        }
    }
}

impl fmt::Display for LevelCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// The digit that marks both ends of a portal, from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PortalNumber(u8);

impl PortalNumber {
    /// The portal of that digit, if it is from 1 to 9.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=9) { Some(Self(number)) } else { None }
    }

    /// All nine, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=9).map(Self)
    }

    /// The digit.
    pub const fn get(self) -> u8 {
        self.0
    }
}
