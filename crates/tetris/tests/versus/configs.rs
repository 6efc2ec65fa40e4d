//! Configs as they come from a file or over a network, and moves by the wrong seat.

use tetris::{
    Action, Game, Handling, Key, Ticks,
    grid_core::matches::{Seat, SeatMove},
    versus::{Versus, VersusConfig},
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
