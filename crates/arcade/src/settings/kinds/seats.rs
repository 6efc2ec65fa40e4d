//! The seats of a line-up, as a list of tables.

use grid_core::{
    Named, UnknownName,
    matches::{Seat, Skill},
};
use toml::{Table, Value};

use super::kind::{Kind, text};
use crate::{
    input::{Half, SeatDevice},
    settings::{
        line_up::{SeatChoice, Sitter},
        mistake::Cause,
    },
};

/// A person is written as what they play with. A gamepad's number does not outlast the program.
const DEVICES: [(&str, SeatDevice); 4] = [
    ("left-keys", SeatDevice::Keys(Half::Left)),
    ("right-keys", SeatDevice::Keys(Half::Right)),
    ("gamepad", SeatDevice::Pad(None)),
    ("pointer", SeatDevice::Pointer),
];

const KEYS: [&str; 4] = ["who", "name", "colour", "handling"];

#[derive(Clone, Copy, Debug)]
pub struct Seats;

impl Kind for Seats {
    type Value = Vec<SeatChoice>;

    fn read(&self, written: &Value) -> Result<Vec<SeatChoice>, Cause> {
        let seats = written.as_array().filter(|seats| seats.len() <= Seat::MOST);
        (0..).zip(seats.ok_or(Cause::NotSeats)?).map(|(index, seat)| read(seat, index)).collect()
    }

    fn write(&self, seats: &Vec<SeatChoice>) -> Value {
        Value::Array(seats.iter().map(write).collect())
    }
}

fn sitters() -> impl Iterator<Item = (&'static str, Sitter)> + Clone {
    let people = DEVICES.into_iter().map(|(name, device)| (name, Sitter::Person(device)));
    people.chain(Skill::ALL.iter().map(|&skill| (skill.name(), Sitter::Bot(skill))))
}

fn read(written: &Value, index: u8) -> Result<SeatChoice, Cause> {
    let mut keys = written.as_table().ok_or(Cause::NotSeats)?.keys();
    if let Some(unknown) = keys.find(|key| !KEYS.contains(&key.as_str())) {
        return Err(Cause::UnknownName {
            near: UnknownName::new("key", unknown, KEYS).suggestion(),
        });
    }
    let who = text(written.get("who").ok_or(Cause::NotSeats)?)?;
    let Some((_, sitter)) = sitters().find(|(name, _)| name.eq_ignore_ascii_case(who)) else {
        let near = UnknownName::new("seat", who, sitters().map(|(name, _)| name)).suggestion();
        return Err(Cause::UnknownName { near });
    };
    let mut seat = SeatChoice::new(sitter, index);
    if let Some(name) = written.get("name") {
        seat.name = Some(text(name)?.parse().map_err(|_| Cause::NotAName)?);
    }
    if let Some(colour) = written.get("colour") {
        let colour = colour.as_integer().and_then(|colour| u8::try_from(colour).ok());
        let most = SeatChoice::COLOURS - 1;
        seat.colour = colour
            .filter(|&colour| colour <= most)
            .ok_or(Cause::NotANumber { most: most.into() })?;
    }
    if let Some(handling) = written.get("handling") {
        seat.handling = handling.as_table().ok_or(Cause::NotSeats)?.clone();
    }
    Ok(seat)
}

fn write(seat: &SeatChoice) -> Value {
    let sitter = match seat.sitter {
        Sitter::Person(SeatDevice::Pad(_)) => Sitter::Person(SeatDevice::Pad(None)),
        other => other,
    };
    let values = [
        ("who", sitters().find(|&(_, own)| own == sitter).map(|(name, _)| name.into())),
        ("name", seat.name.as_ref().map(|name| name.to_string().into())),
        ("colour", Some(seat.colour.into())),
        ("handling", seat.has_own_handling().then(|| seat.handling.clone().into())),
    ];
    let present = values.into_iter().filter_map(|(key, value)| Some((key.into(), value?)));
    Table::from_iter(present).into()
}
