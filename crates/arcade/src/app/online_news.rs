//! How the navigator follows what happens in a room, whatever the player has open.

use std::time::Duration;

use arcade_net::{ClientState, Notice};

use super::{current_game::CurrentGame, layers::Layer, navigator::Navigator};
use crate::{
    games::blocks,
    menu::{OnlinePage, PageId},
    online::{self, RoomView, Ticket},
    sound::Effect,
    text::Phrase,
};

impl Navigator {
    /// Lets real time pass for the room. Returns whether there is something new to draw.
    pub(super) fn follow_room(&mut self, elapsed: Duration) -> bool {
        if let Some(ticket) = self.socket.take_kept().as_deref().and_then(Ticket::read) {
            self.join(ticket);
            return true;
        }
        let Some(visit) = &mut self.rooms.visit else { return false };
        let (was_ended, members) = (visit.view.is_ended(), visit.view.members().len());
        visit.set_handling(blocks::handling(&self.preferences.settings));
        let notices = visit.update(elapsed, &mut self.socket);
        let (is_changed, due_match) = (visit.take_change(), visit.take_due_match());
        let has_ended = visit.view.is_ended() && !was_ended;
        let has_newcomer = visit.view.members().len() > members;

        notices.into_iter().for_each(|notice| self.take_notice(notice));
        if let Some(game) = due_match {
            self.return_to_lobby();
            self.toasts.drop_answer();
            self.layers.push(Layer::Game(CurrentGame::new(game, &mut self.storage)));
            self.seat_people();
        }
        self.run_covered_match(elapsed);
        if has_ended {
            self.tell_ending();
        } else if has_newcomer && members == 0 {
            self.reopen_lobby();
        } else if has_newcomer && self.layers.game().is_none() {
            self.sounds.push(Effect::Prize);
        }
        let is_of_room =
            |id: &PageId| matches!(id, PageId::Online(_) | PageId::Paused | PageId::EndCard);
        if is_changed && self.layers.page_id().is_some_and(is_of_room) {
            self.rebuild_page();
        }
        is_changed
    }

    /// Whether the open game is a room's.
    fn has_room_match(&self) -> bool {
        self.layers.game().is_some_and(|current| !current.game.can_wait())
    }

    /// It moves under its menu too.
    pub(super) fn is_room_match_in_sight(&self) -> bool {
        let in_sight = self.layers.under_dialogs();
        matches!(in_sight, Some(Layer::Game(it)) if !it.game.can_wait() && !it.game.is_over())
    }

    pub(super) fn take_notice(&mut self, notice: Notice) {
        let language = self.preferences.language();
        match notice {
            Notice::MatchBegan => self.return_to_lobby(),
            Notice::MatchEnded(record) => {
                let is_decided = record.replay.header().status.is_over();
                self.storage.keep_match(*record);
                if !is_decided && self.has_room_match() {
                    self.return_to_lobby();
                }
                if !is_decided && !self.rooms.view().is_some_and(RoomView::is_ended) {
                    self.tell(language.say(Phrase::RoomMatchStopped).into());
                }
            }
            Notice::Emote(..) => self.sounds.push(Effect::Hint),
            Notice::Refused(refusal) => {
                self.sounds.push(Effect::Refuse);
                self.tell(online::refusal_in_words(&refusal, language));
            }
            Notice::OutOfStep(_) => self.tell(language.say(Phrase::RoomOutOfStep).into()),
        }
    }

    /// The match goes on under a page. Its last card takes the place of the menu, and of no other.
    fn run_covered_match(&mut self, elapsed: Duration) {
        if !self.has_room_match() || matches!(self.layers.top(), Some(Layer::Game(_))) {
            return;
        }
        let is_menu_open = matches!(self.layers.page_id(), Some(PageId::Paused));
        let Some(current) = self.layers.game_mut() else { return };
        current.update(elapsed, &self.preferences.settings, &mut self.storage, &mut self.sounds);
        if is_menu_open && current.game.is_over() {
            self.layers.pop();
        }
    }

    /// A match that was decided stays on screen, and so does a game that is not the room's.
    fn tell_ending(&mut self) {
        let Some(RoomView { state: ClientState::Ended(ending), link, .. }) = self.rooms.view()
        else {
            return;
        };
        self.sounds.push(Effect::Refuse);
        if self.layers.game().is_some() {
            let (surface, language) = (self.preferences.surface, self.preferences.language());
            return self.tell(online::ending_in_words(ending, link, surface, language));
        }
        self.return_to_lobby();
        self.reopen_lobby();
    }

    /// Its focus starts afresh, since it has become another page.
    fn reopen_lobby(&mut self) {
        if self.layers.depth() == self.rooms.lobby_depth {
            self.layers.pop();
            self.open(PageId::Online(OnlinePage::Room));
        }
    }
}
