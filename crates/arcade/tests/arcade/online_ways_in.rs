//! How a room is made or joined, and that nothing is sent before.

use std::collections::BTreeSet;

use arcade::{GameId, Request, input::Key, play::MatchSetup, text::Phrase};
use arcade_net::RoomLink;
use grid_core::matches::{Seat, Skill};

use crate::{
    memory_server::SERVER,
    online_hand::{AN, BINH, CHI, Party, in_browser},
    test_app::{TestApp, say},
};

#[test]
fn the_network_is_not_touched_until_a_room_is_asked_for() {
    let mut party = Party::new();
    party.people[AN].choose(&[Phrase::RoomJoin]);
    party.people[AN].enter("BCD-FGH");
    assert_eq!(party.people[AN].page().subtitle, say(Phrase::RoomCodeRule));
    party.settle();
    assert!(party.server.lines.iter().all(|line| line.opened.is_empty()));
    assert!(party.people.iter_mut().all(|person| !person.app.socket().is_in_use()));
}

#[test]
fn the_lobby_gives_the_link_that_leads_to_it() {
    let mut party = Party::in_lobby();
    let (link, host) = (party.link(), &mut party.people[AN]);
    let code = host.page().items[0].label.clone();
    assert_eq!(link, format!("{SERVER}#{code}"));
    assert_eq!(host.app.room_qr(), arcade::share::QrCode::new(&link).as_ref());
    host.choose(&[Phrase::CopyLink]);
    assert_eq!(host.app.take_request(), Some(Request::Copy(link)));
    host.click_on(&code);
    assert!(matches!(host.app.exhibit(), Some(arcade::Exhibit::Qr(_))));
    host.choose(&[Phrase::CopyCode]);
    assert_eq!(host.app.take_request(), Some(Request::Copy(code)));
}

#[test]
fn a_room_is_joined_by_every_form_of_its_link_and_code() {
    type Way = fn(&mut TestApp, &str, &str);
    let ways: [Way; 5] = [
        |guest, link, _| guest.app.paste(&format!("Come and play: {link}\r\n")),
        |guest, _, code| guest.app.open_text(code),
        |guest, link, _| guest.app.open_text(&link.replace("/#", "/index.html?lang=vi#")),
        |guest, _, code| {
            guest.choose(&[Phrase::RoomJoin]);
            guest.enter(&code.to_lowercase().replace('-', " "));
        },
        |guest, link, _| {
            guest.tap(Key::Escape);
            guest.choose(&[Phrase::EnterCode]);
            guest.enter(link);
        },
    ];
    for way in ways {
        let mut party = Party::new();
        party.choose(AN, Phrase::RoomMake);
        let link = party.link();
        way(&mut party.people[BINH], &link, link.split_once('#').unwrap().1);
        party.settle();
        assert_eq!(party.people[BINH].sitters(), ["An: Not ready", "Bình: Not ready"]);
        assert_eq!(party.people[BINH].page().focused().unwrap().label, say(Phrase::RoomReady));
    }
}

#[test]
fn opening_the_link_of_ones_own_room_changes_nothing() {
    let mut party = Party::playing();
    party.join(BINH);
    assert_eq!(party.server.lines[BINH].opened.len(), 1);
    assert!(party.people[BINH].app.page().is_none());
}

#[test]
fn a_desktop_asks_for_the_server_once() {
    let mut party = Party::new();
    party.people[AN] = TestApp::new();
    party.people[AN].choose(&[Phrase::PlayOnline, Phrase::RoomMake]);
    party.people[AN].enter("my friend's computer");
    assert_eq!(party.people[AN].page().subtitle, say(Phrase::RoomServerRule));
    party.people[AN].enter(" https://arcade.example ");
    party.settle();
    assert!(party.people[AN].is_in_lobby());

    let link = party.link();
    party.people[BINH] = party.people[AN].second_copy();
    party.people[CHI] = TestApp::new();
    for guest in [BINH, CHI] {
        party.people[guest].app.open_text(link.split_once('#').unwrap().1);
    }
    assert_eq!(party.people[CHI].page().title, say(Phrase::RoomServer));
    party.people[CHI].enter(SERVER);
    party.settle();
    assert!(party.people.iter().all(TestApp::is_in_lobby));
}

#[test]
fn a_page_does_not_reach_for_another_site() {
    let mut party = Party::new();
    party.people[AN].app.open_text("https://other.example/#BCD-FGH-JKL");
    party.wait(5);
    assert_eq!(party.people[AN].toast(), say(Phrase::RoomOnOtherSite));
    assert!(party.server.lines[AN].opened.is_empty());
}

#[test]
fn each_room_has_a_new_code_from_the_platforms_randomness() {
    let mut party = Party::new();
    for entropy in 0..4 {
        party.people[AN] = in_browser(Default::default(), entropy);
        party.people[AN].choose(&[Phrase::PlayOnline, Phrase::RoomMake, Phrase::Cancel]);
        party.choose(AN, Phrase::RoomMake);
    }
    assert_eq!(BTreeSet::from_iter(&party.server.lines[AN].opened).len(), 8);
}

#[test]
fn the_seat_page_takes_its_match_online() {
    let mut party = Party::new();
    party.people[AN].tap(Key::Escape);
    party.people[AN].open_seats(GameId::Snake);
    party.people[AN].choose(&[Phrase::PlayOnline]);
    party.choose(AN, Phrase::RoomMake);
    assert!(party.people[AN].next_match().starts_with("Snake · Arena"));
}

#[test]
fn the_command_line_brings_bots_a_seed_and_a_name() {
    let mut party = Party::new();
    let link = RoomLink::read("bcdfghjkl", Some(SERVER)).unwrap();
    let config = MatchSetup::own_mode(GameId::Snake).unwrap().contest_config().clone();
    let name = "Dũng".parse().ok();
    party.people[AN].app.host_room(
        link.clone(),
        config,
        Some(7),
        vec![(Seat(0), Skill::Hard)],
        name,
    );
    party.settle();
    party.people[BINH].app.join_room(link, None);
    party.settle();
    assert_eq!(party.people[BINH].sitters(), ["Hard bot: Ready", "Dũng: Not ready"]);
    party.choose(AN, Phrase::RoomReady);
    party.wait_for_score_card(AN);
    assert_eq!(grid_core::ReplayHeader::from_json(&party.replays(AN)[0]).unwrap().seed, 7);
}
