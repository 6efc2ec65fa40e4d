//! Who is in a room, and who sits where.

use arcade_match::PlayerName;
use grid_core::matches::{Seat, Skill};

use super::{output::ConnectionId, person::Person};
use crate::{
    lobby::{Lobby, Member, MemberId, Presence},
    refusal::Refusal,
    token::Token,
};

#[derive(Debug, Default)]
pub(super) struct Roster {
    pub people: Vec<Person>,
    pub bots: Vec<Member>,
    pub host: Option<MemberId>,
    pub terms: u32,
    seats: usize,
    last_id: u32,
}

impl Roster {
    pub fn index_of(&self, id: MemberId) -> Option<usize> {
        self.people.iter().position(|person| person.member.id == id)
    }

    pub fn index_on(&self, connection: ConnectionId) -> Option<usize> {
        self.people.iter().position(|person| person.connection_id() == Some(connection))
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.people.iter().filter_map(Person::connection_id)
    }

    pub fn add_person(&mut self, name: Option<PlayerName>, token: Token, sits: bool) -> usize {
        let seat = self.free_seat().ok().filter(|_| sits);
        let member = Member { name, ..self.new_member(seat) };
        self.host.get_or_insert(member.id);
        self.people.push(Person::new(member, token));
        self.people.len() - 1
    }

    /// Whoever has the wanted seat moves to the first free one.
    pub fn add_bot(&mut self, skill: Skill, wanted: Option<Seat>) -> Result<(), Refusal> {
        let free = self.free_seat()?;
        let seat = wanted.unwrap_or(free);
        if seat.index() >= self.seats {
            return Err(Refusal::NoFreeSeat);
        }
        if let Some(sitter) = self.members_mut().find(|member| member.seat == Some(seat)) {
            sitter.seat = Some(free);
        }
        let member = Member { bot: Some(skill), ready: true, ..self.new_member(Some(seat)) };
        self.bots.push(member);
        self.change_terms();
        Ok(())
    }

    pub fn remove_person(&mut self, index: usize) -> Person {
        let person = self.people.remove(index);
        if self.host == Some(person.member.id) {
            let heir = self.people.iter().min_by_key(|person| person.connection.is_none());
            self.host = heir.map(|person| person.member.id);
        }
        person
    }

    pub fn free_seat(&self) -> Result<Seat, Refusal> {
        Seat::all(self.seats).find(|&seat| self.at(seat).is_none()).ok_or(Refusal::NoFreeSeat)
    }

    /// With fewer seats than sitters, bots go first, and then the last people to have come watch.
    pub fn set_seats(&mut self, seats: usize) {
        self.seats = seats;
        let people = self.people.iter().filter(|person| person.member.seat.is_some()).count();
        self.bots.truncate(seats.saturating_sub(people));
        for index in 0..self.people.len() + self.bots.len() {
            let free = self.free_seat().ok();
            if let Some(member) = self.members_mut().nth(index)
                && member.seat.is_some_and(|seat| seat.index() >= seats)
            {
                member.seat = free;
            }
        }
        self.change_terms();
    }

    /// Everyone must say Ready again.
    pub fn change_terms(&mut self) {
        self.terms = self.terms.wrapping_add(1);
        self.people.iter_mut().for_each(|person| person.member.ready = false);
    }

    /// If every seat is taken and a person is ready: how many are not.
    pub fn holdouts(&self) -> Option<usize> {
        let is_wanted = self.people.iter().any(|person| person.member.ready);
        let holdouts = self.members().filter(|member| member.seat.is_some() && !member.ready);
        (is_wanted && self.free_seat().is_err()).then(|| holdouts.count())
    }

    /// Those who are not ready lose their seats, and the host's role, to those who are.
    pub fn unseat_holdouts(&mut self) {
        let heir = self.people.iter().find(|person| person.member.ready).map(|it| it.member.id);
        for member in self.people.iter_mut().map(|person| &mut person.member) {
            if !member.ready && member.seat.take().is_some() && self.host == Some(member.id) {
                self.host = heir;
            }
        }
    }

    /// In the order of the seats.
    pub fn sitters(&self) -> Vec<Member> {
        Seat::all(self.seats).filter_map(|seat| self.at(seat)).cloned().collect()
    }

    pub fn lobby(&self, playing: bool) -> Lobby {
        let mut members: Vec<_> = self.members().cloned().collect();
        members.sort_by_key(|member| member.id);
        Lobby { members, host: self.host, playing, terms: self.terms }
    }

    fn members(&self) -> impl Iterator<Item = &Member> {
        self.people.iter().map(|person| &person.member).chain(&self.bots)
    }

    fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.people.iter_mut().map(|person| &mut person.member).chain(&mut self.bots)
    }

    fn at(&self, seat: Seat) -> Option<&Member> {
        self.members().find(|member| member.seat == Some(seat))
    }

    fn new_member(&mut self, seat: Option<Seat>) -> Member {
        self.last_id += 1;
        Member {
            id: MemberId(self.last_id),
            name: None,
            bot: None,
            seat,
            ready: false,
            presence: Presence::Here,
            round_trip: None,
        }
    }
}
