//! The room as the player last heard of it.

use std::sync::Arc;

use arcade_match::{ContestConfig, Player, Who};
use arcade_net::{Client, ClientState, Emote, Lobby, Member, MemberId, Presence, RoomLink};
use grid_core::matches::{Match, MatchConfig, Seat};

use crate::{
    game_kit::Timed,
    play::{self, MatchSetup},
    share::QrCode,
    text::{Language, Phrase},
};

#[derive(Debug)]
pub(crate) struct RoomView {
    pub link: RoomLink,
    pub qr: Option<QrCode>,
    pub state: ClientState,
    pub lobby: Option<Lobby>,
    /// Of the next match.
    pub config: Option<ContestConfig>,
    me: Option<MemberId>,
    /// By seat, those of the match that runs, or else of the last.
    contenders: Vec<MemberId>,
    /// Whether the player has a seat in a running match, and has not resigned it.
    pub is_contending: bool,
    pub emotes: Vec<Timed<(MemberId, Emote)>>,
    /// The file of the last match.
    pub last_replay: Option<Arc<str>>,
}

impl RoomView {
    pub(super) fn new(link: RoomLink) -> Self {
        Self {
            qr: QrCode::new(&link.to_string()),
            link,
            state: ClientState::Connecting,
            lobby: None,
            config: None,
            me: None,
            contenders: Vec::new(),
            is_contending: false,
            emotes: Vec::new(),
            last_replay: None,
        }
    }

    /// Returns whether anything has changed.
    pub(super) fn follow(&mut self, client: &Client) -> bool {
        let current = client.current_match();
        let own_seat = current.filter(|it| !it.is_ended()).and_then(|it| Some((it, it.seat()?)));
        let is_contending = own_seat.is_some_and(|(it, seat)| !it.game().has_resigned(seat));
        let is_changed = self.state != *client.state()
            || self.lobby.as_ref() != client.lobby()
            || self.config.as_ref() != client.setup()
            || self.is_contending != is_contending;
        if is_changed {
            (self.state, self.is_contending) = (client.state().clone(), is_contending);
            (self.lobby, self.config) = (client.lobby().cloned(), client.setup().cloned());
            self.me = client.me().map(|me| me.id);
        }
        self.contenders.clear();
        if let Some(current) = current {
            let seats = Seat::all(current.game().seats());
            self.contenders.extend(seats.filter_map(|seat| current.member_at(seat)));
        }
        is_changed
    }

    pub(crate) fn is_ended(&self) -> bool {
        matches!(self.state, ClientState::Ended(_))
    }

    pub(crate) fn members(&self) -> &[Member] {
        self.lobby.as_ref().map_or(&[], |lobby| &lobby.members)
    }

    pub(crate) fn member(&self, id: MemberId) -> Option<&Member> {
        self.lobby.as_ref()?.member(id)
    }

    pub(crate) fn me(&self) -> Option<&Member> {
        self.member(self.me?)
    }

    pub(crate) fn is_me(&self, member: &Member) -> bool {
        self.me == Some(member.id)
    }

    pub(crate) fn is_host(&self, member: &Member) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.host == Some(member.id))
    }

    pub(crate) fn is_hosting(&self) -> bool {
        self.me().is_some_and(|me| self.is_host(me))
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.playing)
    }

    /// Who has that seat in the match that runs, or had it in the last. `None` once they have left.
    pub(crate) fn contender(&self, seat: usize) -> Option<&Member> {
        self.member(*self.contenders.get(seat)?)
    }

    /// Those who have no seat in the match that runs.
    pub(crate) fn audience(&self) -> impl Iterator<Item = &Member> {
        self.members().iter().filter(|member| !self.contenders.contains(&member.id))
    }

    pub(crate) fn is_in_match(&self, member: &Member) -> bool {
        self.is_playing() && self.contenders.contains(&member.id)
    }

    /// Whether a seat is free, or its sitter is away.
    pub(crate) fn has_seat_to_take(&self) -> bool {
        let is_left = |member: &Member| member.seat.is_some() && member.presence == Presence::Away;
        self.free_seats() > 0 || self.members().iter().any(is_left)
    }

    pub(crate) fn free_seats(&self) -> usize {
        let taken = self.members().iter().filter(|member| member.seat.is_some()).count();
        self.config.as_ref().map_or(0, |config| config.seats().saturating_sub(taken))
    }

    pub(crate) fn next_match(&self) -> Option<MatchSetup> {
        let config = self.config.clone()?;
        let players = Seat::all(config.seats()).map(|seat| Player::at(seat, Who::Remote)).collect();
        Some(MatchSetup::new(config, players))
    }

    pub(crate) fn emote_of(&self, member: &Member) -> Option<Timed<Emote>> {
        let said = self.emotes.iter().rfind(|said| said.what.0 == member.id)?;
        Some(said.map(|&(_, emote)| emote))
    }

    pub(crate) fn name_of(&self, member: &Member, language: Language) -> String {
        match (&member.name, member.bot, member.seat) {
            (Some(name), ..) => name.to_string(),
            (_, Some(skill), _) => language.say(play::skill_title(skill)).into(),
            (.., Some(seat)) => language.count(Phrase::PlayerNumbered, seat.index() + 1),
            _ => language.say(Phrase::RoomGuest).into(),
        }
    }

    /// Why somebody does not answer, if they do not.
    pub(crate) fn absence(&self, member: Option<&Member>) -> Option<Phrase> {
        match member {
            None => Some(Phrase::RoomHasLeft),
            Some(member) if self.is_me(member) => {
                (self.state == ClientState::Reconnecting).then_some(Phrase::RoomReconnecting)
            }
            Some(member) => (member.presence != Presence::Here).then_some(Phrase::RoomAway),
        }
    }
}
