//! One stay in one room, from asking to be let in to the goodbye.

use std::{mem, time::Duration};

use arcade_match::{ContestConfig, MatchRecord, PlayerName};
use arcade_net::{Client, ClientState, Notice, Profile, Request, RoomLink, SocketCommand};
use grid_core::matches::{Seat, SeriesMove, Skill};
use tetris::Handling;

use super::{client::SharedClient, source, ticket::Ticket, view::RoomView};
use crate::{
    game_kit::{Ageing, Timed, ms},
    play::Playing,
    socket::{Socket, SocketEvent},
};

const EMOTE_SHOWN: Duration = ms(3000);

/// What a new room is to begin with.
#[derive(Clone, Debug)]
pub(crate) struct Founding {
    pub config: ContestConfig,
    pub seed: Option<u64>,
    pub bots: Vec<(Seat, Skill)>,
}

#[derive(Debug)]
pub(crate) struct Visit {
    client: SharedClient,
    pub view: RoomView,
    pub profile: Profile,
    pub ticket: Ticket,
    /// Until the room is made.
    pub founding: Option<Founding>,
    /// It starts with the first update, whose time may have passed before the visit.
    clock: Option<Duration>,
    /// The ticket as the page holds it.
    held: Option<Ticket>,
    due_match: Option<Due>,
    is_changed: bool,
}

/// When a match that has begun is to come on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Due {
    Now,
    /// A latecomer is not shown the rounds that are past.
    OnceCaughtUp,
}

impl Visit {
    pub(crate) fn host(link: RoomLink, profile: Profile, founding: Founding) -> Self {
        let config = founding.config.clone();
        let client = Client::host(Duration::ZERO, link.clone(), profile.clone(), config);
        let visit = Self::new(client.with_seed(founding.seed), Ticket::new(link), profile);
        Self { founding: Some(founding), ..visit }
    }

    pub(crate) fn join(ticket: Ticket, profile: Profile) -> Self {
        let link = ticket.link.clone();
        Self::new(
            Client::join(Duration::ZERO, link, profile.clone(), ticket.token),
            ticket,
            profile,
        )
    }

    fn new(client: Client, ticket: Ticket, profile: Profile) -> Self {
        Self {
            client: SharedClient::new(client),
            view: RoomView::new(ticket.link.clone()),
            profile,
            ticket,
            founding: None,
            clock: None,
            held: None,
            due_match: None,
            is_changed: false,
        }
    }

    /// Asks the socket to connect.
    pub(crate) fn start(&mut self, socket: &mut Socket) {
        self.answer(socket);
    }

    /// Hears the socket, lets time pass, and answers. The end of a match is told only once.
    pub(crate) fn update(&mut self, elapsed: Duration, socket: &mut Socket) -> Vec<Notice> {
        let now = *self.clock.insert(self.clock.map_or(Duration::ZERO, |clock| clock + elapsed));
        let emotes = self.view.emotes.len();
        self.view.emotes.age(elapsed);
        self.is_changed |= self.view.emotes.len() != emotes;

        let mut client = self.client.lock();
        while let Some(event) = socket.take_event() {
            match event {
                SocketEvent::Opened => client.opened(now),
                SocketEvent::Message(message) => client.received(now, &message),
                SocketEvent::Closed(_) => client.closed(now),
            }
        }
        client.update(now);
        if let Some(founding) = self.founding.take_if(|_| *client.state() == ClientState::Joined) {
            for (seat, skill) in founding.bots {
                client.ask(Request::AddBot(skill, Some(seat)));
            }
        }
        if !self.client.has_match_on_screen() {
            client.take_news();
        }
        drop(client);
        self.answer(socket)
    }

    /// This resigns a running match, whose replay so far is then among the notices.
    pub(crate) fn leave(&mut self, socket: &mut Socket) -> Vec<Notice> {
        self.client.lock().leave();
        self.answer(socket)
    }

    /// Whether the view has changed since this was last asked.
    pub(crate) fn take_change(&mut self) -> bool {
        mem::take(&mut self.is_changed)
    }

    pub(crate) fn ask(&mut self, request: Request) {
        self.client.lock().ask(request);
    }

    pub(crate) fn set_name(&mut self, name: Option<PlayerName>) {
        self.profile.name.clone_from(&name);
        self.ask(Request::Name(name));
    }

    pub(crate) fn set_handling(&mut self, handling: Handling) {
        if self.view.state == ClientState::Joined && self.profile.handling != handling {
            self.profile.handling = handling;
            self.ask(Request::Handling(handling));
        }
    }

    /// Returns whether the room could be told.
    pub(crate) fn resign(&mut self) -> bool {
        self.client.lock().play(SeriesMove::Resign)
    }

    pub(crate) fn take_due_match(&mut self) -> Option<Box<dyn Playing>> {
        let is_known = self.client.lock().current_match().is_some_and(|it| !it.is_catching_up());
        self.due_match.take_if(|due| *due == Due::Now || is_known)?;
        source::play(&self.client)
    }

    /// For somebody who went back to the lobby while it ran.
    pub(crate) fn return_to_match(&mut self) {
        self.due_match = Some(Due::OnceCaughtUp);
    }

    fn answer(&mut self, socket: &mut Socket) -> Vec<Notice> {
        let due = if self.view.lobby.is_some() { Due::Now } else { Due::OnceCaughtUp };
        let mut client = self.client.lock();
        for command in client.take_commands() {
            match command {
                SocketCommand::Open(url) => socket.open(url),
                SocketCommand::Send(message) => socket.send(message),
                SocketCommand::Close => socket.close(),
            }
        }
        self.is_changed |= self.view.follow(&client);
        self.ticket.token = client.token();
        let mut notices = client.take_notices();
        drop(client);
        notices.retain(|notice| self.note(notice, due));
        let ticket = Some(&self.ticket).filter(|_| !self.view.is_ended());
        if self.held.as_ref() != ticket {
            socket.keep(ticket.map(Ticket::to_string).unwrap_or_default());
            self.held = ticket.cloned();
        }
        notices
    }

    /// Returns whether it is news.
    fn note(&mut self, notice: &Notice, due: Due) -> bool {
        self.is_changed = true;
        match notice {
            Notice::MatchBegan => self.due_match = Some(due),
            Notice::MatchEnded(record) => return self.note_end(record),
            &Notice::Emote(member, emote) => {
                self.view.emotes.push(Timed::new((member, emote), EMOTE_SHOWN))
            }
            Notice::Refused(_) | Notice::OutOfStep(_) => {}
        }
        true
    }

    fn note_end(&mut self, record: &MatchRecord) -> bool {
        let header = record.replay.header();
        self.due_match.take_if(|_| !header.status.is_over());
        self.view.last_replay = Some(record.to_json().into());
        self.ticket.kept.replace(header.checksum) != Some(header.checksum)
    }
}
