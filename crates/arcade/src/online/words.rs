//! What a room says, in the player's language.

use arcade_match::PlayerName;
use arcade_net::{Emote, Ending, Refusal, RoomLink, Version, limits};
use grid_core::Named;

use crate::{
    input::{Key, Surface, Trigger},
    text::{Language, Phrase},
};

pub(crate) fn emote_title(emote: Emote) -> Phrase {
    match emote {
        Emote::Hello => Phrase::EmoteHello,
        Emote::GoodLuck => Phrase::EmoteGoodLuck,
        Emote::Wow => Phrase::EmoteWow,
        Emote::Oops => Phrase::EmoteOops,
        Emote::GoodGame => Phrase::EmoteGoodGame,
        Emote::Again => Phrase::EmoteAgain,
    }
}

/// The digits from 1 say them in a match.
pub(crate) fn emote_on(trigger: Trigger) -> Option<Emote> {
    let Trigger::Key(key) = trigger else { return None };
    Emote::ALL.get((key as usize).checked_sub(Key::Digit1 as usize)?).copied()
}

pub(crate) fn ending_in_words(
    ending: &Ending,
    link: &RoomLink,
    surface: Surface,
    language: Language,
) -> String {
    let phrase = match ending {
        Ending::Refused(refusal) => return refusal_in_words(refusal, language),
        // A browser does not say why a socket failed to open.
        Ending::Unreachable if surface == Surface::Page => Phrase::RoomNoneOnSite,
        Ending::Unreachable => {
            return language.fill(Phrase::RoomUnreachable, &[("server", link.page_url().into())]);
        }
        Ending::Left => Phrase::RoomYouLeft,
        Ending::ConnectionLost => Phrase::RoomConnectionLost,
        Ending::Mismatch { .. } => Phrase::RoomMismatch,
        Ending::Unreadable => Phrase::RoomUnreadable,
    };
    language.say(phrase).into()
}

pub(crate) fn refusal_in_words(refusal: &Refusal, language: Language) -> String {
    let phrase = match refusal {
        Refusal::OtherVersion(theirs) => {
            let [theirs, own] = releases(theirs, &Version::current());
            let gaps = [("theirs", theirs.into()), ("own", own.into())];
            return language.fill(Phrase::RoomOtherRelease, &gaps);
        }
        Refusal::RoomFull => return language.count(Phrase::RoomFull, limits::MEMBERS),
        Refusal::BadName => return language.count(Phrase::PlayerNameRule, PlayerName::MAX_CHARS),
        Refusal::BadSetup(cause) => {
            return language.fill(Phrase::RoomBadSetup, &[("cause", cause.as_str().into())]);
        }
        Refusal::NoSuchRoom => Phrase::RoomNoSuchRoom,
        Refusal::CodeTaken => Phrase::RoomCodeTaken,
        Refusal::ServerFull => Phrase::RoomServerFull,
        Refusal::TooManyRooms => Phrase::RoomTooManyRooms,
        Refusal::TooManyConnections => Phrase::RoomServerBusy,
        Refusal::TooManyGuesses => Phrase::RoomTooManyGuesses,
        Refusal::TooFast => Phrase::RoomTooFast,
        Refusal::TooLarge | Refusal::Unreadable => Phrase::RoomNotUnderstood,
        Refusal::BadHandling => Phrase::RoomBadHandling,
        Refusal::Removed => Phrase::RoomRemoved,
        Refusal::Replaced => Phrase::RoomReplaced,
        Refusal::Idle => Phrase::RoomIdle,
        Refusal::ServerStopping => Phrase::RoomServerStopping,
        Refusal::NotHost => Phrase::RoomNotHost,
        Refusal::NoFreeSeat => Phrase::RoomNoFreeSeat,
        Refusal::NoSuchMember => Phrase::RoomNoSuchMember,
        Refusal::StillPlaying => Phrase::RoomStillPlaying,
        Refusal::TooManyBots => Phrase::RoomTooManyBots,
        Refusal::BotTooCostly => Phrase::RoomBotTooCostly,
        Refusal::LevelTooCostly => Phrase::RoomLevelTooCostly,
    };
    language.say(phrase).into()
}

/// Two builds of one release are told apart by their protocols and rules.
fn releases(theirs: &Version, own: &Version) -> [String; 2] {
    [theirs, own].map(|Version { release, protocol, rules }| match theirs.release == own.release {
        true => format!("{release} ({protocol}, {rules})"),
        false => release.clone(),
    })
}
