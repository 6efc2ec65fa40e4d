//! Being let in, or told why not.

use arcade_net::{Client, ClientState, Ending, Hello, Profile, Refusal, Version, limits};
use grid_core::Millis;
use serde_json::{Value, json};
use tetris::Handling;

use crate::{
    network::{Network, link, ms, secs},
    setups::versus,
};

pub fn refused(refusal: Refusal) -> ClientState {
    ClientState::Ended(Ending::Refused(refusal))
}

#[test]
fn another_version_is_told_so_whatever_else_its_hello_holds() {
    for (key, value) in
        [("release", json!("9.0.0")), ("protocol", json!(99)), ("rules", json!("2"))]
    {
        let mut hello = json!({ "version": Version::current(), "name": [7], "setup": "new" });
        hello["version"][key] = value;
        hello["version"]["later"] = json!(true);
        let answer = Hello::read(&hello.to_string()).unwrap_err().to_message();
        let Version { release, protocol, rules } = Version::current();
        let version = json!({ "release": release, "protocol": protocol, "rules": rules });
        let answer: Value = serde_json::from_str(&answer).unwrap();
        assert_eq!(answer, json!({ "goodbye": { "other-version": version } }));
    }
}

#[test]
fn a_later_server_is_understood_and_its_words_stay_text() {
    let mut client = Client::join(ms(0), link(), Profile::default(), None);
    client.opened(ms(1));
    let version = r#"{"release":"9.0\u001b[2J","protocol":7,"rules":"2.1.1.1","later":1}"#;
    client.received(ms(2), &format!(r#"{{"goodbye":{{"other-version":{version}}}}}"#));
    let ClientState::Ended(ending) = client.state() else { panic!("it goes on") };
    assert!(ending.to_string().starts_with("the server runs 9.0�[2J (protocol 7, rules 2.1.1.1)"));
}

#[test]
fn a_bad_hello_is_refused_with_its_cause() {
    let with = |key: &str, value: Value| {
        Hello::read(&json!({ "version": Version::current(), key: value }).to_string()).err()
    };
    assert_eq!(with("name", json!("Ngọc <b>")), None);
    assert_eq!(with("name", json!("a\nb")), Some(Refusal::BadName));
    assert_eq!(with("name", json!("x".repeat(25))), Some(Refusal::BadName));
    assert_eq!(with("token", json!("7")), Some(Refusal::Unreadable));
    assert_eq!(with("x", json!("x".repeat(limits::CLIENT_MESSAGE_BYTES))), Some(Refusal::TooLarge));
    let handling = Handling::new().with_repeat_delay(Millis(9999));
    assert_eq!(with("handling", json!(handling)), Some(Refusal::BadHandling));
    assert_eq!(Hello::read("GET / HTTP/1.1"), Err(Refusal::Unreadable));
}

#[test]
fn a_room_must_be_there_to_join_and_not_there_to_make() {
    let mut net = Network::new(1, ms(10), ms(0));
    net.join(None);
    let mut net = net.with_people(versus(2), 1).with_people(versus(2), 1);
    assert_eq!(*net.peers[0].client().state(), refused(Refusal::NoSuchRoom));
    assert_eq!(*net.peers[1].client().state(), ClientState::Joined);
    assert_eq!(*net.peers[2].client().state(), refused(Refusal::CodeTaken));
}

#[test]
fn a_full_room_refuses_a_newcomer_and_not_a_member_who_comes_back() {
    let mut net = Network::lobby(versus(2), limits::MEMBERS + 1);
    assert_eq!(*net.peers[limits::MEMBERS].client().state(), refused(Refusal::RoomFull));
    net.cut(3, ms(0));
    net.run(secs(1));
    assert_eq!(*net.peers[3].client().state(), ClientState::Joined);
    assert_eq!(net.room.unwrap().players(), limits::MEMBERS);
}

#[test]
fn a_server_that_does_not_answer_is_unreachable() {
    let mut client = Client::join(ms(0), link(), Profile::default(), None);
    client.update(secs(9));
    assert_eq!(*client.state(), ClientState::Connecting);
    client.update(secs(11));
    assert_eq!(*client.state(), ClientState::Ended(Ending::Unreachable));
}

#[test]
fn a_newcomer_to_a_full_room_replaces_the_longest_absent_who_is_not_playing() {
    let mut net = Network::lobby(versus(2), limits::MEMBERS).started();
    let absent = [1, 7, 4].map(|peer| {
        net.cut(peer, secs(30));
        net.run(ms(100));
        net.peers[peer].me().id
    });
    for kept in [[true, false, true], [true, false, false]] {
        let newcomer = net.join(None);
        let lobby = net.peers[newcomer].client().lobby().unwrap();
        assert_eq!(absent.map(|id| lobby.member(id).is_some()), kept);
    }
    let last = net.join(None);
    assert_eq!(*net.peers[last].client().state(), refused(Refusal::RoomFull));
}

#[test]
fn a_client_that_reconnects_tries_again_only_after_a_passing_refusal() {
    for (refusal, state) in [
        (Refusal::TooManyGuesses, ClientState::Joined),
        (Refusal::TooFast, ClientState::Joined),
        (Refusal::TooManyConnections, ClientState::Joined),
        (Refusal::NoSuchRoom, refused(Refusal::NoSuchRoom)),
    ] {
        let mut net = Network::lobby(versus(2), 2);
        net.cut(1, ms(0));
        assert!(net.run_until(secs(1), |net| net.peers[1].socket.is_some()));
        net.inject(1, false, &refusal.to_message());
        net.run(secs(2));
        assert_eq!(*net.peers[1].client().state(), state, "{refusal}");
    }
}
