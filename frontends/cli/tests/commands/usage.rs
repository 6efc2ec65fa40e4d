//! What holds for every command.

use std::io;

use crate::program::{PROGRAM, Run, WorkFolder};

const COMMANDS: [&str; 11] = [
    "play",
    "watch",
    "verify",
    "sim",
    "levels",
    "onet moves",
    "onet deal",
    "onet solve",
    "match3 scan",
    "tetris perft",
    "tetris fumen",
];

#[test]
fn help_and_version_work_everywhere() {
    let folder = WorkFolder::new();
    for command in [""].into_iter().chain(COMMANDS) {
        folder.run(&format!("{command} --help")).assert_prints(&["Usage:", "--lang", "--mute"]);
        folder.run(&format!("{command} --version")).assert_prints(&[env!("CARGO_PKG_VERSION")]);
    }
}

#[test]
fn the_manual_and_the_completions_cover_the_commands() {
    let folder = WorkFolder::new();
    let manual = folder.run("manual").text();
    for command in COMMANDS {
        assert!(manual.contains(&format!(".SS grid-arcade {command}\n")), "{command}");
    }
    for shell in ["bash", "zsh", "fish"] {
        folder.run(&format!("completions {shell}")).assert_prints(&["perft", "max-steps"]);
    }
}

#[test]
fn global_flags_work_before_between_and_after_commands() {
    let folder = WorkFolder::new();
    for line in ["FLAGS onet deal", "onet FLAGS deal", "onet deal FLAGS"] {
        folder.run(&line.replace("FLAGS", "--mute --lang vi")).assert_prints(&["Lời giải"]);
        assert!(folder.run(&line.replace("FLAGS", "--json")).json()["board"].is_array());
    }
    for line in ["FLAGS play onet --level 999", "play onet --bot --seed 1 FLAGS --level 999"] {
        let line = line.replace("FLAGS", "--terminal --mute --lang EN");
        folder.run(&line).assert_fails(2, &["no such level"]);
    }
}

#[test]
fn the_language_is_the_flags_or_else_the_settings() {
    let folder = WorkFolder::with("home/settings.toml", "[general]\nlanguage = 'vi'");
    folder.run("levels onet").assert_prints(&["Chế độ"]);
    folder.run("levels onet --lang en").assert_prints(&["Modes"]);
    assert_eq!(folder.json("levels onet"), folder.json("levels onet --lang en"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_choice_made_the_language_is_the_systems() {
    let mut command = WorkFolder::new().command(PROGRAM);
    command.current_dir("/").env("LC_ALL", "vi_VN.UTF-8").args(["levels", "onet"]);
    Run::from(command.output().unwrap()).assert_prints(&["Chế độ"]);
}

#[test]
fn tools_leave_no_file_behind() {
    let folder = WorkFolder::new();
    folder.run("sim snake --games 1 --bot random").text();
    assert_eq!(folder.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn names_are_taken_in_any_letter_case() {
    let folder = WorkFolder::new();
    let sim = folder.json("sim TETRIS --mode Sprint --bot RANDOM --games 1");
    assert_eq!([&sim["game"], &sim["mode"], &sim["bot"]], ["tetris", "sprint", "random"]);
    assert_eq!(folder.json("levels Blocks"), folder.json("levels tetris"));
    assert_eq!(folder.json("levels Sushi"), folder.json("levels match3"));
    assert_eq!(
        folder.json("onet deal --seed 1 --size 6X4 --kinds 4 --shift Split_Rows --difficulty HARD"),
        folder.json("onet deal --seed 1 --size 6x4 --kinds 4 --shift split-rows --difficulty hard"),
    );
    assert_eq!(folder.json("tetris perft io")["nodes"], folder.json("tetris perft IO")["nodes"]);
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    let folder = WorkFolder::new();
    for (line, suggestion) in [
        ("sim snak", "did you mean `snake`"),
        ("play tetirs", "did you mean `tetris`"),
        ("play tetris --mode sprnit", "did you mean `sprint`"),
        ("onet deal --shift dwon", "did you mean `down`"),
        ("sim onet --bot randm", "did you mean `random`"),
        ("verfy x", "'verify'"),
        ("sim onet --gams 1", "'--games'"),
    ] {
        folder.run(line).assert_fails(2, &[suggestion]);
    }
}

#[test]
fn bad_usage_exits_with_2_and_says_what_would_do() {
    let folder = WorkFolder::new();
    for (line, words) in [
        ("sim", "<GAME>"),
        ("onet", "moves"),
        ("sim onet --games 0", "1..="),
        ("sim onet --seed x", "--seed"),
        ("sim onet --level 0", "levels 1 to"),
        ("sim onet --level 99999999999", "levels 1 to"),
        ("sim tetris --level 13", "levels 1 to 12"),
        ("sim onet --level 1 --mode zen", "leave out --mode"),
        ("sim snake --board x", "--board is for tetris"),
        ("levels onet --show 999", "levels 1 to"),
        ("levels onet --lang fr", "en, vi"),
        ("onet deal --size big", "as in 16x9"),
        ("onet deal --size 3x3", "even number"),
        ("onet deal --size 64x64", "62x62"),
        ("onet deal --kinds 0", "kind"),
        ("onet solve x --seconds soon", "such as 10"),
        ("tetris perft IQ", "not a piece"),
    ] {
        folder.run(line).assert_fails(2, &[words]);
    }
}

#[test]
fn a_missing_file_exits_with_1_and_is_named() {
    let folder = WorkFolder::new();
    for line in [
        "watch",
        "verify",
        "play onet --level",
        "sim match3 --level",
        "onet moves",
        "onet solve",
        "match3 scan",
        "tetris perft I --board",
        "tetris fumen",
    ] {
        folder
            .run(&format!("{line} absent.txt"))
            .assert_fails(1, &["absent.txt", "check the path"]);
    }
    folder.run("onet moves .").assert_fails(1, &["cannot read"]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = WorkFolder::new();
    for line in ["onet deal", "onet deal --json", "levels snake", "manual", "--help"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = folder.command(PROGRAM).args(line.split(' ')).stdout(writer).output();
        assert_eq!(Run::from(output.unwrap()).text(), "");
    }
}

#[test]
fn json_is_refused_where_there_is_none_to_print() {
    for command in ["", "play snake", "watch r.json", "completions bash", "manual"] {
        WorkFolder::new().run(&format!("--json {command}")).assert_fails(2, &["leave out --json"]);
    }
}
