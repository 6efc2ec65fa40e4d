//! The Tetris Bot Protocol from the command line. `arcade-tbp` tests the conversation itself.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use arcade::{
    GameId,
    play::{self, MatchSetup, Player as Mover, Setup},
    settings::Settings,
};
use arcade_match::{Player, Who};
use grid_core::matches::{Seat, Skill};
use serde_json::{Value, json};

use crate::program::{PROGRAM, Run, WorkFolder};

fn own_bot() -> String {
    format!("'{PROGRAM}' tetris bot")
}

fn sim(folder: &WorkFolder, seats: [&str; 2], flags: &str) -> Run {
    let mut command = folder.command(PROGRAM);
    command.args(["sim", "tetris", "--seed", "3", "--think-ms", "0"]).args(flags.split(' '));
    seats.iter().for_each(|who| _ = command.args(["--seat", who]));
    command.output().unwrap().into()
}

#[test]
fn our_bot_plays_itself_and_the_replay_names_no_command() {
    for mode in ["versus", "sprint-20"] {
        let (folder, seat) = (WorkFolder::new(), format!("tbp:{}", own_bot()));
        let flags = format!("--mode {mode} --games 1 --max-steps 40 --record out --json");
        let report = sim(&folder, [&seat, &seat], &flags).json();
        assert_eq!(report["forfeits"], 0, "{report}");
        for seat in report["seats"].as_array().unwrap() {
            assert_eq!((&seat["bot"], &seat["pieces"]), (&json!("tbp"), &json!(20)));
            assert_eq!(seat["program"]["name"], "Grid Arcade");
            assert_eq!(seat["program"]["missed_moves"], 0);
        }
        let file = format!("out/tetris-{mode}-tbp-tbp-3.json");
        assert_eq!(folder.json(&format!("verify {file}"))["seats"], 2);
        assert!(!folder.read(&file).contains("tetris bot"));
    }
}

#[test]
fn programs_think_at_the_same_time() {
    // Neither answers until the other has been asked.
    let script = r#"echo '{"type":"info"}'; echo '{"type":"ready"}'
        while read -r line; do case $line in *'"suggest"'*) break;; esac; done
        touch "$1"; until [ -e "$2" ]; do sleep 0.01; done; exit 7"#;
    let folder = WorkFolder::with("bot", script);
    let report = sim(&folder, ["tbp:sh bot a b", "tbp:sh bot b a"], "--games 1 --json").json();
    assert_eq!(report["seats"][0]["program"]["forfeits"][0]["cause"], "crashed");
}

#[test]
fn forfeits_are_counted_by_cause() {
    let folder = WorkFolder::new();
    let seats = ["tbp:sh -c 'exit 4'", "easy"];
    let report = sim(&folder, seats, "--games 2 --json").json();
    assert_eq!((&report["forfeits"], &report["seats"][1]["wins"]), (&json!(2), &json!(2)));
    let message = "it ended (exit status: 4)";
    let crashes = json!([{ "cause": "crashed", "rounds": 2, "seed": "3", "message": message }]);
    assert_eq!(report["seats"][0]["program"]["forfeits"], crashes);
    sim(&folder, seats, "--games 2").assert_prints(&["Forfeits", message]);
}

#[test]
fn a_program_alone_has_its_attack_counted() {
    let mut command = WorkFolder::new().command(PROGRAM);
    command.current_dir(".").args(["tetris", "attack", &own_bot(), "--json"]);
    command.args(["--pieces", "60", "--think-ms", "0", "--seed", "1"]);
    let report = Run::from(command.output().unwrap()).json();
    let rows = report["attack"].as_f64().unwrap();
    assert!(report["pieces"] == 60 && rows > 0.0, "{report}");
    assert!((report["attack_per_piece"].as_f64().unwrap() - rows / 60.0).abs() < 1e-9);
}

#[test]
fn a_seat_that_cannot_be_taken_is_refused_with_the_cause() {
    let folder = WorkFolder::new();
    for (line, code, words) in [
        ("sim tetris --seat easy --seat tbp:", 2, "name a program"),
        ("sim tetris --seat easy --seat tbp:'bot", 2, "quote"),
        ("sim tetris --seat easy --seat tbp:./missing", 1, "cannot start `./missing`"),
        ("play tetris --seat human --seat tbp:./missing --terminal", 1, "cannot start `./missing`"),
        ("sim snake --seat easy --seat tbp:sh", 2, "only Blocks"),
        ("sim tetris --mode classic --seat easy --seat tbp:sh", 1, "`classic`"),
        ("sim tetris --think-ms 5", 2, "--think-ms is for a program"),
        (
            "host tetris --server http://127.0.0.1:0 --seat human --seat tbp:sh",
            2,
            "a room seats no",
        ),
        ("tetris bot --json", 2, "prints no JSON"),
    ] {
        folder.run(line).assert_fails(code, &[words]);
    }
}

#[test]
fn no_program_outlives_us_even_if_we_are_killed() {
    let folder = WorkFolder::with("bot", "exec 3>alive; sleep 600 & echo started >&3; wait");
    assert!(Command::new("mkfifo").arg(folder.path("alive")).status().unwrap().success());
    let mut command = folder.command(PROGRAM);
    command.args(["sim", "tetris", "--games", "1", "--seat", "easy", "--seat", "tbp:sh bot"]);
    let mut sim = command.spawn().unwrap();
    let mut alive = BufReader::new(fs::File::open(folder.path("alive")).unwrap());
    alive.read_line(&mut String::new()).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(100));
    sim.kill().unwrap();
    sim.wait().unwrap();
    // The pipe ends when the last process that holds it does.
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(alive.read_to_end(&mut Vec::new()).unwrap()));
    assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(60)), Ok(0));
}

#[test]
fn a_suspended_match_goes_on_with_our_bot_and_starts_no_program() {
    let starts = Arc::new(AtomicUsize::new(0));
    let counted = starts.clone();
    let players = vec![Player::at(Seat(0), Who::Human), Player::at(Seat(1), Who::Program)];
    let setup = MatchSetup::own_mode(GameId::Tetris).unwrap().with_players(players);
    let setup = setup.with_programs(move |_| {
        counted.fetch_add(1, Ordering::Relaxed);
        Ok(Vec::new())
    });
    let start = |setup: &dyn Setup| setup.start(1, Mover::Person, &Settings::default()).unwrap();
    let saved = start(&setup).snapshot()();
    let continued = play::resume(&saved).unwrap();
    for game in [&continued, &start(&*continued.setup()), &start(&*play::setup_of(&saved).unwrap())]
    {
        let setup = game.setup();
        assert_eq!(MatchSetup::of(&*setup).unwrap().players()[1].who, Who::Bot(Skill::Best));
    }
    assert_eq!(starts.load(Ordering::Relaxed), 1);
}

#[test]
fn no_file_can_name_a_program() {
    let folder = WorkFolder::new();
    sim(&folder, ["tbp:true", "easy"], "--games 1 --record out").text();
    let replay = folder.read("out/tetris-versus-tbp-easy-3.json");
    let seat = "tbp:touch ran";
    let named = [json!(seat), json!({ "program": "touch ran" }), json!({ "bot": seat })];
    for who in named.iter().map(Value::to_string) {
        let forged = replay.replace(r#""who":"program""#, &format!(r#""who":{who}"#));
        assert!(play::resume(&forged).is_err(), "{who}");
        folder.pipe(forged, "verify -").assert_fails(1, &[]);
    }
    folder.write("level.toml", format!("seat = \"{seat}\"\n"));
    folder.run("sim tetris --level level.toml --seat easy --seat easy").assert_fails(1, &["seat"]);
    assert!(!folder.path("ran").exists());
}
