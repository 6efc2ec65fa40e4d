//! What a room adds to the picture of its match.

use arcade_net::ClientState;

use super::play_view::PlayView;
use crate::{
    input::{Control, Target},
    online::{self, RoomView},
    text::{Language, Phrase},
};

impl PlayView<'_> {
    pub(super) fn show_room(&mut self, room: &RoomView, language: Language) {
        let Some(contest) = &mut self.contest else { return };
        let say = |phrase| String::from(language.say(phrase));
        for (index, seat) in contest.seats.iter_mut().enumerate().filter(|it| !it.1.is_bot) {
            let member = room.contender(index);
            seat.state = room.absence(member).map(say);
            let emote = member.and_then(|member| room.emote_of(member));
            seat.emote = emote.map(|said| said.map(|&emote| say(online::emote_title(emote))));
        }
        // Those who watch have no plaque.
        if let Some((member, said)) = room.audience().find_map(|it| Some((it, room.emote_of(it)?)))
        {
            let words = language.say(online::emote_title(said.what));
            self.title = format!("{}: {words}", room.name_of(member, language));
        }

        let is_watching = contest.seats.iter().all(|seat| !seat.is_local);
        self.badge = match room.state {
            ClientState::Reconnecting => Some(language.say(Phrase::RoomReconnecting)),
            _ => is_watching.then(|| language.say(Phrase::RoomWatching)),
        };
        self.hidden = false;
        self.legend.retain_mut(|line| match line.target {
            Some(Target::Control(Control::Pause)) => {
                line.label = say(Phrase::RoomMenu);
                true
            }
            Some(Target::Control(Control::Restart)) => false,
            _ => !is_watching,
        });
    }
}
