use std::fs;

use grid_core::{
    Session, Ticks,
    matches::{Match, Skill},
};
use serde_json::{Value, json};
use snake::arena::{Arena, ArenaBot, ArenaConfig};

use crate::program::WorkFolder;

fn wins(report: &Value) -> Vec<u64> {
    report["seats"].as_array().unwrap().iter().map(|it| it["wins"].as_u64().unwrap()).collect()
}

#[test]
fn each_game_has_its_default_match_and_its_replays_verify() {
    let defaults =
        [("tetris", "versus"), ("snake", "arena"), ("match3", "turns"), ("onet", "classic")];
    for (game, mode) in defaults {
        let folder = WorkFolder::new();
        let seats = "--seat random --seat normal --seat random";
        let report = folder.json(&format!("sim {game} {seats} --games 3 --seed 4 --record out"));
        assert_eq!((&report["mode"], &report["games"]), (&json!(mode), &json!(3)));
        assert_eq!(report["seats"][1]["bot"], "normal");
        assert_eq!(report["unfinished"], 0);

        let (mut counted, mut draws) = (vec![0; 3], 0);
        for file in fs::read_dir(folder.path("out")).unwrap() {
            let name = file.unwrap().file_name().into_string().unwrap();
            let verified = folder.json(&format!("verify out/{name}"));
            assert_eq!(verified["seats"], 3);
            match verified["winner"].as_u64() {
                Some(seat) => counted[seat as usize] += 1,
                None => draws += 1,
            }
        }
        assert_eq!((wins(&report), &report["draws"]), (counted, &json!(draws)), "{game}");
    }
}

#[test]
fn threads_change_no_result() {
    let folder = WorkFolder::new();
    let [one, two] = [1, 2].map(|threads| {
        let line = "sim snake --seat easy --seat easy --map burrows --wins 2 --games 6 --seed 1";
        folder.json(&format!("{line} --threads {threads}"))
    });
    assert_eq!((&one["seats"], &one["steps"]), (&two["seats"], &two["steps"]));
}

#[test]
fn a_match_that_is_cut_short_is_unfinished_and_has_no_winner() {
    let folder = WorkFolder::new();
    let line = "sim tetris --seat hard --seat hard --games 1 --seed 2 --max-steps 6 --record .";
    let report = folder.json(line);
    assert_eq!((wins(&report), &report["unfinished"]), (vec![0, 0], &json!(1)));
    assert_eq!(folder.json("verify tetris-versus-hard-hard-2.json")["winner"], Value::Null);
    folder.run("verify tetris-versus-hard-hard-2.json").assert_prints(&["Versus", "Hard bot"]);
}

#[test]
fn match_modes_are_listed_apart() {
    let folder = WorkFolder::new();
    let listed = folder.json("levels tetris");
    assert_eq!(listed["match_modes"], json!(["versus"]));
    assert!(!listed["modes"].as_array().unwrap().contains(&json!("versus")));
    assert_eq!(folder.json("levels onet")["match_modes"], json!([]));
}

#[test]
fn a_ghost_brings_its_deal_and_makes_its_score_again() {
    let folder = WorkFolder::new();
    let solo = folder.json("sim match3 --games 1 --seed 7 --record .");
    let ghost = "--seat ghost:match3-classic-best-7.json";
    let report = folder.json(&format!("sim match3 --seat random {ghost} --games 2 --record out"));
    assert_eq!((&report["seed"], &report["seats"][1]["bot"]), (&json!("7"), &json!("ghost")));
    assert_eq!(report["seats"][1]["mean_score"], solo["mean_score"]);
    assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), 2);
    let loud =
        folder.json("sim match3 --seat RANDOM --seat GHOST:match3-classic-best-7.json --games 1");
    assert_eq!(loud["seats"][1]["mean_score"], solo["mean_score"]);

    for (flags, words) in [
        ("snake", "a replay of match3, not of snake"),
        ("match3 --mode turns", "only run a race"),
        ("match3 --seed 8", "seed 7"),
        ("match3 --level 3", "another deal"),
    ] {
        folder.run(&format!("sim {flags} --seat easy {ghost}")).assert_fails(2, &[words]);
    }
}

#[test]
fn seats_and_maps_that_do_not_fit_are_refused_with_the_cause() {
    let folder = WorkFolder::with("small.toml", "size = \"5x5\"\n");
    let (two, five) = ("--seat easy --seat easy", "--seat easy ".repeat(5));
    for (line, words) in [
        ("sim tetris --seat easy".into(), "2 to 4 seats, not 1"),
        (format!("sim tetris {five}"), "2 to 4 seats, not 5"),
        (format!("sim snake {five} {two}"), "2 to 6 seats, not 7"),
        ("sim tetris --seat human --seat easy".into(), "use `play`"),
        ("sim tetris --seat eazy --seat easy".into(), "`eazy` cannot take a seat"),
        ("sim tetris --mode versus".into(), "give --seat two or more times"),
        ("play snake --map lawn".into(), "--map is for a match"),
        (format!("sim tetris --mode arena {two}"), "there is also versus"),
        (format!("sim tetris --mode versus --level 1 {two}"), "takes no --level"),
        (format!("sim onet --map lawn {two}"), "takes no --map"),
        (format!("sim snake --mode arena --level small.toml {two}"), "5x5"),
        (format!("sim snake --bot random {two}"), "cannot be used with"),
    ] {
        folder.run(&line).assert_fails(2, &[words]);
    }
}

#[test]
fn a_librarys_replay_of_one_round_verifies() {
    let mut round = Session::<Arena>::new(ArenaConfig::new(2), 3).unwrap();
    let mut bots = [Skill::Random, Skill::Hard].map(|skill| ArenaBot::new(skill, 3));
    round.play_match(&mut bots, Ticks::from_secs(600)).unwrap();
    let winner = round.game().winner().unwrap();
    let verified = WorkFolder::with("a.json", round.replay().to_json()).json("verify a.json");
    assert_eq!((&verified["seats"], &verified["winner"]), (&json!(2), &json!(winner)));
}
