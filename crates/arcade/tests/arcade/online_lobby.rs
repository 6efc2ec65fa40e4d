//! What people see and do while they wait for each other.

use arcade::{
    input::{Key, Step},
    text::Phrase,
};
use grid_core::Pos;

use crate::{
    online_hand::{AN, BINH, CHI, Party},
    test_app::say,
};

#[test]
fn it_shows_who_hosts_is_ready_watches_and_is_away() {
    let mut party = Party::in_lobby();
    party.join(CHI);
    party.choose(BINH, Phrase::RoomReady);
    party.wait(150);
    let host = &party.people[AN];
    assert_eq!(host.sitters(), ["An: Not ready", "Bình: Ready"]);
    assert_eq!(host.page().items[host.index_of("Chi")].value, say(Phrase::RoomWatching));
    assert_eq!(host.item(Phrase::RoomReady).detail, say(Phrase::RoomOthersReady));
    assert_eq!(party.people[BINH].item(Phrase::RoomTakeBack).detail, "Waiting for An");
    let facts = &host.seat_cards().next().unwrap().detail;
    let trip = facts.strip_prefix("You · Host · ").and_then(|trip| trip.strip_suffix(" ms"));
    assert!((66..=100).contains(&trip.unwrap().parse::<u32>().unwrap()), "{facts}");

    party.server.lines[BINH].is_cut = true;
    party.settle();
    assert_eq!(party.people[AN].sitters()[1], "Bình: Away");
    assert!(party.people[BINH].offers(Phrase::RoomReconnecting));
    party.server.lines[BINH].is_cut = false;
    party.wait(120);
    assert_eq!(party.people[BINH].sitters()[1], "Bình: Not ready");
}

#[test]
fn a_name_is_changed_for_all_is_remembered_and_stays_text() {
    const NAME: &str = "<b>{ $name }</b> \"&";
    let mut party = Party::in_lobby();
    party.people[BINH].click_on("Bình");
    party.people[BINH].enter(&"long ".repeat(9));
    assert!(party.people[BINH].page().subtitle.contains("at most 24"));
    party.people[BINH].enter(NAME);
    party.settle();
    assert_eq!(party.people[AN].item(Phrase::RoomReady).detail, format!("Waiting for {NAME}"));

    let mut later = party.people[BINH].second_copy();
    later.choose(&[Phrase::PlayOnline]);
    assert_eq!(later.item(Phrase::RoomOwnName).value, NAME);
}

#[test]
fn a_seat_is_given_up_and_taken() {
    let mut party = Party::in_lobby();
    party.join(CHI);
    assert_eq!(party.people[CHI].item(Phrase::RoomWatching).detail, say(Phrase::RoomNoFreeSeat));
    party.choose(BINH, Phrase::RoomOnlyWatch);
    assert_eq!(party.people[AN].item(Phrase::RoomReady).detail, "One seat is still free.");
    party.choose(CHI, Phrase::RoomFreeSeat);
    assert_eq!(party.people[AN].sitters(), ["An: Not ready", "Chi: Not ready"]);
    party.choose(BINH, Phrase::RoomSit);
    assert_eq!(party.people[BINH].toast(), say(Phrase::RoomNoFreeSeat));
}

#[test]
fn an_emote_shows_on_its_card_for_a_while() {
    let mut party = Party::in_lobby();
    party.choose(BINH, Phrase::EmoteHello);
    assert_eq!(party.people[AN].sitters()[1], "Bình: “Hello!”");
    party.wait(180);
    assert_eq!(party.people[AN].sitters()[1], "Bình: Not ready");
    assert!(!party.people[AN].app.is_moving(), "a lobby in which nothing happens is not redrawn");
}

#[test]
fn the_host_chooses_the_match_and_all_agree_afresh() {
    let mut party = Party::in_lobby();
    party.choose(BINH, Phrase::RoomReady);
    party.change_match(&[]);
    assert_eq!(party.people[AN].sitters()[1], "Bình: Ready");
    party.choose(BINH, Phrase::CopyLink);
    party.change_match(&[Phrase::Game, Phrase::RoomSeats, Phrase::PlayTo]);
    let guest = &mut party.people[BINH];
    assert_eq!(guest.next_match(), "Sushi Match · By turns: 3 wins");
    assert_eq!(guest.sitters(), ["An: Not ready", "Bình: Not ready"]);
    assert!(guest.offers(Phrase::RoomFreeSeat));
    assert_eq!(guest.page().focused().unwrap().label, say(Phrase::CopyLink));
    guest.open_next_match();
    assert!(!guest.offers(Phrase::Game), "only the host chooses");
}

#[test]
fn the_host_adds_a_bot_and_removes_people_and_bots() {
    let mut party = Party::in_lobby();
    party.change_match(&[Phrase::RoomSeats]);
    party.people[AN].choose(&[Phrase::RoomFreeSeat]);
    assert!(!party.people[AN].offers(Phrase::BestBot));
    party.choose(AN, Phrase::NormalBot);
    assert_eq!(party.people[BINH].sitters()[2], "Normal bot: Ready");
    party.people[BINH].click_on("An");
    assert!(party.people[BINH].is_in_lobby());

    for name in ["Normal bot", "Bình"] {
        party.people[AN].click_on(name);
        party.choose(AN, Phrase::RemoveSeat);
    }
    assert_eq!(party.people[AN].sitters(), ["An: Not ready"]);
    assert_eq!(party.people[BINH].page().subtitle, say(Phrase::RoomRemoved));
    assert!(!party.people[BINH].offers(Phrase::RoomTryAgain));
}

#[test]
fn the_hosts_own_level_is_raced_by_a_guest_who_does_not_have_it() {
    let mut party = Party::new();
    let host = &mut party.people[AN];
    host.app.open_file("pair.onet.toml", "name = 'Pair'\ngrid = 'AA'\n".into());
    host.tap(Key::Escape);
    party.choose(AN, Phrase::RoomMake);
    party.join(BINH);
    party.people[AN].open_next_match();
    party.people[AN].step(Phrase::Game, Step::Back);
    while party.people[AN].item(Phrase::Mode).value != say(Phrase::MyLevels) {
        party.people[AN].step(Phrase::Mode, Step::Back);
        assert_ne!(party.people[AN].item(Phrase::Mode).value, say(Phrase::Classic));
    }
    party.choose(AN, Phrase::EntryDone);
    party.people[AN].open_next_match();
    assert_eq!(party.people[AN].item(Phrase::Mode).value, say(Phrase::MyLevels));
    party.people[AN].tap(Key::Escape);
    assert!(party.people[BINH].next_match().contains("Pair"));

    party.begin();
    party.wait(60);
    (0..2).for_each(|x| party.people[BINH].click(Pos::new(x, 0)));
    party.wait_for_score_card(AN);
    assert_eq!(party.people[AN].page().title, "Bình wins");
}

#[test]
fn back_asks_before_it_leaves_and_another_takes_over_as_host() {
    let mut party = Party::in_lobby();
    party.people[AN].tap(Key::Escape);
    party.people[AN].tap(Key::Escape);
    assert!(party.people[AN].is_in_lobby());
    party.people[AN].tap(Key::Escape);
    party.choose(AN, Phrase::RoomLeaveShort);
    assert_eq!(party.people[AN].page().title, say(Phrase::PlayOnline));
    assert!(!party.people[AN].app.socket().is_in_use());
    assert_eq!(party.server.lines[AN].ticket, "");
    party.people[BINH].open_next_match();
    assert!(party.people[BINH].offers(Phrase::Game));
}

#[test]
fn the_host_is_not_offered_to_remove_someone_who_plays() {
    let mut party = Party::in_lobby();
    party.join(CHI);
    party.choose(AN, Phrase::RoomOnlyWatch);
    party.choose(CHI, Phrase::RoomSit);
    party.choose(BINH, Phrase::RoomReady);
    party.choose(CHI, Phrase::RoomReady);
    party.wait(60);
    party.people[AN].tap(Key::Escape);
    party.choose(AN, Phrase::RoomLobby);
    assert_eq!(party.people[AN].sitters(), ["Chi: Playing", "Bình: Playing"]);
    party.people[AN].click_on("Bình");
    assert!(party.people[AN].is_in_lobby() && !party.people[AN].offers(Phrase::RemoveSeat));
}

#[test]
fn a_watcher_is_offered_the_seat_of_someone_who_is_away() {
    let mut party = Party::in_lobby();
    party.join(CHI);
    party.server.lines[BINH].is_cut = true;
    party.wait(360);
    assert_eq!(party.people[CHI].item(Phrase::RoomSit).detail, say(Phrase::RoomYouWatch));
    party.choose(CHI, Phrase::RoomSit);
    assert_eq!(party.people[AN].sitters(), ["An: Not ready", "Chi: Not ready"]);
}
