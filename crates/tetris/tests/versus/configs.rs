//! Configs as they come from a file or over a network, and moves by the wrong seat.

use tetris::{
    Action, Game, GameConfig, Handling, Key, RulesVersion, Size, Ticks,
    grid_core::{
        ConfigFault, ReplayFormat,
        matches::{Seat, SeatMove},
    },
    versus::{ComboRows, Versus, VersusConfig},
};

use crate::table::{A, B, C, Table, flat, mixed_bots, moves_of, timed};

fn start(json: &str) -> Result<Versus, String> {
    let config: VersusConfig = serde_json::from_str(json).map_err(|error| error.to_string())?;
    Versus::new(&config, 1).map_err(|error| error.to_string())
}

#[test]
fn a_config_is_written_and_read_back() {
    assert_eq!(
        serde_json::to_string(&VersusConfig::new(3)).unwrap(),
        r#"{"rules":1,"seats":3,"size":"10x20","start-level":1,"most-rising":8}"#
    );
    let unusual = timed(flat(4, 3), |timings| timings.travel = Ticks(7));
    let unusual = unusual.with_most_rising(2).with_handling(C, Handling::new().with_previews(1));
    let json = serde_json::to_string(&unusual).unwrap();
    assert!(json.contains(r#""combo":[0]"#), "{json}");
    assert_eq!(serde_json::from_str::<VersusConfig>(&json).unwrap(), unusual);
    assert_eq!(unusual.with_seats(2).with_seats(4).handling(C), Handling::new());
}

#[test]
fn a_config_that_cannot_be_played_says_why() {
    let long_combo = format!(r#"{{"attack":{{"combo":{:?}}}}}"#, [1; 25]);
    for (json, cause) in [
        (r#"{"seats":1}"#, "this match takes 2 to 4 seats, not 1"),
        (r#"{"seats":4000000000}"#, "this match takes 2 to 4 seats, not 4000000000"),
        (r#"{"rules":2}"#, "rules version 2 is unknown"),
        (r#"{"size":"200x20"}"#, "200x20"),
        (r#"{"start-level":0}"#, "`start-level` is 0; use a number from 1 to 20"),
        (r#"{"most-rising":0}"#, "`most-rising` is 0; use a number from 1 to 40"),
        (r#"{"timings":{"travel":0}}"#, "`timings.travel` is 0; use a number from 1 to 600"),
        (r#"{"timings":{"step":0}}"#, "`timings.step` is 0"),
        (r#"{"timings":{"grow-every":0}}"#, "`timings.grow-every` is 0"),
        (r#"{"timings":{"grow-after":4294967295}}"#, "`timings.grow-after` is 4294967295"),
        (r#"{"attack":{"combo":[]}}"#, "`attack.combo.length` is 0; use a number from 1 to 24"),
        (&long_combo, "`attack.combo.length` is 25"),
        (r#"{"attack":{"tetris":4}}"#, "unknown field `tetris`"),
        (r#"{"handlings":[{},{"previews":9}]}"#, "seat 1: `handling.previews` is 9"),
        (r#"{"handlings":[{},{},{}]}"#, "`handlings` is for 3 seats, but there are 2"),
    ] {
        let error = start(json).unwrap_err();
        assert!(error.contains(cause), "{json} gives: {error}");
    }
    let stray = VersusConfig::new(2).with_handling(Seat(255), Handling::new());
    assert!(Versus::new(&stray, 1).is_err());
}

#[test]
fn the_most_extreme_rules_play_to_an_end() {
    for size in ["4x4", "16x40"] {
        let mut round = start(&format!(
            r#"{{"seats":4,"size":"{size}","most-rising":40,
                "attack":{{"plain":[255,255,255,255],"back-to-back":255,"combo":[255]}},
                "timings":{{"travel":1,"step":1,"grow-after":1,"grow-every":1}}}}"#
        ))
        .unwrap();
        let mut bots = mixed_bots(4, 1);
        for _ in 0..600 {
            for action in moves_of(&mut bots, &round) {
                round.apply(action, &mut ()).unwrap();
            }
            round.tick(&mut ());
        }
        assert!(round.status().is_over() && round.score() > 255, "{size}");
    }
}

#[test]
fn a_move_by_the_wrong_seat_says_why() {
    let mut table = Table::new(&VersusConfig::new(3));
    let refusal = |table: &mut Table, seat| {
        let action = SeatMove(seat, Action::Release(Key::Left));
        table.round.apply(action, &mut ()).unwrap_err().to_string()
    };
    assert_eq!(refusal(&mut table, Seat(3)), "there is no seat 3; the 3 seats count from 0");
    assert_eq!(refusal(&mut table, A), "the key `left` is not held; press it first");
    assert_eq!(refusal(table.top_out(A), A), "seat 0 is out; wait for the next round");
    assert_eq!(refusal(table.top_out(B).wait(1), C), "the round is over");
}

#[test]
fn each_setting_of_a_config_is_kept_and_reaches_the_round() {
    let config = timed(flat(2, 3), |timings| timings.travel = Ticks(7));
    let config = config.with_size(Size::new(6, 9)).with_start_level(4).with_most_rising(2);
    let config = config.with_seats(3);
    assert_eq!((config.size(), config.start_level()), (Size::new(6, 9), 4));
    assert_eq!((config.most_rising(), config.rules()), (2, RulesVersion::FIRST));
    assert_eq!((config.mode_name(), config.replay_format()), ("versus", ReplayFormat::V2));

    let mut table = Table::new(&config);
    let (round, game) = (&table.round, table.round.board(C).unwrap());
    assert_eq!((game.size(), game.level()), (Size::new(6, 9), 4));
    assert_eq!((round.attack_table().plain, round.timings().travel), ([3; 4], Ticks(7)));
    let story = table.clear(A).wait(7).miss(B).story();
    assert_eq!(story, ["0 sends 3 to 1", "3 reach 1", "2 rise at 1"]);
}

#[test]
fn a_fault_names_its_key() {
    let usual = VersusConfig::default;
    let bad = Handling::new().with_previews(9);
    for (config, key) in [
        (usual().with_seats(5), "seats"),
        (usual().with_most_rising(0), "most-rising"),
        (usual().with_size(Size::new(1, 1)), "size"),
        (usual().with_handling(B, bad), "handlings"),
    ] {
        assert_eq!(Versus::new(&config, 1).unwrap_err().key(), Some(key));
    }
}

#[test]
fn a_table_of_combos_is_written_without_its_repeats_at_the_end() {
    for (rows, written) in
        [(&[0, 0, 1, 2, 2][..], "[0,0,1,2]"), (&[3, 3], "[3]"), (&[1, 0], "[1,0]")]
    {
        assert_eq!(serde_json::to_string(&ComboRows::new(rows).unwrap()).unwrap(), written);
    }
}
