//! Guessing, other sites' pages, and addresses behind a proxy.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use arcade_net::{Client, Profile, Refusal, Token};
use arcade_server::Options;
use tokio_tungstenite::tungstenite::http::StatusCode;

use crate::{
    player::Headers,
    running::{FROZEN, Running},
};

const BEHIND_PROXY: Options = Options { is_behind_proxy: true, ..FROZEN };

#[test]
fn after_ten_wrong_codes_even_a_right_one_must_wait() {
    static SECONDS: AtomicU64 = AtomicU64::new(0);
    let clock = || Duration::from_secs(SECONDS.load(Relaxed));
    let server = Running::start(Options { clock, ..Options::DEFAULT });
    let mut host = server.host(1);
    let answer = |client| server.enter(client, &[]).err();
    for guess in 10..15 {
        assert_eq!(answer(server.joining(guess)), Some(Refusal::NoSuchRoom));
        assert_eq!(answer(server.hosting(1)), Some(Refusal::CodeTaken));
    }
    for client in [server.joining(99), server.joining(1), server.hosting(2)] {
        assert_eq!(answer(client), Some(Refusal::TooManyGuesses));
    }
    host.assert_is_served();

    SECONDS.store(6, Relaxed);
    assert_eq!(answer(server.joining(1)), None);
    assert_eq!(answer(server.joining(99)), Some(Refusal::NoSuchRoom));
    assert_eq!(answer(server.joining(99)), Some(Refusal::TooManyGuesses));
}

#[test]
fn others_wrong_codes_keep_out_nobody_whose_token_the_room_knows() {
    let server = Running::start(FROZEN);
    let (_neighbour, host) = (server.host(2), server.host(1));
    let (token, id) = (host.client.token(), host.client.me().unwrap().id);
    let enter = |room, token| {
        let client = Client::join(Duration::ZERO, server.link(room), Profile::default(), token);
        server.enter(client, &[]).map(|player| player.client.me().unwrap().id)
    };
    (10..20).for_each(|guess| assert_eq!(enter(guess, None), Err(Refusal::NoSuchRoom)));
    let made_up = Some(Token::from_random(7));
    for (room, token) in [(1, made_up), (99, made_up), (2, token), (99, token)] {
        assert_eq!(enter(room, token), Err(Refusal::TooManyGuesses));
    }
    assert_eq!(enter(1, token), Ok(id));
}

#[test]
fn codes_cannot_be_tried_quickly_by_making_rooms_either() {
    let server = Running::start(Options { players_per_address: 4, ..FROZEN });
    for room in 0..10 + 2 * 4 {
        server.host(room).leave();
        server.comes_to([0, 0]);
    }
    assert_eq!(server.enter(server.hosting(99), &[]).err(), Some(Refusal::TooFast));
}

fn status(server: &Running, headers: Headers) -> Option<StatusCode> {
    server.open(server.joining(1), server.connect(), headers).err()
}

#[test]
fn only_the_servers_own_page_may_connect() {
    let server = Running::start(FROZEN);
    let own = format!("http://{}", server.address);
    assert_eq!(status(&server, &[("origin", &own)]), None);
    assert_eq!(status(&server, &[("origin", "http://localhost:1"), ("host", "localhost:1")]), None);
    for other in
        ["https://other.example", "http://127.0.0.1", "null", "", &format!("{own}.example")]
    {
        assert_eq!(status(&server, &[("origin", other)]), Some(StatusCode::FORBIDDEN), "{other}");
    }
}

#[test]
fn a_sites_name_may_lead_to_loopback_only_through_a_proxy() {
    let named = [("origin", "https://games.example"), ("host", "games.example")];
    assert_eq!(status(&Running::start(FROZEN), &named), Some(StatusCode::FORBIDDEN));
    let proxied = Running::start(BEHIND_PROXY);
    assert_eq!(status(&proxied, &named), None);
    let other = [("origin", "https://other.example"), ("host", "games.example")];
    assert_eq!(status(&proxied, &other), Some(StatusCode::FORBIDDEN));
}

/// Whether two who are forwarded so are counted as one address.
fn are_one(options: Options, forwarded: [&str; 2]) -> bool {
    let server = Running::start(Options { players_per_address: 1, ..options });
    let _host = server.enter(server.hosting(1), &[("x-forwarded-for", forwarded[0])]).unwrap();
    let guest = server.enter(server.joining(1), &[("x-forwarded-for", forwarded[1])]);
    guest.err() == Some(Refusal::TooManyConnections)
}

#[test]
fn a_forwarded_address_counts_only_behind_a_proxy_and_only_the_last() {
    assert!(are_one(FROZEN, ["192.0.2.1", "192.0.2.2"]));
    assert!(!are_one(BEHIND_PROXY, ["192.0.2.1", "192.0.2.2"]));
    assert!(are_one(BEHIND_PROXY, ["192.0.2.1", "192.0.2.2, 192.0.2.1"]));
    assert!(are_one(BEHIND_PROXY, ["2001:db8::1", "2001:db8::2"]));
    assert!(are_one(BEHIND_PROXY, ["nobody", "nonsense"]));
}
