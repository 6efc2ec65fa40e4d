//! Who can take part in a match, with this screen and these devices.

use grid_core::matches::Skill;

use crate::{
    game_id::GameId,
    input::{Equipment, Half, SeatDevice, Seating, Surface},
    play::{MatchSetup, Setup},
    settings::{LineUp, Sitter},
    text::{Language, Phrase},
};

const FEWEST_SEATS: usize = 2;

pub(crate) struct Capacity<'a> {
    pub(super) seats: usize,
    /// Bots need no large board, so they are not counted.
    people: usize,
    pub(super) is_by_turns: bool,
    pub(super) has_gamepads: bool,
    equipment: &'a Equipment,
}

impl<'a> Capacity<'a> {
    pub(crate) fn of(setup: &MatchSetup, equipment: &'a Equipment, surface: Surface) -> Self {
        let (seats, is_by_turns) = (setup.most_seats(), setup.is_by_turns());
        let is_arena = setup.game() == GameId::Snake && setup.solo().is_none();
        let boards = equipment.boards_abreast.filter(|_| !is_by_turns && !is_arena);
        let people = boards.map_or(seats, |boards| boards.clamp(1, seats));
        Self { seats, people, is_by_turns, has_gamepads: surface != Surface::Terminal, equipment }
    }

    /// The line-up without those who have no room or nothing to play with. It has a person, and
    /// an easy bot if they would be alone.
    pub(crate) fn fit(&self, wanted: &LineUp) -> LineUp {
        let mut line_up = wanted.clone();
        // From the last, so that of two who claim one device the first keeps it.
        for index in (0..line_up.seats.len()).rev() {
            let Some(device) = line_up.seats[index].device() else { continue };
            match self.usable(device, index, &line_up) {
                Some(device) => line_up.seats[index].sitter = Sitter::Person(device),
                None => _ = line_up.seats.remove(index),
            }
        }
        let mut people = 0;
        line_up.seats.retain(|seat| {
            people += usize::from(seat.device().is_some());
            seat.device().is_none() || people <= self.people
        });
        if people == 0 {
            line_up.insert(0, Sitter::Person(self.equipment.in_hand));
        }
        while line_up.seats.len() > self.seats {
            let last_bot = line_up.seats.iter().rposition(|seat| seat.device().is_none());
            line_up.seats.remove(last_bot.unwrap_or(self.seats));
        }
        if line_up.seats.len() < FEWEST_SEATS {
            line_up.insert(1, Sitter::Bot(Skill::Easy));
        }
        self.hand_out_devices(&mut line_up);
        line_up
    }

    /// Seats a person: where one waits for a device, or else in place of a bot that was there only
    /// for want of company or of room. The error is in the player's language.
    pub(crate) fn join(
        &self,
        line_up: &mut LineUp,
        device: SeatDevice,
        language: Language,
    ) -> Result<(), String> {
        if let Some(seat) =
            self.seating(line_up).waiting().filter(|_| device != SeatDevice::Pointer)
        {
            line_up.seats[seat.index()].sitter = Sitter::Person(device);
            return Ok(());
        }
        self.why_no_more_people(line_up, language).map_or(Ok(()), Err)?;
        let seats = &mut line_up.seats;
        let last_bot = seats.iter().rposition(|seat| seat.device().is_none());
        if let Some(bot) = last_bot.filter(|_| [FEWEST_SEATS, self.seats].contains(&seats.len())) {
            seats.remove(bot);
        }
        // The boards stand in the order of the seats, and hands should not have to cross.
        let right = seats.iter().position(|it| it.device() == Some(SeatDevice::Keys(Half::Right)));
        let after_people =
            seats.iter().rposition(|it| it.device().is_some()).map_or(0, |it| it + 1);
        let index =
            right.filter(|_| device == SeatDevice::Keys(Half::Left)).unwrap_or(after_people);
        line_up.insert(index, Sitter::Person(device));
        Ok(())
    }

    pub(crate) fn seating(&self, line_up: &LineUp) -> Seating {
        line_up.seating(self.is_by_turns)
    }

    pub(super) fn why_no_more_people(
        &self,
        line_up: &LineUp,
        language: Language,
    ) -> Option<String> {
        match line_up.people().count() {
            people if people >= self.seats => Some(language.count(Phrase::SeatsFull, self.seats)),
            people if people >= self.people => {
                Some(language.count(Phrase::SeatsScreenFull, people))
            }
            _ => None,
        }
    }

    /// Nothing shows that a phone has a keyboard until a key is pressed.
    pub(super) fn free_half(&self, line_up: &LineUp) -> Option<Half> {
        self.seating(line_up).free_half().filter(|_| self.equipment.in_hand != SeatDevice::Pointer)
    }

    /// The device that the person in a seat had, or another if that will not do here.
    fn usable(&self, device: SeatDevice, index: usize, line_up: &LineUp) -> Option<SeatDevice> {
        let mut before = line_up.seats[..index].iter().filter_map(|seat| seat.device()).peekable();
        let is_first = before.peek().is_none();
        let is_taken = before.any(|other| other == device);
        let will_do = match device {
            SeatDevice::Keys(_) => !is_taken,
            SeatDevice::Pad(Some(pad)) if is_taken || !self.equipment.pads.contains(&pad) => {
                return Some(SeatDevice::Pad(None));
            }
            SeatDevice::Pad(_) => self.has_gamepads,
            SeatDevice::Pointer => self.is_by_turns || is_first,
        };
        if will_do { Some(device) } else { self.free_half(line_up).map(SeatDevice::Keys) }
    }

    /// Someone who is alone has what is in their hand. Otherwise spare gamepads go to those who wait.
    fn hand_out_devices(&self, line_up: &mut LineUp) {
        let mut seating = self.seating(line_up);
        self.equipment.pads.iter().for_each(|&pad| _ = seating.offer_pad(pad));
        for seat in seating.seats() {
            let own = seating.device(seat).filter(|_| seating.is_shared());
            line_up.seats[seat.index()].sitter =
                Sitter::Person(own.unwrap_or(self.equipment.in_hand));
        }
    }
}
