//! `share`, `open`, and codes in place of files.

use crate::program::{WorkFolder, games};

fn code(folder: &WorkFolder, file: &str) -> String {
    folder.json(&format!("share {file}"))["code"].as_str().unwrap().into()
}

#[test]
fn a_replay_verifies_alike_as_a_file_a_code_and_a_link() {
    for game in games() {
        let folder = WorkFolder::new();
        folder.write("replay", folder.replay(game));
        let (wanted, code) = (folder.json("verify replay"), code(&folder, "replay"));
        assert_eq!(folder.run("share replay").text().trim(), code);
        assert_eq!(folder.json(&format!("verify {code}")), wanted);
        assert_eq!(folder.json(&format!("verify https://example.org/a/?lang=vi#{code}.")), wanted);
        let wrapped = format!("{}\r\n  {}.\r\n", &code[..20], &code[20..]);
        assert_eq!(folder.pipe(wrapped, "verify - --json").json(), wanted);
    }
}

#[test]
fn a_level_plays_alike_as_a_file_and_as_a_code() {
    for game in games() {
        let folder = WorkFolder::new();
        folder.write("level.toml", folder.run(&format!("levels {game} --show 2")).text());
        let sim = |level: &str| {
            let report = folder.json(&format!("sim {game} --level {level} --games 2 --seed 3"));
            ["mode", "wins", "scores", "steps"].map(|key| report[key].clone())
        };
        assert_eq!(sim(&code(&folder, "level.toml")), sim("level.toml"));
    }
}

#[test]
fn a_level_that_several_games_can_play_needs_its_game() {
    let folder = WorkFolder::with("a.toml", "name = 'Mine'");
    folder.run("share a.toml").assert_fails(1, &["a.toml", "--game"]);
    assert_eq!(folder.json("share a.toml --game snake")["game"], "snake");
    folder.write("a.onet.toml", "name = 'Mine'");
    assert_eq!(folder.json("share a.onet.toml")["game"], "onet");
}

#[test]
fn a_link_leads_to_the_page_that_is_named() {
    let folder = WorkFolder::with("a.snake.toml", "size = '9x9'");
    let report = folder.json("share a.snake.toml --url https://example.org/play/");
    assert_eq!(
        report["link"],
        format!("https://example.org/play/#{}", code(&folder, "a.snake.toml"))
    );
}

#[test]
fn a_code_of_the_wrong_kind_or_cut_short_is_refused_with_the_cause() {
    let folder = WorkFolder::with("a.snake.toml", "size = '9x9'");
    let code = code(&folder, "a.snake.toml");
    folder.run(&format!("verify {code}")).assert_fails(2, &["a level, not a replay"]);
    folder.run(&format!("sim onet --level {code}")).assert_fails(2, &["snake", "not of onet"]);
    for command in ["open", "verify", "sim snake --level"] {
        folder.run(&format!("{command} {}", &code[..code.len() - 4])).assert_fails(1, &["missing"]);
    }
}

#[test]
fn a_replay_that_does_not_verify_gets_no_code() {
    let folder = WorkFolder::new();
    folder.write("a.json", folder.replay("snake").replace("\"7\"", "\"8\""));
    folder.run("share a.json").assert_fails(1, &["a.json"]);
}

#[test]
fn the_editor_refuses_a_terminal_and_a_file_that_is_no_level_of_its_game() {
    let folder = WorkFolder::with("a.toml", "name = 'a'\nmoves = 3");
    folder.run("edit snake --terminal").assert_fails(2, &["window", "--level FILE"]);
    folder.run("edit snake a.toml").assert_fails(1, &["a.toml", "line 2", "moves"]);
    folder.run("edit snake none/a.toml").assert_fails(1, &["a.toml", "folder"]);
    assert_eq!(folder.read("a.toml"), "name = 'a'\nmoves = 3");
}
