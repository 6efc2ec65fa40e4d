//! Clients that stop asking, or stop reading.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use arcade_match::PlayerName;
use arcade_net::{Client, Profile, Refusal};
use arcade_server::Options;
use socket2::{Domain, Socket, Type};

use crate::running::{FROZEN, PATIENCE, Running};

const IMPATIENT: Options = Options { patience: Duration::from_secs(2), ..FROZEN };

#[test]
fn a_request_that_never_ends_is_dropped() {
    let server = Running::start(IMPATIENT);
    let starts = ["", "GET /rooms/BCD-FGH-JKL HTTP/1.1\r\n", "GET /health HTTP/1.1\r\n\r\n"];
    let streams = starts.map(|start| {
        let mut stream = server.connect();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    for mut stream in streams {
        stream.read_to_end(&mut Vec::new()).expect("the server closes it");
    }
}

#[test]
fn a_socket_with_no_hello_is_told_so_and_frees_its_place() {
    let server = Running::start(Options { players: 1, ..IMPATIENT });
    let mut silent = server.open(server.joining(1), server.connect(), &[]).unwrap();
    assert_eq!(silent.refusal(), Refusal::Idle);
    server.host(1);
}

/// So that little is needed to fill it.
fn narrow_connection(server: &Running) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.set_recv_buffer_size(2048).unwrap();
    socket.connect(&server.address.into()).unwrap();
    socket.into()
}

#[test]
fn a_player_who_stops_reading_is_dropped_and_the_room_goes_on() {
    // The server's patience outlasts the test, so it is the full outbox that decides.
    let options = Options { players_per_address: 10_000, patience: 10 * PATIENCE, ..FROZEN };
    let server = Running::start(options);
    let mut host = server.host(1);
    let name = "𝔄".repeat(PlayerName::MAX_CHARS).parse().ok();
    let named = || {
        let profile = Profile { name: name.clone(), ..Profile::default() };
        Client::join(Duration::ZERO, server.link(1), profile, None)
    };
    let _deaf = [(); 12].map(|()| {
        let mut player = server.open(named(), narrow_connection(&server), &[]).unwrap();
        player.client.opened(Duration::ZERO);
        player.until(|client| client.me().is_some());
        player
    });
    server.comes_to([1, 13]);

    // With each visitor the whole lobby is sent to everyone, twice.
    let mut visits = 0;
    while server.health()[1] > 2 {
        let visitor = server.enter(named(), &[]).unwrap();
        let id = visitor.client.me().unwrap().id;
        host.until(|client| client.lobby().unwrap().member(id).is_some());
        visitor.leave();
        host.until(|client| client.lobby().unwrap().member(id).is_none());
        visits += 1;
        assert!(visits < 1000, "megabytes are kept for those who do not read");
    }
    server.comes_to([1, 1]);
    host.assert_is_served();
}
