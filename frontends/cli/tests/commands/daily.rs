//! `--daily`.

use arcade::{GameId, daily::Challenge, day::Day};
use jiff::Timestamp;
use serde_json::Value;

use crate::program::{WorkFolder, games};

#[test]
fn every_game_of_a_sim_has_the_level_and_the_seed_of_the_day() {
    let folder = WorkFolder::new();
    for game in games() {
        let line = format!("sim {game} --daily 2027-01-05 --games 3 --bot random --max-steps 4");
        let sim = folder.json(&format!("{line} --record {game}"));
        let replays: Vec<Value> = (folder.path(game).read_dir().unwrap())
            .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap().parse().unwrap())
            .collect();
        assert_eq!(replays.len(), 3);
        for replay in &replays {
            assert_eq!([&replay["seed"], &replay["mode"]], [&sim["seed"], &sim["mode"]]);
            assert_eq!(replay["config"]["name"], "Daily 2027-01-05");
        }
        assert!(replays.iter().any(|it| it["actions"] != replays[0]["actions"]), "{game}");
    }
}

#[test]
fn with_no_date_it_is_today_in_utc_whatever_the_time_zone() {
    let folder = WorkFolder::new();
    let todays_seed =
        || Challenge { game: GameId::Snake, day: Day::of(Timestamp::now()) }.seed().to_string();
    // At any moment, one of these is on another date than UTC.
    for zone in ["<+14>-14", "<-12>12"] {
        let mut command = folder.command(crate::program::PROGRAM);
        command.env("TZ", zone).args("sim snake --daily --games 1 --json".split(' '));
        let (before, output, after) = (todays_seed(), command.output().unwrap(), todays_seed());
        let sim = crate::program::Run::from(output).json();
        assert!(sim["seed"] == before || sim["seed"] == after, "{zone}: {sim}");
    }
}

#[test]
fn it_is_refused_beside_the_flags_that_it_sets() {
    let folder = WorkFolder::new();
    for command in ["play", "sim"] {
        for flag in ["--mode sprint", "--level 1", "--seed 4", "--board well.txt"] {
            let advice = format!("leave out {}", flag.split(' ').next().unwrap());
            for line in [format!("--daily {flag}"), format!("{flag} --daily 2027-01-05")] {
                let run = folder.run(&format!("{command} tetris {line}"));
                run.assert_fails(2, &["--daily sets", &advice]);
            }
        }
    }
}

#[test]
fn a_bad_date_is_refused_with_the_cause() {
    let folder = WorkFolder::new();
    for (date, cause) in [
        ("tomorrow", "year-month-day"),
        ("05-01-2027", "year-month-day"),
        ("2027-02-29", "no such day"),
        ("1969-12-31", "before 1970-01-01"),
    ] {
        folder.run(&format!("sim onet --daily {date}")).assert_fails(2, &[date, cause]);
    }
}
