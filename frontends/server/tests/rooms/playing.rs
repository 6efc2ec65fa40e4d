//! Rooms, as their players see them.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use arcade_match::ContestMove;
use arcade_net::{Client, ClientState, Profile, Refusal, Request, Version, limits};
use arcade_server::Options;
use grid_core::{Game, matches::Skill};
use tokio_tungstenite::tungstenite::Message;

use crate::running::{FROZEN, PATIENCE, Running};

#[test]
fn health_counts_rooms_and_players_as_they_come_and_go() {
    let server = Running::start(FROZEN);
    assert_eq!(server.health(), [0, 0]);
    let (host, guest, other) = (server.host(1), server.join(1), server.host(2));
    server.comes_to([2, 3]);
    other.leave();
    server.comes_to([1, 2]);
    // A seat is kept for one who did not say goodbye.
    drop((host, guest));
    server.comes_to([1, 0]);
}

#[test]
fn a_code_leads_to_one_room() {
    let server = Running::start(FROZEN);
    let _host = server.host(1);
    assert_eq!(server.enter(server.hosting(1), &[]).err(), Some(Refusal::CodeTaken));
    assert_eq!(server.enter(server.joining(2), &[]).err(), Some(Refusal::NoSuchRoom));
    assert_eq!(server.join(1).client.lobby().unwrap().members.len(), 2);
}

#[test]
fn another_release_is_told_so_before_it_joins() {
    let server = Running::start(FROZEN);
    let _host = server.host(1);
    let mut guest = server.open(server.joining(1), server.connect(), &[]).unwrap();
    let version = Version { release: "0.1.0".into(), ..Version::current() };
    let hello = serde_json::json!({ "version": version, "new-key": [] });
    guest.socket.send(Message::text(hello.to_string())).unwrap();
    assert_eq!(guest.refusal(), Refusal::OtherVersion(Version::current()));
    server.comes_to([1, 1]);
}

#[test]
fn a_full_room_says_so() {
    let server = Running::start(FROZEN);
    let _host = server.host(1);
    let _guests: Vec<_> = (1..limits::MEMBERS).map(|_| server.join(1)).collect();
    assert_eq!(server.enter(server.joining(1), &[]).err(), Some(Refusal::RoomFull));
}

#[test]
fn a_token_is_its_owners_alone_and_brings_the_seat_back() {
    let (server, twin) = (Running::start(FROZEN), Running::start(FROZEN));
    let (mut host, guest) = (server.host(1), server.join(1));
    let token = host.client.token();
    assert_ne!(token, guest.client.token());
    assert_ne!(token, twin.host(1).client.token());

    let seat = host.client.me().unwrap().seat;
    let again = Client::join(Duration::ZERO, server.link(1), Profile::default(), token);
    assert_eq!(server.enter(again, &[]).unwrap().client.me().unwrap().seat, seat);
    assert_eq!(host.refusal(), Refusal::Replaced);
}

#[test]
fn the_rooms_bot_plays_and_a_latecomer_sees_the_same_match() {
    let server = Running::start(Options::DEFAULT);
    let mut host = server.host(1);
    host.client.ask(Request::AddBot(Skill::Hard, None));
    host.until(|client| client.lobby().unwrap().members.len() == 2);
    host.client.ask(Request::Ready(true));
    let moves_seen = |client: &mut Client| {
        client.update((server.clock)());
        client.current_match().map_or(0, |it| it.confirmed().actions().len())
    };
    host.until(|client| moves_seen(client) > 5);

    let mut latecomer = server.join(1);
    latecomer.until(|client| moves_seen(client) > 5);
    host.client.play(ContestMove::Resign);
    let [host, latecomer] = [host, latecomer].map(|mut player| {
        player.until(|client| moves_seen(client) > 0 && client.current_match().unwrap().is_ended());
        let played = player.client.current_match().unwrap();
        (played.seat().is_some(), played.confirmed().game().checksum())
    });
    assert_eq!((host, latecomer), ((true, host.1), (false, host.1)));
}

#[test]
fn an_idle_room_expires_and_its_code_is_free_again() {
    static SECONDS: AtomicU64 = AtomicU64::new(0);
    let clock = || Duration::from_secs(SECONDS.load(Relaxed));
    let server = Running::start(Options { clock, ..Options::DEFAULT });
    let mut host = server.host(1);
    host.socket.get_ref().set_read_timeout(Some(PATIENCE)).unwrap();
    // Each ping is answered before more time passes, so it is not the silence that ends it.
    while host.client.state() == &ClientState::Joined {
        assert!(clock() < 2 * limits::IDLE);
        SECONDS.fetch_add(limits::SILENCE.as_secs() / 5, Relaxed);
        // The room sleeps by the real clock, and any message wakes it.
        host.socket.send(Message::text("p0")).unwrap();
        host.exchange();
    }
    assert_eq!(host.refusal(), Refusal::Idle);
    assert!(clock() >= limits::IDLE);
    server.comes_to([0, 0]);
    server.host(1);
}
