//! Past each limit that client is told why, and another room goes on.

use std::io::Read;

use arcade_match::ContestConfig;
use arcade_net::{Client, Profile, Refusal, Request, limits};
use arcade_server::Options;
use grid_core::{
    Size,
    matches::{RaceConfig, Skill},
};
use tokio_tungstenite::tungstenite::Message;

use crate::running::{FROZEN, Running};

/// What one who sends these is told.
fn answer_to(messages: impl IntoIterator<Item = Message>) -> Refusal {
    let server = Running::start(FROZEN);
    let (mut bystander, mut offender) = (server.host(1), server.host(2));
    messages.into_iter().for_each(|message| offender.socket.send(message).unwrap());
    let refusal = offender.refusal();
    server.comes_to([server.health()[0], 1]);
    bystander.assert_is_served();
    refusal
}

/// A message that a room takes and passes over.
fn harmless(bytes: usize) -> Message {
    Message::text(format!("{:bytes$}", "{\"fetch\":[9,0]}"))
}

#[test]
fn a_message_may_not_be_too_large() {
    let longest = limits::CLIENT_MESSAGE_BYTES;
    assert_eq!(answer_to([harmless(longest + 1)]), Refusal::TooLarge);
    assert_eq!(answer_to([harmless(longest), Message::text("?")]), Refusal::Unreadable);
}

#[test]
fn messages_may_not_come_too_fast() {
    let burst = limits::MESSAGE_BURST as usize;
    assert_eq!(answer_to(vec![harmless(0); burst]), Refusal::TooFast);
    assert_eq!(answer_to(vec![Message::Ping("".into()); burst]), Refusal::TooFast);
    assert_eq!(answer_to(vec![harmless(15 << 10); burst / 15]), Refusal::TooFast);
    let fewer = vec![harmless(0); burst - 10].into_iter().chain([Message::text("?")]);
    assert_eq!(answer_to(fewer), Refusal::Unreadable);
}

#[test]
fn a_message_must_be_text() {
    assert_eq!(answer_to([Message::binary(vec![0xff])]), Refusal::Unreadable);
}

#[test]
fn rooms_are_limited_in_all_and_for_one_address() {
    for (options, refusal) in [
        (Options { rooms: 2, ..FROZEN }, Refusal::ServerFull),
        (Options { rooms_per_address: 2, ..FROZEN }, Refusal::TooManyRooms),
    ] {
        let server = Running::start(options);
        let (first, _second) = (server.host(1), server.host(2));
        assert_eq!(server.enter(server.hosting(3), &[]).err(), Some(refusal));
        server.join(2).assert_is_served();
        first.leave();
        server.comes_to([1, 1]);
        server.host(3);
    }
}

#[test]
fn players_are_limited_in_all_and_for_one_address() {
    for options in [Options { players: 2, ..FROZEN }, Options { players_per_address: 2, ..FROZEN }]
    {
        let server = Running::start(options);
        let (mut host, guest) = (server.host(1), server.join(1));
        assert_eq!(server.enter(server.joining(1), &[]).err(), Some(Refusal::TooManyConnections));
        host.assert_is_served();
        drop(guest);
        server.comes_to([1, 1]);
        server.join(1);
    }
}

#[test]
fn connections_that_ask_nothing_are_limited_too() {
    let patience = crate::running::PATIENCE;
    let server = Running::start(Options { players_per_address: 1, patience, ..FROZEN });
    let mut host = server.host(1);
    let _idle: Vec<_> = (0..64).map(|_| server.connect()).collect();
    let mut answer = String::new();
    server.connect().read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("too many connections"));
    host.assert_is_served();
}

#[test]
fn bots_are_limited_over_all_rooms() {
    let server = Running::start(Options { bots: 1, ..FROZEN });
    let (mut first, mut second) = (server.host(1), server.host(2));
    first.client.ask(Request::AddBot(Skill::Easy, None));
    first.until(|client| client.lobby().unwrap().members.len() == 2);
    assert_eq!(second.refusal_of(Request::AddBot(Skill::Easy, None)), Refusal::TooManyBots);
    first.leave();
    server.comes_to([1, 1]);
    second.client.ask(Request::AddBot(Skill::Easy, None));
    second.until(|client| client.lobby().unwrap().members.len() == 2);
}

#[test]
fn a_costly_level_makes_no_room() {
    let server = Running::start(FROZEN);
    let level = snake::Config::default().with_size(Size::new(256, 256));
    let setup = ContestConfig::new(RaceConfig::<snake::Snake>::new(level, 2).into(), 1);
    let host = Client::host((server.clock)(), server.link(1), Profile::default(), setup);
    assert_eq!(server.enter(host, &[]).err(), Some(Refusal::LevelTooCostly));
    server.comes_to([0, 0]);
}
