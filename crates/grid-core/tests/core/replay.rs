use grid_core::{
    Game, Replay, ReplayError, ReplayHeader, Session, Ticks, limits, read_replay_keys,
};

use crate::toy::{self, Config, Race, Roll};

fn file() -> String {
    let mut session = Session::<Race>::new(Config::default(), u64::MAX).unwrap();
    session.step(Roll(1), &mut ()).unwrap();
    session.step(Roll(2), &mut ()).unwrap();
    session.replay().to_json()
}

fn verify(json: &str) -> Result<(), ReplayError> {
    Replay::<Race>::from_json(json)?.verify()
}

#[test]
fn a_file_reads_back_whole() {
    let json = file();
    assert!(json.contains("\"seed\": \"18446744073709551615\",\n"), "{json}");
    assert!(json.ends_with("\"actions\": [\n    [0,1],\n    [10,2]\n  ]\n}\n"), "{json}");
    let replay = Replay::<Race>::from_json(&format!("\u{feff}{json}")).unwrap();
    assert_eq!(replay.to_json(), json);
    assert_eq!(&ReplayHeader::from_json(&json).unwrap(), replay.header());
    assert_eq!(Session::resume(&replay).unwrap().game().steps(), 2);
}

#[test]
fn a_file_has_the_lowest_format_that_holds_its_config() {
    assert!(file().starts_with("{\n  \"format\": 1,\n"));
    let config = Config { grid: Some(".".into()), ..Default::default() };
    let replay = Session::<Race>::new(config, 1).unwrap().replay();
    let json = replay.to_json();
    assert!(json.starts_with("{\n  \"format\": 2,\n"), "{json}");
    assert_eq!(Replay::<Race>::from_json(&json).unwrap(), replay);
}

#[test]
fn each_kind_of_damage_is_named() {
    for (from, to, message) in [
        ("\"format\": 1", "\"format\": 3", "format 3"),
        ("\"race\"", "\"chess\\u001b\"", "a replay of `chess\u{fffd}`, not of `race`"),
        ("\"classic\"", "\"zen\"", "mode is not as recorded"),
        ("\"level\": null", "\"level\": 2", "level is not as recorded"),
        ("\"playing\"", "\"won\"", "status is not as recorded"),
        ("\"score\": \"", "\"score\": \"1", "score is not as recorded"),
        ("\"ticks\": 20", "\"ticks\": 21", "checksum is not as recorded"),
        ("\"ticks\": 20", "\"ticks\": 9", "action 2 is out of order"),
        ("\"ticks\": 20", "\"ticks\": 1152921504606846976", "longer than the limit"),
        ("\"ticks\": 20", "\"ticks\": 21600001", "longer than the limit of 21600000"),
        ("\"ticks\": 20", "\"ticks\": \"soon\"", "line 10: invalid value"),
        ("\"ticks\": 20", "\"ticks\": -1", "expected a whole number"),
        ("[0,1]", "[11,1]", "action 2 is out of order"),
        ("[10,2]", "[10,7]", "action 2, at tick 10, is refused (not now)"),
        ("{\"score\":60}", "{\"score\":0}", "cannot be played: the goal is 0"),
        ("{\"score\":60}", "{\"score\":1}", "action 2, at tick 10, is refused"),
        ("  ]\n}", "", "EOF while parsing a list; this is not a whole replay"),
    ] {
        let damaged = file().replace(from, to);
        let error = verify(&damaged).expect_err(message).to_string();
        assert!(error.contains(message), "{to}: {error}");
    }
}

#[test]
fn a_game_may_reach_the_limits_but_not_pass_them() {
    let mut session = toy::endless();
    (0..limits::ACTIONS_PER_TICK).for_each(|_| session.apply(Roll(0), &mut ()).unwrap());
    session.replay().verify().unwrap();
    let mut hasty = session.clone();
    hasty.apply(Roll(0), &mut ()).unwrap();
    assert!(matches!(hasty.replay().verify(), Err(ReplayError::TooFast { tick: Ticks::ZERO, .. })));

    for _ in limits::ACTIONS_PER_TICK..limits::ACTIONS {
        session.tick(&mut ());
        session.apply(Roll(0), &mut ()).unwrap();
    }
    while session.now() < limits::TICKS {
        session.tick(&mut ());
    }
    session.replay().verify().unwrap();
    let mut busy = session.clone();
    busy.apply(Roll(0), &mut ()).unwrap();
    assert!(matches!(busy.replay().verify(), Err(ReplayError::TooManyActions)));
    session.tick(&mut ());
    assert!(matches!(session.replay().verify(), Err(ReplayError::TooLong)));
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let error = verify(&"x".repeat(limits::BYTES + 1)).unwrap_err();
    assert_eq!(error.to_string(), "the replay is larger than the limit of 128 MiB");
}

#[test]
fn a_file_may_hold_other_keys_and_stand_in_a_code_fence() {
    #[derive(serde::Deserialize)]
    struct Own {
        player: u8,
    }
    let json = format!("```json\n{}```", file().replacen('{', "{\"player\": 7,", 1));
    verify(&json).unwrap();
    assert_eq!(read_replay_keys::<Own>(&json).unwrap().player, 7);
    let error = read_replay_keys::<Own>(&json.replace(": 7,", ": 700,")).err().unwrap();
    assert!(error.to_string().contains("expected a whole number of at most 255"), "{error}");
}
