//! What a room does with its members' messages.

use std::time::Duration;

use grid_core::matches::{MatchConfig, Seat, Skill};

use super::{
    cost,
    feed::Feed,
    output::{LogLine, Output},
    state::Room,
};
use crate::{
    limits,
    lobby::{MemberId, Request},
    protocol::{ToClient, ToRoom},
    refusal::Refusal,
};

impl Room {
    /// An error is the cause for which the person must go.
    pub(super) fn hear(
        &mut self,
        now: Duration,
        index: usize,
        message: &str,
    ) -> Result<(), Refusal> {
        let person = &mut self.roster.people[index];
        let member = person.member.id;
        let feed = person.connection.as_mut().map(|connection| &mut connection.feed);
        match ToRoom::read(message)? {
            ToRoom::Played(played) => {
                // Until it has asked for this match, a client's moves are of the one before.
                if let (Some(Some(feed)), Some(referee)) = (feed, &mut self.referee) {
                    feed.taken += played.moves.len();
                    referee.take(now, member, played)?;
                }
            }
            ToRoom::Fetch(number, from) => {
                let referee = self.referee.as_ref().filter(|it| it.start.number == number);
                if let (Some(feed), Some(referee)) = (feed, referee) {
                    if from > referee.log.len() {
                        return Err(Refusal::Unreadable);
                    }
                    feed.get_or_insert_with(|| Feed::after(from)).fetch(from);
                }
            }
            ToRoom::Pong(sent) => person.pong(now, Duration::from_millis(sent)),
            ToRoom::Ask(request, terms) => {
                if let Err(refusal) = self.grant(now, index, request, terms) {
                    self.send(index, &ToClient::Refused(refusal));
                }
            }
            ToRoom::Mismatch(tick) => {
                // The match goes on without it, or a loser could undo one by saying this.
                self.output.push(Output::Log(LogLine::Mismatch { member, tick }));
                self.send_all(&ToClient::OutOfStep(member));
                self.depart(now, index, Duration::ZERO);
            }
            ToRoom::Leave => self.depart(now, index, Duration::ZERO),
        }
        Ok(())
    }

    fn grant(
        &mut self,
        now: Duration,
        index: usize,
        request: Request,
        terms: u32,
    ) -> Result<(), Refusal> {
        let may_agree = terms == self.roster.terms && !self.is_playing();
        let person = &mut self.roster.people[index];
        let (id, is_host) = (person.member.id, self.roster.host == Some(person.member.id));
        let weight = match &request {
            Request::Setup(setup) => cost::weight(setup),
            Request::Ready(true) => cost::weight(&self.setup),
            _ => 1,
        };
        if !person.requests.spend(now, weight) {
            return Err(Refusal::TooFast);
        }
        (self.expires_at, self.is_stirred) = (now + limits::IDLE, true);
        let member = &mut person.member;
        match request {
            Request::Ready(false) => member.ready = false,
            Request::Ready(true) => member.ready |= may_agree && member.seat.is_some(),
            Request::Sit if member.seat.is_some() => {}
            Request::Sit => self.roster.people[index].member.seat = Some(self.find_seat(now)?),
            Request::Watch => (member.seat, member.ready) = (None, false),
            Request::Name(name) => member.name = name,
            Request::Handling(handling) => {
                handling.check().or(Err(Refusal::BadHandling))?;
                person.handling = handling;
            }
            Request::Emote(emote) => {
                if !person.emotes.spend(now, 1) {
                    return Err(Refusal::TooFast);
                }
                self.send_all(&ToClient::Emote(id, emote));
            }
            _ if !is_host => return Err(Refusal::NotHost),
            Request::Setup(setup) => {
                if !self.roster.bots.is_empty() {
                    cost::check_for_bots(&setup)?;
                }
                cost::deal(&setup, self.seeds.next_u64())?;
                self.roster.set_seats(setup.seats());
                self.setup.clone_from(&setup);
                self.send_all(&ToClient::Setup(setup));
            }
            Request::AddBot(Skill::Best, _) => return Err(Refusal::BotTooCostly),
            Request::AddBot(..) if self.roster.bots.len() >= self.most_bots => {
                return Err(Refusal::TooManyBots);
            }
            Request::AddBot(skill, seat) => {
                cost::check_for_bots(&self.setup)?;
                self.roster.add_bot(skill, seat)?;
            }
            Request::Remove(other) => self.remove(now, other)?,
        }
        Ok(())
    }

    /// With none free, it is taken from someone who has been away for a while.
    fn find_seat(&mut self, now: Duration) -> Result<Seat, Refusal> {
        self.roster.free_seat().or_else(|refusal| {
            let absent = self.longest_absent(|person| {
                person.member.seat.is_some() && now >= person.heard_at + limits::SEAT_HELD
            });
            absent.and_then(|index| self.roster.people[index].member.seat.take()).ok_or(refusal)
        })
    }

    fn remove(&mut self, now: Duration, member: MemberId) -> Result<(), Refusal> {
        // Whoever goes resigns, so the host would win.
        if self.is_contending(member) {
            return Err(Refusal::StillPlaying);
        }
        if let Some(index) = self.roster.index_of(member) {
            self.send_away(now, index, Refusal::Removed);
        } else {
            let index = self.roster.bots.iter().position(|bot| bot.id == member);
            self.roster.bots.remove(index.ok_or(Refusal::NoSuchMember)?);
        }
        Ok(())
    }
}
