//! `levels`, and level files.

use serde_json::json;

use crate::program::WorkFolder;

#[test]
fn levels_lists_the_modes_and_numbers_the_levels() {
    let folder = WorkFolder::new();
    for (game, modes, least_levels) in [
        ("onet", json!(["classic", "marathon", "campaign", "zen"]), 15),
        (
            "tetris",
            json!([
                "classic",
                "marathon",
                "sprint",
                "ultra",
                "dig",
                "zen",
                "sprint-20",
                "sprint-40",
                "sprint-100",
                "puzzle",
                "finesse"
            ]),
            12,
        ),
        ("match3", json!(["classic", "timed", "zen", "campaign"]), 30),
        ("snake", json!(["classic", "wrap", "campaign", "strict"]), 12),
    ] {
        let listed = folder.json(&format!("levels {game}"));
        assert_eq!(listed["modes"], modes);
        let levels = listed["levels"].as_array().unwrap();
        assert!(levels.len() >= least_levels);
        let for_people = folder.run(&format!("levels {game}")).text();
        for (number, level) in (1..).zip(levels) {
            assert_eq!(level["number"], number);
            assert!(
                for_people.contains(&format!("{number}  {}\n", level["name"].as_str().unwrap()))
            );
        }
    }
}

#[test]
fn a_shown_level_plays_as_the_built_in_one() {
    let folder = WorkFolder::new();
    for game in ["onet", "match3", "snake"] {
        let file = folder.run(&format!("levels {game} --show 2")).text();
        folder.write("mine.toml", format!("\u{feff}{}", file.replace('\n', "\r\n")));
        let sim = |level| format!("sim {game} --games 2 --seed 1 --level {level} --json");
        let scores = folder.run(&sim("2")).json()["scores"].clone();
        assert_eq!(folder.run(&sim("mine.toml")).json()["scores"], scores);
        assert_eq!(folder.pipe(&file, &sim("-")).json()["scores"], scores);
    }
}

#[test]
fn a_fault_in_a_level_is_refused_with_its_file_and_line() {
    let folder = WorkFolder::new();
    for (game, toml, words) in [
        ("onet", "size = '4x4'\nsecnods = 9", ["line 2", "secnods"]),
        ("onet", "size = '4x4'\nshift = 'dwon'", ["line 2", "did you mean `down`"]),
        ("tetris", "mode = 'zen'\n[handling]\ndas = 9", ["line 3", "das"]),
        ("match3", "moves = 9\n[goal]\nscroe = 9", ["line 3", "scroe"]),
        ("match3", "moves = 9\nkinds = 2", ["line 2", "kinds"]),
        ("snake", "target = 3\ngrid = '''\n......\n..%...\n......\n'''", ["line 4", "`%`"]),
        ("snake", "target = 3\nname = Box", ["line 2", "quote"]),
    ] {
        folder.write("mine.toml", toml);
        for command in ["sim", "play"] {
            let run = folder.run(&format!("{command} {game} --level mine.toml"));
            run.assert_fails(1, &[&["mine.toml"], &words[..]].concat());
        }
    }
}

#[test]
fn an_empty_level_is_refused() {
    WorkFolder::new()
        .pipe("\n", "sim onet --level -")
        .assert_fails(1, &["standard input", "empty"]);
}

#[test]
fn a_file_of_later_rules_asks_for_a_newer_release() {
    let folder = WorkFolder::new();
    for game in crate::program::games() {
        let sim = |toml| folder.pipe(toml, &format!("sim {game} --level -"));
        for newer in ["ginger = true\nrules = 2", "mode = 'duel'\nrules = 2"] {
            sim(newer).assert_fails(1, &["line 2", "rules version 2", "newer release"]);
        }
        sim("ginger = true\nrules = 1").assert_fails(1, &["line 1", "unknown field"]);

        let replay = folder.replay(game).replace(r#""rules":1"#, r#""ginger":true,"rules":2"#);
        folder.pipe(replay, "verify -").assert_fails(1, &["rules version 2", "newer release"]);
    }
}
