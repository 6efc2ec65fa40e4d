//! Who sat down to the last match.

use arcade_match::{Player, PlayerName, Who};
use grid_core::{
    matches::{Seat, Skill},
    named_enum,
};

use crate::input::{Half, SeatDevice, Seating};

#[derive(Clone, Debug, PartialEq)]
pub struct LineUp {
    pub seats: Vec<SeatChoice>,
    pub wins: Wins,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatChoice {
    pub sitter: Sitter,
    pub name: Option<PlayerName>,
    /// For [`Settings::hue`](super::Settings::hue).
    pub colour: u8,
    /// The settings of handling in which it differs from the general ones, by key.
    pub(super) handling: toml::Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    Person(SeatDevice),
    Bot(Skill),
}

named_enum! {
    /// How many rounds it takes to win a match.
    pub enum Wins: "number of wins" { One = "one", Three = "three", Five = "five" }
}

impl Wins {
    pub fn count(self) -> u8 {
        1 + 2 * self as u8
    }
}

impl Default for LineUp {
    fn default() -> Self {
        let person = Sitter::Person(SeatDevice::Keys(Half::Right));
        let seats = vec![SeatChoice::new(person, 0), SeatChoice::new(Sitter::Bot(Skill::Easy), 1)];
        Self { seats, wins: Wins::One }
    }
}

impl LineUp {
    pub(crate) fn people(&self) -> impl Iterator<Item = (Seat, SeatDevice)> {
        let seats = Seat::all(self.seats.len()).zip(&self.seats);
        seats.filter_map(|(seat, choice)| Some((seat, choice.device()?)))
    }

    pub(crate) fn seating(&self, is_by_turns: bool) -> Seating {
        Seating::new(self.people(), is_by_turns)
    }

    pub(crate) fn players(&self) -> Vec<Player> {
        self.seats.iter().map(SeatChoice::player).collect()
    }

    /// The first person's, which is also the player's name in a room.
    pub(crate) fn own_name(&self) -> Option<&PlayerName> {
        self.seats.iter().find(|seat| seat.device().is_some())?.name.as_ref()
    }

    pub(crate) fn set_own_name(&mut self, name: Option<PlayerName>) {
        if self.people().next().is_none() {
            self.insert(0, Sitter::Person(SeatDevice::Keys(Half::Right)));
        }
        if let Some(own) = self.seats.iter_mut().find(|seat| seat.device().is_some()) {
            own.name = name;
        }
    }

    pub(crate) fn has_colour(&self, colour: u8) -> bool {
        self.seats.iter().any(|seat| seat.colour == colour)
    }

    /// In the first colour that nobody has.
    pub(crate) fn insert(&mut self, index: usize, sitter: Sitter) {
        let colour = (0..SeatChoice::COLOURS).find(|&colour| !self.has_colour(colour));
        self.seats.insert(index, SeatChoice::new(sitter, colour.unwrap_or(0)));
    }
}

impl SeatChoice {
    pub(crate) const COLOURS: u8 = 8;

    pub(crate) fn new(sitter: Sitter, colour: u8) -> Self {
        Self { sitter, name: None, colour, handling: toml::Table::new() }
    }

    /// A bot has none.
    pub(crate) fn device(&self) -> Option<SeatDevice> {
        if let Sitter::Person(device) = self.sitter { Some(device) } else { None }
    }

    pub(crate) fn has_own_handling(&self) -> bool {
        !self.handling.is_empty()
    }

    fn player(&self) -> Player {
        let who = match self.sitter {
            Sitter::Person(_) => Who::Human,
            Sitter::Bot(skill) => Who::Bot(skill),
        };
        Player { name: self.name.clone(), colour: self.colour, who }
    }
}
