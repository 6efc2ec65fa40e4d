//! Codes written straight from `docs/sharing.md`, most of which the arcade would never write.

use arcade::share::{Refusal, Shared, read_code};
use grid_core::Checksum;

const SNAKE: &str = r#""assists":{"bot":false,"takeover":false,"undo":false},"checksum":"0",
"config":{},"format":1,"game":"snake","mode":"classic","score":"0","seed":"1","status":"playing""#;

fn opened(contents: impl AsRef<[u8]>) -> Result<Shared, Refusal> {
    let alphabet: String = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let packed = miniz_oxide::deflate::compress_to_vec(contents.as_ref(), 1);
    let check = (Checksum::new().bytes(&packed).finish() as u32).to_be_bytes();
    let body = base_x::encode(alphabet.as_bytes(), &[&check[..], &packed].concat());
    read_code(&format!("GA1{:04}{body}", 7 + body.len())).unwrap()
}

fn refusal(contents: impl AsRef<[u8]>) -> Refusal {
    opened(contents).unwrap_err()
}

fn replay(action: &str, ticks: u32, numbers: &[u8]) -> Vec<u8> {
    let head = format!(r#"{{"replay":{{"actions":[{action}],{SNAKE},"ticks":{ticks}}}}}"#);
    [head.replace('\n', "").as_bytes(), b"\n", numbers].concat()
}

#[test]
fn the_dictionary_never_changes() {
    let sum = Checksum::new().bytes(include_bytes!("../../src/share/dictionary-1.txt")).finish();
    assert_eq!(sum, 0x6fa9_0c9a_7fd8_65c1);
}

#[test]
fn choices_and_gaps_make_the_actions() {
    let turns = r#"{"turn":"up"},{"turn":"left"}"#;
    let shared = opened(replay(turns, 400, &[0, 0, 1, 5, 0x80, 2, 0])).unwrap();
    let file: String = shared.file().unwrap().1.split_whitespace().collect();
    assert!(file.ends_with(r#"[[5,{"turn":"up"}],[261,{"turn":"left"}],[261,{"turn":"up"}]]}"#));
}

#[test]
fn what_would_unpack_past_the_limits_is_refused() {
    let padded = |length| format!("{:length$}", "") + r#"{"level":{"config":{},"game":"snake"}}"#;
    assert!(opened(padded(60_000)).is_ok());
    assert_eq!(refusal(padded(60_000).repeat(5)), Refusal::TooLarge);

    let long_action = format!("{:?}", "a".repeat(50_000));
    assert_eq!(refusal(replay(&long_action, 9, &[1; 20_000])), Refusal::TooLarge);

    let up = r#"{"turn":"up"}"#;
    let Refusal::Unplayable(cause) = refusal(replay(up, u32::MAX, &[])) else { panic!() };
    assert!(cause.contains("longer than the limit"), "{cause}");
}

#[test]
fn columns_that_do_not_fit_are_damage() {
    for numbers in [&[0][..], &[2, 0], &[0, 0, 0, 0], &[0, 0x80], &[0, 255, 255, 255, 255, 127]] {
        assert_eq!(
            refusal(replay(r#"{"turn":"up"}"#, 9, numbers)),
            Refusal::Damaged,
            "{numbers:?}"
        );
    }
}

#[test]
fn a_later_kind_or_game_asks_for_a_newer_release() {
    assert_eq!(refusal(r#"{"tournament":{}}"#), Refusal::Newer);
    assert_eq!(refusal(r#"{"level":{"config":{},"game":"chess"}}"#), Refusal::Newer);
    for text in ["", "[]", "{}", r#"{"level":1}"#, r#"{"deal":{"config":{},"game":"snake"}}"#] {
        assert_eq!(refusal(text), Refusal::Damaged, "{text}");
    }
}

#[test]
fn a_config_that_the_game_refuses_gives_a_short_and_printable_cause() {
    let long_key = format!(r#""\u001b[2J{}":1"#, "x".repeat(5000));
    for (keys, expected) in [
        (r#""rules":99"#, "newer release"),
        (r#""size":"9999x9999""#, "9999"),
        (r#""name":"\u001b[2J""#, "control code"),
        (&long_key, "unknown field"),
    ] {
        let level = format!(r#"{{"level":{{"config":{{{keys}}},"game":"snake"}}}}"#);
        let Refusal::Unplayable(cause) = refusal(level) else { panic!("{keys}") };
        assert!(cause.contains(expected) && cause.len() < 400, "{cause}");
        assert!(!cause.contains(char::is_control));
    }
}
