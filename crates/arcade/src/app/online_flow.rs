//! How the navigator enters a room, carries out what the player asks there, and leaves it.

use arcade_match::{ContestConfig, PlayerName};
use arcade_net::{LinkError, Profile, Request, RoomLink};
use grid_core::matches::{Seat, Skill};

use super::{application::App, navigator::Navigator};
use crate::{
    games::blocks,
    input::Surface,
    menu::{Command, Entrance, Entry, Item, OnlineCommand, OnlinePage, PageId, Purpose},
    online::{self, Founding, Ticket, Visit},
    sound::Effect,
    text::Phrase,
};

impl App {
    /// Makes the room that the link names, and opens its lobby. The host has the first seat that
    /// no bot has.
    pub fn host_room(
        &mut self,
        link: RoomLink,
        config: ContestConfig,
        seed: Option<u64>,
        bots: Vec<(Seat, Skill)>,
        name: Option<PlayerName>,
    ) {
        let profile = self.navigator.profile(name);
        self.navigator.enter(Visit::host(link, profile, Founding { config, seed, bots }));
    }

    /// With no name, the player has the one in the settings.
    pub fn join_room(&mut self, link: RoomLink, name: Option<PlayerName>) {
        let profile = self.navigator.profile(name);
        self.navigator.enter(Visit::join(Ticket::new(link), profile));
    }

    /// A frontend that is about to close calls this, and then carries out the socket's requests.
    /// Otherwise the others wait for the player to come back.
    pub fn leave_room(&mut self) {
        self.navigator.leave_room();
    }
}

impl Navigator {
    pub(super) fn run_online(&mut self, command: OnlineCommand) {
        match (command, &mut self.rooms.visit) {
            (OnlineCommand::Enter(entrance), _) => self.enter_by(entrance),
            (OnlineCommand::Leave, _) => self.leave_room(),
            (OnlineCommand::TryAgain, _) => self.try_room_again(),
            (_, None) => {}
            (OnlineCommand::Ask(request), Some(visit)) => visit.ask(request),
            (OnlineCommand::Settle(request), Some(visit)) => {
                visit.ask(request);
                self.back();
            }
            (OnlineCommand::ShowMatch, Some(visit)) => visit.return_to_match(),
            (OnlineCommand::Resign, Some(visit)) => match visit.resign() {
                true => self.back(),
                false => self.sounds.push(Effect::Refuse),
            },
        }
    }

    /// The key for it does no more than the score card offers.
    pub(super) fn agree_to_rematch(&mut self) {
        let agrees = |item: &Item| {
            matches!(item.command, Command::Online(OnlineCommand::Ask(Request::Ready(true))))
        };
        if self.layers.page().is_some_and(|page| page.items.iter().any(agrees)) {
            self.run_online(OnlineCommand::Ask(Request::Ready(true)));
        }
    }

    /// Does what Back means on a room's page. Returns whether that is all it does.
    pub(super) fn back_in_room(&mut self) -> bool {
        let (Some(PageId::Online(page)), Some(visit)) =
            (self.layers.page_id(), &mut self.rooms.visit)
        else {
            return false;
        };
        match page {
            OnlinePage::Room if visit.view.is_ended() || visit.view.me().is_none() => {
                self.leave_room()
            }
            OnlinePage::Room => self.open(PageId::Online(OnlinePage::ConfirmLeave)),
            OnlinePage::Match(plan) => {
                let config = plan.config();
                if visit.view.config.as_ref() != Some(&config) {
                    visit.ask(Request::Setup(config.into()));
                }
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Joins the room that a link or a code names. The error is in the player's language.
    pub(super) fn open_room(&mut self, text: &str) -> Result<(), String> {
        let language = self.preferences.language();
        let refuse = |why| Err(language.say(why).into());
        let server = self.preferences.server().and_then(online::page_of);
        // Any server will do to learn the code, until the player has named theirs.
        let code = online::read_link(text, Some("unknown")).map(|link| link.code());
        match (online::read_link(text, server.as_deref()), code) {
            // A server lets no other site's page in.
            (Ok(link), _)
                if self.preferences.surface == Surface::Page
                    && server.as_deref() != Some(link.page_url()) =>
            {
                return refuse(Phrase::RoomOnOtherSite);
            }
            (Ok(link), _) => self.join(Ticket::new(link)),
            (_, Ok(code)) => self.enter_by(Entrance::Join(code)),
            (Err(LinkError::NotACode), _) => return refuse(Phrase::RoomCodeRule),
            _ => return refuse(Phrase::RoomServerRule),
        }
        Ok(())
    }

    /// With no text and nowhere to go `next`, the server is forgotten.
    pub(super) fn set_server(&mut self, typed: &str, next: Option<Entrance>) -> Result<(), String> {
        let server = online::page_of(typed);
        if server.is_none() && (next.is_some() || !typed.trim().is_empty()) {
            return Err(self.preferences.language().say(Phrase::RoomServerRule).into());
        }
        self.change_settings(|settings| settings.server = server.unwrap_or_default());
        next.into_iter().for_each(|entrance| self.enter_by(entrance));
        Ok(())
    }

    pub(super) fn set_own_name(&mut self, typed: &str) -> Result<(), String> {
        let name = self.player_name(typed)?;
        self.change_settings(|settings| settings.line_up.set_own_name(name.clone()));
        if let Some(visit) = &mut self.rooms.visit {
            visit.set_name(name);
        }
        self.rebuild_page();
        Ok(())
    }

    /// Somebody who is in that room already stays as they are.
    pub(super) fn join(&mut self, ticket: Ticket) {
        if self.rooms.view().is_none_or(|room| room.link != ticket.link || room.is_ended()) {
            self.enter(Visit::join(ticket, self.profile(None)));
        }
    }

    pub(super) fn leave_room(&mut self) {
        let Some(visit) = &mut self.rooms.visit else { return };
        let notices = visit.leave(&mut self.socket);
        notices.into_iter().for_each(|notice| self.take_notice(notice));
        self.return_to_lobby();
        self.rooms.visit = None;
        self.layers.pop();
        self.rebuild_page();
    }

    /// Closes all that lies over the lobby.
    pub(super) fn return_to_lobby(&mut self) {
        self.suspend();
        while self.layers.depth() > self.rooms.lobby_depth {
            self.layers.pop();
        }
        self.rebuild_page();
    }

    /// Asks for the server first, if none is known.
    fn enter_by(&mut self, entrance: Entrance) {
        let code = if let Entrance::Join(code) = entrance { code } else { self.rooms.new_code() };
        let link = self.preferences.server().and_then(|server| RoomLink::new(server, code).ok());
        match (link, entrance) {
            (Some(link), Entrance::Join(_)) => self.join(Ticket::new(link)),
            (Some(link), Entrance::Host(plan)) => {
                let founding = Founding { config: plan.config(), seed: None, bots: Vec::new() };
                self.enter(Visit::host(link, self.profile(None), founding));
            }
            (None, next) => self.open(PageId::Entry(Entry::new(Purpose::Server(Some(next)), ""))),
        }
    }

    /// A room that was never made gets a new code.
    fn try_room_again(&mut self) {
        let code = self.rooms.new_code();
        let Some(Visit { founding, ticket, profile, .. }) = &self.rooms.visit else { return };
        let link = RoomLink::new(ticket.link.page_url(), code).ok();
        self.enter(match link.zip(founding.clone()) {
            Some((link, founding)) => Visit::host(link, profile.clone(), founding),
            None => Visit::join(ticket.clone(), profile.clone()),
        });
    }

    fn enter(&mut self, visit: Visit) {
        self.make_room();
        let is_at_start = matches!(self.layers.page_id(), Some(PageId::Online(_)));
        while !is_at_start && self.layers.depth() > 1 {
            self.layers.pop();
        }
        self.toasts.drop_answer();
        self.storage.reload_levels();
        let visit = self.rooms.visit.insert(visit);
        visit.start(&mut self.socket);
        self.open(PageId::Online(OnlinePage::Room));
        self.rooms.lobby_depth = self.layers.depth();
    }

    fn profile(&self, name: Option<PlayerName>) -> Profile {
        let settings = &self.preferences.settings;
        let name = name.or_else(|| settings.line_up.own_name().cloned());
        Profile { name, handling: blocks::handling(settings) }
    }
}
