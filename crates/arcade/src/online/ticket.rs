use std::fmt;

use arcade_net::{RoomLink, Token};

/// What a page holds over a reload of its tab.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ticket {
    pub link: RoomLink,
    /// There is none until the room has let the player in.
    pub token: Option<Token>,
    /// The checksum of the last replay that was kept. A room may tell that match's end again.
    pub kept: Option<u64>,
}

impl Ticket {
    pub(crate) fn new(link: RoomLink) -> Self {
        Self { link, token: None, kept: None }
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let link = RoomLink::read(words.next()?, None).ok()?;
        let token = words.next().and_then(|token| token.parse().ok());
        Some(Self { link, token, kept: words.next().and_then(|kept| kept.parse().ok()) })
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.link)?;
        let Some(token) = self.token else { return Ok(()) };
        write!(f, " {token}")?;
        self.kept.map_or(Ok(()), |kept| write!(f, " {kept}"))
    }
}
