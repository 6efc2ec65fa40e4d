//! Codes, links and tokens.

use std::collections::BTreeSet;

use arcade_net::{LinkError, NotACode, RoomCode, RoomLink, Token};
use grid_core::Rng;

#[test]
fn codes_read_back_differ_and_are_never_share_codes() {
    let mut rng = Rng::new(1);
    let codes: BTreeSet<_> = (0..5000).map(|_| RoomCode::from_random(rng.next_u64())).collect();
    assert_eq!(codes.len(), 5000);
    for code in codes {
        let text = code.to_string();
        assert_eq!(text.parse(), Ok(code));
        assert!(!text.contains(|c: char| c == 'A' || c.is_ascii_digit()), "{text}");
    }
}

#[test]
fn a_code_is_read_as_people_write_it() {
    for text in
        ["bcdfghjkl", " BCD fgh\tJKL\r\n", "bcd–fgh—jkl", "BCD%20FGH%20JKL", "\u{feff}b-c-d_fghjkl"]
    {
        assert_eq!(text.parse::<RoomCode>().unwrap().to_string(), "BCD-FGH-JKL", "{text}");
    }
    for text in
        ["", "BCD-FGH-JK", "BCD-FGH-JKLM", "ACD-FGH-JKL", "GA10012bc", "BCD-FGH-JKł", "BCD/FGH/JKL"]
    {
        assert_eq!(text.parse::<RoomCode>(), Err(NotACode), "{text}");
    }
}

#[test]
fn a_socket_lies_beside_the_page() {
    for (page, socket) in [
        ("http://10.0.0.2:8080", "ws://10.0.0.2:8080/"),
        ("10.0.0.2:8080/", "ws://10.0.0.2:8080/"),
        ("HTTPS://example.org/games/Arcade", "wss://example.org/games/Arcade/"),
        ("https://example.org/a/index.html?lang=vi#old", "wss://example.org/a/"),
        ("wss://[::1]:9/", "wss://[::1]:9/"),
    ] {
        let link = RoomLink::read("bcd fgh jkl", Some(page)).unwrap();
        assert_eq!(link.socket_url(), format!("{socket}rooms/BCD-FGH-JKL"));
        assert_eq!(RoomLink::read(&format!(" <{link}>.\n"), Some("http://other/")), Ok(link));
    }
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (text, error) in [
        ("BCD-FGH-JKL", LinkError::NoServer),
        ("http://host/", LinkError::NotACode),
        ("http://host/#GA10020abc", LinkError::NotACode),
        ("file:///page#BCD-FGH-JKL", LinkError::NotAnAddress),
        ("http://#BCD-FGH-JKL", LinkError::NotAnAddress),
        ("http://friend@stranger/#BCD-FGH-JKL", LinkError::NotAnAddress),
        ("http://ho\u{1b}st/#BCD-FGH-JKL", LinkError::NotAnAddress),
    ] {
        assert_eq!(RoomLink::read(text, None), Err(error), "{text}");
    }
}

#[test]
fn a_token_reads_back_and_stays_out_of_logs() {
    let token = Token::from_random(0xabc << 70 | 0xdef);
    assert_eq!(token.to_string().parse(), Ok(token));
    assert!(!format!("{token:?}").contains("def"));
    assert!("abc".parse::<Token>().is_err() && "g".repeat(32).parse::<Token>().is_err());
}

#[test]
fn a_port_is_a_number_up_to_65535() {
    let read = |host| RoomLink::new(&format!("http://{host}/a:b"), RoomCode::from_random(1)).err();
    for host in ["host", "host:65535", "[::1]", "[::1]:65535"] {
        assert_eq!(read(host), None, "{host}");
    }
    for host in [
        "host:65536",
        "host:",
        "host:8o",
        "host:-1",
        "host:+1",
        "host:1:2",
        ":1",
        "::1",
        "[::1",
        "[::1]:65536",
        "[::1]1",
    ] {
        assert_eq!(read(host), Some(LinkError::NotAnAddress), "{host}");
    }
}
